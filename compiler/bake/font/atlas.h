// Places glyphs' images in one texture.
#pragma once

#include <span>

#include "pack/generated/text_draft.h"

namespace kiln {

inline constexpr std::uint32_t max_atlas_side = 16384;

/// Sets each glyph's `x` and `y` from the sizes of all, and returns a texture that lacks only its
/// pixels. Throws a `BakeProblem` if they do not fit.
draft::BakedTexture lay_out_atlas(std::span<draft::Glyph* const> glyphs);

}  // namespace kiln
