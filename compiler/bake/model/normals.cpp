// Generates the normals that a file leaves out.
#include <meshoptimizer.h>

#include <numeric>

#include "bake/model/mesh_steps.h"
#include "math/vector.h"

namespace kiln::model {
namespace {

/// Gives each corner of each triangle a vertex of its own.
void split_corners(RawPrimitive& primitive) {
  each_stream(primitive, [&]<class T>(std::vector<T>& stream) {
    std::vector<T> corners;
    corners.reserve(primitive.indices.size());
    for (const std::uint32_t index : primitive.indices) {
      corners.push_back(stream[index]);
    }
    stream = std::move(corners);
  });
  std::iota(primitive.indices.begin(), primitive.indices.end(), 0U);
}

/// For each corner, a number that it shares with the corners that it is smoothed with.
std::vector<std::uint32_t> smoothing_sets(const RawPrimitive& primitive) {
  std::vector<std::uint32_t> sets = primitive.indices;
  if (primitive.smoothing_groups.empty()) {
    return sets;
  }
  struct Key {
    Vector3 position;
    std::uint32_t group;
    std::uint32_t flat_corner;
  };
  std::vector<Key> keys;
  keys.reserve(sets.size());
  for (std::uint32_t corner = 0; corner < sets.size(); ++corner) {
    const std::uint32_t group = primitive.smoothing_groups[corner / 3];
    // Adding zero turns -0 into 0, which has other bytes.
    keys.push_back({primitive.positions[corner] + Vector3{}, group, group == 0 ? corner : 0});
  }
  meshopt_generateVertexRemap(sets.data(), nullptr, keys.size(), keys.data(), keys.size(),
                              sizeof(Key));
  return sets;
}

void generate_missing_normals(RawPrimitive& primitive) {
  split_corners(primitive);
  const std::vector<Vector3>& positions = primitive.positions;
  const std::vector<std::uint32_t> sets = smoothing_sets(primitive);
  std::vector<Vector3> sums(sets.size());
  for (std::size_t first = 0; first < sets.size(); first += 3) {
    // Its length is twice the triangle's area, so a larger triangle counts for more.
    const Vector3 face =
        cross(positions[first + 1] - positions[first], positions[first + 2] - positions[first]);
    for (std::size_t corner = first; corner < first + 3; ++corner) {
      sums[sets[corner]] = sums[sets[corner]] + face;
    }
  }
  primitive.normals.resize(sets.size());
  for (std::size_t corner = 0; corner < sets.size(); ++corner) {
    if (primitive.normals[corner] == Vector3{}) {
      primitive.normals[corner] = normalized(sums[sets[corner]]) + Vector3{};
    }
  }
}

}  // namespace

void complete_normals(RawPrimitive& primitive) {
  bool missing = primitive.normals.empty();
  for (Vector3& normal : primitive.normals) {
    normal = normalized(normal, {});
    missing |= normal == Vector3{};
  }
  if (missing) {
    generate_missing_normals(primitive);
  }
  primitive.smoothing_groups = {};
}

}  // namespace kiln::model
