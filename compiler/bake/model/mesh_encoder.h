// Quantises a prepared primitive into buffers that a GPU can use as they lie.
#pragma once

#include <limits>

#include "bake/baker.h"
#include "bake/model/raw_model.h"
#include "math/vector.h"

namespace kiln::model {

/// Positions take 16 bits an axis if that moves none further than this along one, in metres.
inline constexpr float max_position_error = 0.0001F;

/// A box that grows around points.
struct Box {
  static constexpr float huge = std::numeric_limits<float>::max();
  Vector3 least{huge, huge, huge};
  Vector3 most{-huge, -huge, -huge};

  void add(Vector3 point) {
    least = min(least, point);
    most = max(most, point);
  }
  /// A point at the origin if nothing was added.
  draft::ModelBounds bounds() const;
};

/// One baked mesh for each primitive. They share a grid, so that no crack opens between them.
/// `stretch` is the most that the rest pose enlarges the mesh by.
std::vector<draft::ModelMesh> encode_mesh(const RawMesh& mesh, float stretch, BakeContext& context);

/// One more than the highest joint; 0 if there are none.
std::uint32_t joint_count(const RawPrimitive& primitive);

}  // namespace kiln::model
