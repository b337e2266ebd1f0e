// Reads PNG, JPEG, TGA, BMP, PSD and Radiance HDR files, by their content rather than their names.
#pragma once

#include "bake/encoded_file.h"
#include "bake/texture/image.h"

namespace kiln {

/// Throws a `BakeProblem` if the file is damaged, too large or in another format.
DecodedImage decode_image(const EncodedFile& file);

}  // namespace kiln
