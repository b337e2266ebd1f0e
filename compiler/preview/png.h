// Pictures as PNG files.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bake/texture/image.h"

namespace kiln {

/// The file's bytes. An opaque image is stored without alpha.
std::string encode_png(const Image& image);

/// Nothing for a file that is damaged, or is no 8-bit image.
std::optional<Image> decode_png(std::string_view bytes);

}  // namespace kiln
