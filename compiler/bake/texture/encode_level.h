// Stores an image in a format that a GPU samples.
#pragma once

#include <span>

#include "bake/texture/image.h"
#include "kiln/content/textures.h"

namespace kiln {

/// `out` must have the `texture_level_size` of the image.
void encode_level(const Image& image, content::TextureFormat format, std::span<std::byte> out);

}  // namespace kiln
