// Meshes that stand in for Unity's built-in ones.
#include "math/functions.h"
#include "math/vector.h"
#include "unity/geometry.h"

namespace kiln::unity {
namespace {

/// Adds the triangles of the last `columns + 1` by `rows + 1` vertices, which run from left to
/// right and from top to bottom as seen from the front.
void join_grid(Geometry& mesh, std::uint32_t columns, std::uint32_t rows) {
  const auto first = static_cast<std::uint32_t>(mesh.positions.size()) - (columns + 1) * (rows + 1);
  for (std::uint32_t cell = 0; cell < columns * rows; ++cell) {
    const std::uint32_t top = first + cell / columns * (columns + 1) + cell % columns;
    const std::uint32_t bottom = top + columns + 1;
    for (const auto& corners : {std::array{top, bottom, top + 1}, {top + 1, bottom, bottom + 1}}) {
      const auto corner = [&](std::size_t index) { return mesh.positions[corners[index]]; };
      if (length(cross(corner(1) - corner(0), corner(2) - corner(0))) > 0) {
        mesh.indices.insert(mesh.indices.end(), corners.begin(), corners.end());
      }
    }
  }
}

void add_square(Geometry& mesh, Vector3 centre, Vector3 right, Vector3 up,
                std::uint32_t cells = 1) {
  for (std::uint32_t row = 0; row <= cells; ++row) {
    for (std::uint32_t column = 0; column <= cells; ++column) {
      const Vector2 uv{static_cast<float>(column) / static_cast<float>(cells),
                       static_cast<float>(row) / static_cast<float>(cells)};
      mesh.positions.push_back(centre + right * (uv.x - 0.5F) + up * (0.5F - uv.y));
      mesh.normals.push_back(normalized(cross(right, up), {}));
      mesh.uvs.push_back(uv);
    }
  }
  join_grid(mesh, cells, cells);
}

/// A point of an outline that is turned about Y.
struct Ring {
  double radius;
  double height;
  double slope;  ///< Of the normal, in degrees above the level.
};

/// `rings` run from the top down.
void add_turned(Geometry& mesh, const std::vector<Ring>& rings) {
  constexpr std::uint32_t sides = 24;
  const auto rounded = [](double x, double y, double z) {
    return Vector3{static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)};
  };
  for (std::size_t row = 0; row < rings.size(); ++row) {
    const Ring& ring = rings[row];
    const auto [rise, run] = math::sine_cosine_degrees(ring.slope);
    for (std::uint32_t side = 0; side <= sides; ++side) {
      const auto [sine, cosine] = math::sine_cosine_degrees(360.0 * side / sides);
      mesh.positions.push_back(rounded(ring.radius * sine, ring.height, ring.radius * cosine));
      mesh.normals.push_back(rounded(run * sine, rise, run * cosine));
      mesh.uvs.push_back({static_cast<float>(side) / sides,
                          static_cast<float>(row) / static_cast<float>(rings.size() - 1)});
    }
  }
  join_grid(mesh, sides, static_cast<std::uint32_t>(rings.size() - 1));
}

/// A ball whose halves are `gap` apart.
Geometry capsule(double radius, double gap) {
  constexpr int step = 15;
  std::vector<Ring> rings;
  for (int slope = 90; slope >= -90; slope -= step) {
    const auto [sine, cosine] = math::sine_cosine_degrees(slope);
    rings.push_back({radius * cosine, radius * sine + (slope >= 0 ? gap : -gap) / 2, 1.0 * slope});
    if (slope == 0 && gap > 0) {
      rings.push_back({radius, -gap / 2, 0});
    }
  }
  Geometry mesh;
  add_turned(mesh, rings);
  return mesh;
}

}  // namespace

std::optional<Primitive> make_primitive(std::int64_t id) {
  constexpr Vector3 x{1, 0, 0};
  constexpr Vector3 y{0, 1, 0};
  constexpr Vector3 z{0, 0, 1};
  Geometry mesh;
  switch (id) {
    case 10202:
      for (const auto& [front, up] : {std::pair(x, y), {-x, y}, {z, y}, {-z, y}, {y, z}, {-y, z}}) {
        add_square(mesh, front * 0.5F, cross(up, front), up);
      }
      return Primitive{"Cube", mesh};
    case 10206:
      add_turned(mesh, {{0, 1, 90}, {0.5, 1, 90}});
      add_turned(mesh, {{0.5, 1, 0}, {0.5, -1, 0}});
      add_turned(mesh, {{0.5, -1, -90}, {0, -1, -90}});
      return Primitive{"Cylinder", mesh};
    case built_in_sphere:
      return Primitive{"Sphere", capsule(0.5, 0)};
    case 10208:
      return Primitive{"Capsule", capsule(0.5, 1)};
    case 10209:
      add_square(mesh, {}, x * 10, z * -10, 10);
      return Primitive{"Plane", mesh};
    case 10210:
      add_square(mesh, {}, -x, y);
      return Primitive{"Quad", mesh};
    default:
      return std::nullopt;
  }
}

}  // namespace kiln::unity
