// Reads PNG, JPEG, TGA, BMP and PSD files, by their content rather than their names.
#pragma once

#include "bake/encoded_file.h"
#include "bake/texture/image.h"

namespace kiln {

/// The most pixels that an image may have along a side; also the most that common GPUs take.
inline constexpr std::uint32_t max_image_side = 16384;

/// Throws a `BakeProblem` if the file is damaged, too large or in another format.
Image decode_image(const EncodedFile& file);

}  // namespace kiln
