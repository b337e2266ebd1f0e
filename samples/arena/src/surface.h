// How triangles are coloured. A model's own materials and a `GameDataMaterial` both become this.
#pragma once

#include <optional>

#include "kiln/content.h"
#include "kiln/content/models.h"
#include "space.h"

namespace arena {

struct Sampling {
  std::optional<kiln::content::BakedTexture> image;  ///< Unset for plain white.
  kiln::content::TextureWrap wrap_u = kiln::content::TextureWrap::clamp;
  kiln::content::TextureWrap wrap_v = kiln::content::TextureWrap::clamp;
  kiln::content::TextureFilter filter = kiln::content::TextureFilter::linear;
  glm::mat4x2 from_uvs{1};  ///< From both sets of coordinates to the image's.
  glm::vec2 offset{0};
};

/// As it starts, it is the look of a particle with no material.
struct Surface {
  Sampling base;
  Sampling glow;
  glm::vec4 color{1};     ///< Linear.
  glm::vec3 emissive{0};  ///< Linear.
  kiln::content::BlendMode blend = kiln::content::BlendMode::alpha;
  float alpha_cutoff = 0.5F;
  bool lit = false;
  bool double_sided = true;
  float distance_range = 0;  ///< Above zero if `base` is a font's atlas.

  bool is_solid() const { return blend <= kiln::content::BlendMode::cutout; }
};

/// That of a `GameDataMaterial`, or of no id.
Surface surface_of(kiln::Content content, kiln::Id material);
/// That of a model's mesh, unless there is a `material` to stand in for it.
Surface surface_of(kiln::Content content, kiln::Id material, kiln::content::BakedModel model,
                   std::uint32_t mesh);

}  // namespace arena
