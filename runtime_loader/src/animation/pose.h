// A pose: every node's local transform and every morph weight, as a structure of arrays.
//
// It is a table of rows, each four lanes wide. Each block of four nodes has ten rows (position,
// rotation, scale), and the morph weights follow, four to a row. The caller owns the rows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "kiln/geometry.h"

namespace kiln::animation {

/// One number for each of four nodes. It fills an SSE or NEON register.
using Row = float __attribute__((vector_size(16)));
using Pose = std::span<Row>;
using ConstPose = std::span<const Row>;

inline constexpr std::size_t lane_count = 4;
/// Where each part of a transform begins within a block.
inline constexpr std::size_t position_row = 0;
inline constexpr std::size_t rotation_row = 3;
inline constexpr std::size_t scale_row = 7;
inline constexpr std::size_t rows_per_block = 10;

/// Where things lie in the poses of one model.
struct PoseShape {
  std::size_t node_count = 0;
  std::size_t morph_weight_count = 0;

  /// The blocks of four nodes; the last may have spare lanes.
  constexpr std::size_t block_count() const { return (node_count + lane_count - 1) / lane_count; }
  /// The first row of the morph weights.
  constexpr std::size_t first_morph_row() const { return block_count() * rows_per_block; }
  /// The size of a pose.
  constexpr std::size_t row_count() const {
    return first_morph_row() + (morph_weight_count + lane_count - 1) / lane_count;
  }
};

/// A node's transform in its parent's space.
Transform local_transform(ConstPose pose, std::size_t node);
void set_local_transform(Pose pose, std::size_t node, const Transform& transform);
/// Copies out the morph weights. `weights` has one for each.
void read_morph_weights(PoseShape shape, ConstPose pose, std::span<float> weights);

/// Gives every rotation unit length. One of no length becomes no rotation.
void normalize_rotations(PoseShape shape, Pose pose);

/// Moves `pose` towards `other` by `share`, from 0 to 1. Rotations take the short way.
/// A `mask` has one row a block: nodes move by `share` where it is 1, and by `outside` where it
/// is 0. An empty one is 1 for all nodes. Morph weights ignore it.
void blend(PoseShape shape, Pose pose, ConstPose other, float share, ConstPose mask = {},
           float outside = 0);

/// Each node's matrix in the model's space. `parents` has -1 or an earlier node for each.
void model_matrices(std::span<const std::int32_t> parents, ConstPose pose,
                    std::span<Matrix> matrices);

}  // namespace kiln::animation
