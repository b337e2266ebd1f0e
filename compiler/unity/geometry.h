// One mesh by itself, which is what a particle system refers to.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "unity/property.h"

namespace kiln::unity {

/// In Kiln's space. Each stream is empty or as long as `positions`.
struct Geometry {
  std::vector<Vector3> positions;
  std::vector<Vector3> normals;
  std::vector<Vector2> uvs;  ///< From the image's top left.
  std::vector<Vector4> colors;
  std::vector<std::uint32_t> indices;  ///< Three a triangle, counter-clockwise.
};

struct Primitive {
  std::string_view name;
  Geometry geometry;
};

inline constexpr std::int64_t built_in_sphere = 10207;

/// A mesh with the form and size of the built-in one that has this id. Nothing if none has.
std::optional<Primitive> make_primitive(std::int64_t id);

/// A `Mesh` object of an `.asset` file. Throws a `BakeProblem` if it cannot be read.
Geometry read_mesh_object(const Property& mesh);

/// The bytes of a GLB file. `geometry` has a triangle or more, and all its numbers are finite.
std::string encode_glb(const Geometry& geometry);

}  // namespace kiln::unity
