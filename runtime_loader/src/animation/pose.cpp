#include "animation/pose.h"

#include <array>
#include <cassert>
#include <cmath>

#include "animation/wide_matrix.h"

namespace kiln::animation {
namespace {

constexpr Row zeros{};
constexpr Row ones{1, 1, 1, 1};

/// The dot products of two sets of four rotations.
Row rotation_dot(const Row* a, const Row* b) {
  return (a[0] * b[0] + a[1] * b[1]) + (a[2] * b[2] + a[3] * b[3]);
}

inline void normalize(Row* rotation) {
  const Row squared = rotation_dot(rotation, rotation);
  const Row length{std::sqrt(squared[0]), std::sqrt(squared[1]), std::sqrt(squared[2]),
                   std::sqrt(squared[3])};
  const auto usable = squared > 1e-30F;
  const Row factor = usable ? ones / length : zeros;
  rotation[0] *= factor;
  rotation[1] *= factor;
  rotation[2] *= factor;
  rotation[3] = usable ? rotation[3] * factor : ones;
}

/// Exact at both ends.
Row mix(Row from, Row to, Row share) {
  return from * (ones - share) + to * share;
}

void blend_block(Row* block, const Row* other, Row share) {
#pragma GCC unroll 3
  for (std::size_t axis = 0; axis < 3; ++axis) {
    block[position_row + axis] = mix(block[position_row + axis], other[position_row + axis], share);
    block[scale_row + axis] = mix(block[scale_row + axis], other[scale_row + axis], share);
  }
  const Row side = rotation_dot(block + rotation_row, other + rotation_row) < 0 ? -ones : ones;
#pragma GCC unroll 4
  for (std::size_t row = rotation_row; row < scale_row; ++row) {
    block[row] = mix(block[row], other[row] * side, share);
  }
  normalize(block + rotation_row);
}

/// The local matrices of a block's four nodes, as twelve rows in the order of a `Matrix`.
std::array<Row, 12> local_matrices(const Row* block) {
  const Row x = block[rotation_row];
  const Row y = block[rotation_row + 1];
  const Row z = block[rotation_row + 2];
  const Row w = block[rotation_row + 3];
  const Row* scale = block + scale_row;
  return {(1 - 2 * (y * y + z * z)) * scale[0],
          2 * (x * y + z * w) * scale[0],
          2 * (x * z - y * w) * scale[0],
          2 * (x * y - z * w) * scale[1],
          (1 - 2 * (x * x + z * z)) * scale[1],
          2 * (y * z + x * w) * scale[1],
          2 * (x * z + y * w) * scale[2],
          2 * (y * z - x * w) * scale[2],
          (1 - 2 * (x * x + y * y)) * scale[2],
          block[position_row],
          block[position_row + 1],
          block[position_row + 2]};
}

}  // namespace

Transform local_transform(ConstPose pose, std::size_t node) {
  const ConstPose block = pose.subspan(node / lane_count * rows_per_block, rows_per_block);
  const auto at = [&](std::size_t row) -> float { return block[row][node % lane_count]; };
  return {{at(0), at(1), at(2)}, {at(3), at(4), at(5), at(6)}, {at(7), at(8), at(9)}};
}

void set_local_transform(Pose pose, std::size_t node, const Transform& transform) {
  const auto& [position, rotation, scale] = transform;
  std::size_t row = node / lane_count * rows_per_block;
  for (const float value : {position.x, position.y, position.z, rotation.x, rotation.y, rotation.z,
                            rotation.w, scale.x, scale.y, scale.z}) {
    pose[row++][node % lane_count] = value;
  }
}

void read_morph_weights(PoseShape shape, ConstPose pose, std::span<float> weights) {
  for (std::size_t index = 0; index < shape.morph_weight_count; ++index) {
    weights[index] = pose[shape.first_morph_row() + index / lane_count][index % lane_count];
  }
}

void normalize_rotations(PoseShape shape, Pose pose) {
  for (std::size_t block = 0; block < shape.block_count(); ++block) {
    normalize(&pose[block * rows_per_block + rotation_row]);
  }
}

void blend(PoseShape shape, Pose pose, ConstPose other, float share, ConstPose mask, float outside) {
  assert(pose.size() >= shape.row_count() && other.size() >= shape.row_count());
  const Row shares = ones * share;
  for (std::size_t block = 0; block < shape.block_count(); ++block) {
    const std::size_t row = block * rows_per_block;
    blend_block(&pose[row], &other[row], mask.empty() ? shares : mix(ones * outside, shares, mask[block]));
  }
  for (std::size_t row = shape.first_morph_row(); row < shape.row_count(); ++row) {
    pose[row] = mix(pose[row], other[row], shares);
  }
}

void model_matrices(std::span<const std::int32_t> parents, ConstPose pose,
                    std::span<Matrix> matrices) {
  static constexpr Matrix identity;
  for (std::size_t first = 0; first < parents.size(); first += lane_count) {
    const std::array<Row, 12> locals = local_matrices(&pose[first / lane_count * rows_per_block]);
#pragma GCC unroll 4
    for (std::size_t lane = 0; lane < lane_count; ++lane) {
      if (first + lane == parents.size()) {
        return;
      }
      const auto column = [&](std::size_t row) {
        return Vector3{locals[row][lane], locals[row + 1][lane], locals[row + 2][lane]};
      };
      const std::int32_t parent = parents[first + lane];
      multiply(parent < 0 ? identity : matrices[static_cast<std::size_t>(parent)],
               {column(0), column(3), column(6), column(9)}, matrices[first + lane]);
    }
  }
}

}  // namespace kiln::animation
