// The text of a frame.
#pragma once

#include <span>

#include "kiln/content/textures.h"
#include "kiln/geometry.h"
#include "kiln/handles.h"

namespace kiln {

/// One character's rectangle. Text lies in its actor's XY plane, with +Y up, and faces +Z.
struct GlyphQuad {
  Vector2 top_left;         ///< Metres from the actor.
  Vector2 bottom_right;     ///< Likewise.
  Vector2 uv_top_left;      ///< In the atlas, from 0 to 1; V grows downwards from its first row.
  Vector2 uv_bottom_right;  ///< Likewise.
};

/// A text in the world. A sample `s` of the atlas lies `(s - 0.5) * distance_range` of its pixels
/// inside the outline.
struct TextDraw {
  Actor actor;                        ///< Whose it is.
  Id font;                            ///< The `GameDataFont`; texts that share it share an atlas.
  content::BakedTexture atlas;        ///< A distance field of one `R8` level.
  float distance_range = 0;           ///< In the atlas's pixels, from a sample of 0 to one of 1.
  Color color;                        ///< Of all its glyphs.
  Matrix transform;                   ///< To the world.
  std::span<const GlyphQuad> glyphs;  ///< In reading order; never empty.
};

}  // namespace kiln
