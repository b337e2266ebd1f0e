#include "bake/model/mesh_steps.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <functional>

namespace kiln::model {
namespace {

/// meshoptimizer compares no more than this at once.
constexpr std::size_t max_streams = 16;

/// Moves each vertex to `remap[vertex]`, of which there are `count`.
void apply_remap(RawPrimitive& primitive, const std::vector<std::uint32_t>& remap,
                 std::size_t count) {
  each_stream(primitive, [&]<class T>(std::vector<T>& stream) {
    std::vector<T> moved(count);
    meshopt_remapVertexBuffer(moved.data(), stream.data(), stream.size(), sizeof(T), remap.data());
    stream = std::move(moved);
  });
  meshopt_remapIndexBuffer(primitive.indices.data(), primitive.indices.data(),
                           primitive.indices.size(), remap.data());
}

}  // namespace

void prepare_primitive(RawPrimitive& primitive, const MeshSettings& settings) {
  normalize_influences(primitive);
  complete_normals(primitive);
  weld(primitive);
  if (settings.tangent_uv_set) {
    generate_tangents(primitive, *settings.tangent_uv_set);
  }
  if (settings.optimize) {
    optimize_order(primitive);
  }
  build_lods(primitive, settings.lod_shares, settings.keep_borders);
}

void normalize_influences(RawPrimitive& primitive) {
  for (std::size_t vertex = 0; vertex < primitive.weights.size(); ++vertex) {
    Weights& weights = primitive.weights[vertex];
    Joints& joints = primitive.joints[vertex];
    std::array<std::pair<float, std::uint16_t>, 4> influences{};
    float sum = 0;
    for (std::size_t at = 0; at < influences.size(); ++at) {
      if (weights[at] > 0) {
        influences[at] = {weights[at], joints[at]};
        sum += weights[at];
      }
    }
    std::ranges::sort(influences, std::greater());
    for (std::size_t at = 0; at < influences.size(); ++at) {
      weights[at] = sum > 0 ? influences[at].first / sum : static_cast<float>(at == 0);
      joints[at] = influences[at].second;
    }
  }
}

void weld(RawPrimitive& primitive) {
  std::vector<meshopt_Stream> waiting;
  each_stream(primitive, [&]<class T>(const std::vector<T>& stream) {
    waiting.push_back({stream.data(), sizeof(T), sizeof(T)});
  });
  // Morph targets can pass the limit on streams, so each round's result is a stream of the next.
  std::vector<std::uint32_t> remap;
  std::size_t count = 0;
  while (!waiting.empty()) {
    if (!remap.empty()) {
      waiting.push_back({remap.data(), sizeof remap[0], sizeof remap[0]});
    }
    const std::size_t taken = std::min(waiting.size(), max_streams);
    std::vector<std::uint32_t> next(primitive.positions.size());
    count = meshopt_generateVertexRemapMulti(next.data(), primitive.indices.data(),
                                             primitive.indices.size(), next.size(),
                                             &waiting[waiting.size() - taken], taken);
    waiting.resize(waiting.size() - taken);
    remap = std::move(next);
  }
  apply_remap(primitive, remap, count);
}

void optimize_order(RawPrimitive& primitive) {
  std::vector<std::uint32_t>& indices = primitive.indices;
  std::vector<std::uint32_t> remap(primitive.positions.size());
  meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), remap.size());
  const std::size_t count =
      meshopt_optimizeVertexFetchRemap(remap.data(), indices.data(), indices.size(), remap.size());
  apply_remap(primitive, remap, count);
}

}  // namespace kiln::model
