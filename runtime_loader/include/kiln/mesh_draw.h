// The meshes of a frame.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "kiln/content/models.h"
#include "kiln/geometry.h"
#include "kiln/handles.h"

namespace kiln {

/// The present value of a number that a material actor animates.
struct MaterialProperty {
  std::string_view name;  ///< Its `PropertyName`, for the host's shader.
  float value = 0;        ///< It stands in for the material's own of that name.
};

/// One draw call of a model.
struct MeshDraw {
  Actor actor;                           ///< Whose it is.
  Id model;                              ///< The `GameDataModel`.
  content::BakedModel baked;             ///< That model's meshes and materials.
  std::uint32_t mesh = 0;                ///< An index into `baked.meshes()`.
  Matrix transform;                      ///< To the world; it applies after `joints`.
  std::span<const Matrix> joints;        ///< The skinning matrices; empty without a skin.
  std::span<const float> morph_weights;  ///< One for each of the mesh's morph targets.
  Color color;                           ///< Multiplies the surface; white without a highlight.
  Id material;  ///< A `GameDataMaterial` to draw it with; no id for the mesh's own.
  std::span<const MaterialProperty> properties;  ///< Those of the material actor that shows.
};

}  // namespace kiln
