// Reads Radiance HDR files. stb_image's reader of them never returns from one that is cut short.
#pragma once

#include "bake/encoded_file.h"
#include "bake/texture/image.h"

namespace kiln {

/// Throws a `BakeProblem` if the file is damaged, too large or of a rare variant.
LightImage decode_radiance(const EncodedFile& file);

}  // namespace kiln
