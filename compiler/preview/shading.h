// What colour a point of a surface has, and how that combines with what lies behind it.
// docs/preview.md gives the formulas.
#pragma once

#include <vector>

#include "preview/texture.h"

namespace kiln::preview {

/// A corner of a triangle in the world, or a point between its corners.
struct Vertex {
  Lanes position{};
  Lanes normal{};
  Lanes tangent{};  ///< The last lane is the bitangent's sign; 0 for a mesh with no tangents.
  Light color = white;
  Lanes uv{};  ///< Two sets.
};

/// The point that one pixel shows.
struct Fragment {
  Vertex point;     ///< Its position, normal and tangent are set only for a lit surface.
  Lanes uv_across;  ///< How far the UVs move to the next pixel.
  Lanes uv_down;
  bool is_back = false;
};

/// How a surface uses a texture.
struct TextureSlot {
  const Texture* texture = nullptr;
  Sampler sampler;
  int uv_set = 0;
  float strength = 1;
  Vector2 u_axis{1, 0};  ///< These three transform the UVs.
  Vector2 v_axis{0, 1};
  Vector2 uv_offset;
};

struct Surface {
  enum class Kind : std::uint8_t {
    material,
    glyphs,  ///< `base` is a distance field, whose `strength` is its range in texels.
    ground,  ///< The first UVs count the grid's cells. The second reach 1 where it has faded away.
    shadow,  ///< Shows once, and only where nothing solid has been drawn.
  };

  Kind kind = Kind::material;
  content::BlendMode blend = content::BlendMode::alpha;
  Light color = white;
  float alpha_cutoff = 0.5F;
  bool is_lit = false;
  bool is_double_sided = true;
  float metallic = 0;
  float roughness = 1;
  Light emissive{};
  TextureSlot base;
  TextureSlot metallic_roughness;
  TextureSlot normals;
  TextureSlot occlusion;
  TextureSlot emission;

  /// Whether it hides what is behind it, and so writes depth.
  bool is_solid() const {
    return blend == content::BlendMode::opaque || blend == content::BlendMode::cutout;
  }
};

struct PointLight {
  Vector3 position;
  float range = 1;
  Light light{};
};

/// What lights a frame, besides the sun and the sky.
struct Lighting {
  Vector3 eye;
  std::vector<PointLight> lights;
};

/// The unit vector to the sun.
Vector3 to_sun();

/// A pixel becomes `added + pixel * kept`. Its alpha is premultiplied.
struct Blend {
  Light added{};
  Light kept = white;
  bool shows = false;
};

Blend shade(const Surface& surface, const Fragment& fragment, const Lighting& lighting);

}  // namespace kiln::preview
