// Builds levels of detail, as further triangles over the same vertices.
#include <meshoptimizer.h>

#include "bake/model/mesh_steps.h"

namespace kiln::model {
namespace {

/// A level that keeps more than this of the one before is not worth its bytes.
constexpr double least_gain = 0.95;

/// The simplifier keeps seams, and a mesh with flat normals is all seams. Where normals are the
/// only difference, the lower levels do without hard edges.
std::vector<std::uint32_t> seamless_indices(const RawPrimitive& primitive) {
  std::vector<meshopt_Stream> streams;
  const auto add = [&]<class T>(const std::vector<T>& stream) {
    if (!stream.empty()) {
      streams.push_back({stream.data(), sizeof(T), sizeof(T)});
    }
  };
  add(primitive.positions);
  add(primitive.uvs[0]);
  add(primitive.uvs[1]);
  add(primitive.colors);
  add(primitive.joints);
  add(primitive.weights);
  std::vector<std::uint32_t> indices(primitive.indices.size());
  meshopt_generateShadowIndexBufferMulti(indices.data(), primitive.indices.data(), indices.size(),
                                         primitive.positions.size(), streams.data(),
                                         streams.size());
  return indices;
}

RawLod simplify(const RawPrimitive& primitive, std::vector<std::uint32_t> indices,
                std::size_t target, bool keep_borders) {
  // The simplifier sees a seam at any vertex that shares a position, even at an unused one.
  std::vector<std::uint32_t> places(primitive.positions.size(), UINT32_MAX);
  std::vector<std::uint32_t> used;
  std::vector<Vector3> positions;
  for (std::uint32_t& index : indices) {
    if (places[index] == UINT32_MAX) {
      places[index] = static_cast<std::uint32_t>(used.size());
      used.push_back(index);
      positions.push_back(primitive.positions[index]);
    }
    index = places[index];
  }
  constexpr float any_error = 1;
  RawLod lod;
  indices.resize(meshopt_simplify(indices.data(), indices.data(), indices.size(), &positions[0].x,
                                  positions.size(), sizeof(Vector3), target, any_error,
                                  keep_borders ? meshopt_SimplifyLockBorder : 0, &lod.error));
  lod.error *= meshopt_simplifyScale(&positions[0].x, positions.size(), sizeof(Vector3));
  for (const std::uint32_t index : indices) {
    lod.indices.push_back(used[index]);
  }
  return lod;
}

}  // namespace

void build_lods(RawPrimitive& primitive, std::span<const float> shares, bool keep_borders) {
  const std::size_t triangles = primitive.indices.size() / 3;
  std::size_t before = primitive.indices.size();
  float error = 0;
  for (const float share : shares) {
    const std::size_t target =
        3 *
        std::max<std::size_t>(1, static_cast<std::size_t>(static_cast<double>(triangles) * share));
    RawLod lod = simplify(primitive, primitive.indices, target, keep_borders);
    if (lod.indices.size() > target + target / 4) {
      RawLod seamless = simplify(primitive, seamless_indices(primitive), target, keep_borders);
      if (!seamless.indices.empty() && seamless.indices.size() < lod.indices.size()) {
        lod = std::move(seamless);
      }
    }
    if (lod.indices.empty() ||
        static_cast<double>(lod.indices.size()) > static_cast<double>(before) * least_gain) {
      continue;
    }
    meshopt_optimizeVertexCache(lod.indices.data(), lod.indices.data(), lod.indices.size(),
                                primitive.positions.size());
    before = lod.indices.size();
    error = std::max(error, lod.error);
    lod.error = error;
    primitive.lods.push_back(std::move(lod));
  }
}

}  // namespace kiln::model
