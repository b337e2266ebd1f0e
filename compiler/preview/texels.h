// Decodes a level of a baked texture, in any format, as a GPU would.
#pragma once

#include <span>

#include "bake/texture/image.h"
#include "kiln/content/textures.h"

namespace kiln::preview {

/// The light that a full channel of a decoded `RGBA16F` level stands for. In any other it is 1.
inline constexpr float brightest_texel = 16;

/// In linear light. Channels that the format lacks are 0, and alpha is then full. `blob` is the
/// texture's, which has been verified.
DeepImage decode_level(content::BakedTexture texture, content::TextureLevel level,
                       std::span<const std::byte> blob);

}  // namespace kiln::preview
