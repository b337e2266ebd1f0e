#include "animation/pose.h"

#include <array>
#include <bit>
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

/// Leaves the rotations short of unit length.
void blend_block(Row* block, const Row* other, Row share) {
  // A rotation on the far side is negated, by the sign of its share.
  const Words far_side = rotation_dot(block + rotation_row, other + rotation_row) < 0;
  const auto sided = std::bit_cast<Row>(std::bit_cast<Words>(share) ^ (far_side & INT32_MIN));
  const Row kept = ones - share;
#pragma GCC unroll 10
  for (std::size_t row = 0; row < rows_per_block; ++row) {
    const bool turns = row >= rotation_row && row < scale_row;
    block[row] = block[row] * kept + other[row] * (turns ? sided : share);
  }
}

/// The local matrices of a block's four nodes, as twelve rows in the order of a `Matrix`.
using Locals = std::array<Row, 12>;

Locals local_matrices(const Row* block) {
  const Row x = block[rotation_row];
  const Row y = block[rotation_row + 1];
  const Row z = block[rotation_row + 2];
  const Row w = block[rotation_row + 3];
  // Doubling is exact, so doing it first changes no bit.
  const Row x2 = x + x;
  const Row y2 = y + y;
  const Row z2 = z + z;
  const Row* scale = block + scale_row;
  return {(1 - (y * y2 + z * z2)) * scale[0],
          (x * y2 + w * z2) * scale[0],
          (x * z2 - w * y2) * scale[0],
          (x * y2 - w * z2) * scale[1],
          (1 - (x * x2 + z * z2)) * scale[1],
          (y * z2 + w * x2) * scale[1],
          (x * z2 + w * y2) * scale[2],
          (y * z2 - w * x2) * scale[2],
          (1 - (x * x2 + y * y2)) * scale[2],
          block[position_row],
          block[position_row + 1],
          block[position_row + 2]};
}

/// Multiplies each node by its parent, in order.
class NodePlacer {
 public:
  NodePlacer(std::span<const std::int32_t> parents, std::span<Matrix> matrices)
      : parents_(parents), matrices_(matrices) {}

  /// Places one node of the block that begins at `first`, if the model has it.
  template <int Lane>
  void place(std::size_t first, const Locals& locals) {
    const std::size_t node = first + Lane;
    if (node >= parents_.size()) {
      return;
    }
    const WideMatrix& above = parent_of(node);
    const auto column = [&](std::size_t row) {
      return above.turn(spread<Lane>(locals[row]), spread<Lane>(locals[row + 1]),
                        spread<Lane>(locals[row + 2]));
    };
    const WideMatrix placed{column(0), column(3), column(6), column(9) + above.origin};
    recent_[node % recent_count] = placed;
    narrow(placed, matrices_[node]);
  }

 private:
  static constexpr std::size_t recent_count = 64;

  const WideMatrix& parent_of(std::size_t node) {
    const std::int32_t parent = parents_[node];
    const auto index = static_cast<std::size_t>(parent);
    if (parent < 0 || node - index > recent_count) [[unlikely]] {
      return recent_[node % recent_count] = widen(parent < 0 ? Matrix{} : matrices_[index]);
    }
    return recent_[index % recent_count];
  }

  std::span<const std::int32_t> parents_;
  std::span<Matrix> matrices_;
  /// The last nodes, kept wide: a read of overlapping columns that were only just written stalls.
  std::array<WideMatrix, recent_count> recent_;
};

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

void blend(PoseShape shape, Pose pose, ConstPose other, float share, ConstPose mask,
           float outside) {
  assert(pose.size() >= shape.row_count() && other.size() >= shape.row_count());
  const Row shares = ones * share;
  for (std::size_t block = 0; block < shape.block_count(); ++block) {
    const std::size_t row = block * rows_per_block;
    blend_block(&pose[row], &other[row],
                mask.empty() ? shares : mix(ones * outside, shares, mask[block]));
  }
  for (std::size_t row = shape.first_morph_row(); row < shape.row_count(); ++row) {
    pose[row] = mix(pose[row], other[row], shares);
  }
  // In a pass of its own, the roots and divisions of several blocks overlap.
  normalize_rotations(shape, pose);
}

void model_matrices(std::span<const std::int32_t> parents, ConstPose pose,
                    std::span<Matrix> matrices) {
  NodePlacer placer(parents, matrices);
  for (std::size_t first = 0; first < parents.size(); first += lane_count) {
    const Locals locals = local_matrices(&pose[first / lane_count * rows_per_block]);
    placer.place<0>(first, locals);
    placer.place<1>(first, locals);
    placer.place<2>(first, locals);
    placer.place<3>(first, locals);
  }
}

}  // namespace kiln::animation
