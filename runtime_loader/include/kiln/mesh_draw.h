// The meshes of a frame.
#pragma once

#include <cstdint>
#include <span>

#include "kiln/content/models.h"
#include "kiln/geometry.h"
#include "kiln/handles.h"

namespace kiln {

/// One draw call of a model.
struct MeshDraw {
  Actor actor;                           ///< Whose it is.
  Id model;                              ///< The `GameDataModel`.
  content::BakedModel baked;             ///< That model's meshes and materials.
  std::uint32_t mesh = 0;                ///< An index into `baked.meshes()`.
  Matrix transform;                      ///< To the world; it applies after `joints`.
  std::span<const Matrix> joints;        ///< The skinning matrices; empty without a skin.
  std::span<const float> morph_weights;  ///< One for each of the mesh's morph targets.
};

}  // namespace kiln
