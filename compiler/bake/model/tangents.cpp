// Generates tangents, weighted and split as in MikkTSpace, which normal maps are mostly baked for.
#include <algorithm>

#include "bake/model/mesh_steps.h"
#include "math/functions.h"
#include "math/vector.h"

namespace kiln::model {
namespace {

/// The direction of `vector` within the plane of `normal`; zero if it has none.
Vector3 flatten(Vector3 vector, Vector3 normal) {
  return normalized(vector - normal * dot(vector, normal), {});
}

/// The directions of a triangle in which its image runs rightwards and upwards.
struct ImageAxes {
  Vector3 right;
  Vector3 up;
};

ImageAxes image_axes(const RawPrimitive& primitive, const std::vector<Vector2>& uvs,
                     const std::uint32_t* corners) {
  const auto edge = [&](std::size_t to) {
    return std::pair(
        primitive.positions[corners[to]] - primitive.positions[corners[0]],
        Vector2{uvs[corners[to]].x - uvs[corners[0]].x, uvs[corners[to]].y - uvs[corners[0]].y});
  };
  const auto [first, first_uv] = edge(1);
  const auto [second, second_uv] = edge(2);
  const float area = first_uv.x * second_uv.y - second_uv.x * first_uv.y;
  if (area == 0) {
    return {};
  }
  const float sign = area < 0 ? -1 : 1;
  return {normalized((first * second_uv.y - second * first_uv.y) * sign, {}),
          normalized((first * second_uv.x - second * first_uv.x) * sign, {})};
}

/// What the triangles of one handedness make of a vertex.
struct Side {
  static constexpr std::uint32_t unused = UINT32_MAX;
  Vector3 sum;
  std::uint32_t vertex = unused;
};

}  // namespace

void generate_tangents(RawPrimitive& primitive, std::uint32_t uv_set) {
  const std::vector<Vector2>& uvs = primitive.uvs[uv_set];
  if (uvs.empty() || !primitive.tangents.empty()) {
    return;
  }
  std::vector<std::array<Side, 2>> sides(uvs.size());
  // A vertex on the seam of a mirrored image needs a copy for its second side.
  std::vector<std::uint32_t> copied;
  for (std::size_t first = 0; first < primitive.indices.size(); first += 3) {
    std::array<std::uint32_t, 3> corners{};
    std::copy_n(&primitive.indices[first], 3, corners.begin());
    const ImageAxes axes = image_axes(primitive, uvs, corners.data());
    for (std::size_t corner = 0; corner < 3; ++corner) {
      const std::uint32_t vertex = corners[corner];
      const Vector3 normal = primitive.normals[vertex];
      const auto towards = [&](std::size_t step) {
        return flatten(
            primitive.positions[corners[(corner + step) % 3]] - primitive.positions[vertex],
            normal);
      };
      const auto angle = static_cast<float>(math::arc_cosine(dot(towards(1), towards(2))));
      const bool mirrored = dot(cross(normal, axes.right), axes.up) < 0;
      Side& side = sides[vertex][mirrored ? 1 : 0];
      side.sum = side.sum + flatten(axes.right, normal) * angle;
      if (side.vertex == Side::unused && sides[vertex][mirrored ? 0 : 1].vertex == Side::unused) {
        side.vertex = vertex;
      } else if (side.vertex == Side::unused) {
        side.vertex = static_cast<std::uint32_t>(sides.size() + copied.size());
        copied.push_back(vertex);
      }
      primitive.indices[first + corner] = side.vertex;
    }
  }
  each_stream(primitive, [&](auto& stream) {
    stream.reserve(stream.size() + copied.size());
    for (const std::uint32_t vertex : copied) {
      stream.push_back(stream[vertex]);
    }
  });
  primitive.tangents.resize(primitive.positions.size());
  for (const std::array<Side, 2>& pair : sides) {
    for (const Side& side : pair) {
      if (side.vertex != Side::unused) {
        const Vector3 normal = primitive.normals[side.vertex];
        const Vector3 any = std::abs(normal.x) < 0.5F ? Vector3{1, 0, 0} : Vector3{0, 1, 0};
        const Vector3 tangent = normalized(side.sum, flatten(any, normal));
        primitive.tangents[side.vertex] = {tangent.x, tangent.y, tangent.z,
                                           &side == pair.data() ? 1.0F : -1.0F};
      }
    }
  }
}

}  // namespace kiln::model
