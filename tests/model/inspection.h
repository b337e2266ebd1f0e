// What the tests of models ask of a baked one.
#pragma once

#include <doctest/doctest.h>

#include <algorithm>

#include "animation/vertices.h"
#include "math/vector.h"
#include "support/model_project.h"

namespace kiln::test {

/// The project's one diagnostic has this code, and holds these words.
inline void expect(const ModelProject& project, std::string_view code, std::string_view words) {
  const Json problem = project.problem();
  const std::string text = problem.compact();
  CHECK_MESSAGE(problem["code"].text() == code, text);
  CHECK_MESSAGE(text.find(words) != std::string::npos, text);
}

inline bool draws_at(const std::vector<Corner>& corners, Vector3 position) {
  return std::ranges::any_of(
      corners, [&](const Corner& corner) { return is_near(corner.position, position); });
}

/// The way that the triangle from corner `first` on faces, by its winding.
inline Vector3 front_of(const std::vector<Corner>& corners, std::size_t first = 0) {
  const Vector3 start = corners.at(first).position;
  return normalized(
      cross(corners.at(first + 1).position - start, corners.at(first + 2).position - start));
}

/// An attribute of each corner of the first mesh, in the order of `draw`; empty if it has none.
inline std::vector<Vector4> corner_values(ModelProject& project, content::VertexSemantic semantic) {
  const content::ModelMesh mesh = project.model().meshes()[0];
  const auto reader = animation::find_attribute(
      mesh.vertices(), project.catalog().blob(mesh.vertices().bytes()), semantic);
  std::vector<Vector4> values;
  for (std::size_t at = 0; reader && at < mesh.lods()[0].index_count(); ++at) {
    values.push_back((*reader)[animation::read_index(mesh.index_type(),
                                                     project.catalog().blob(mesh.indices()), at)]);
  }
  return values;
}

/// `text` with its first `before` replaced.
inline std::string edited(std::string text, std::string_view before, std::string_view after) {
  return text.replace(text.find(before), before.size(), after);
}

/// An uncompressed TGA of two pixels, and the same in Base64.
inline constexpr std::string_view two_pixels{"\0\0\2\0\0\0\0\0\0\0\0\0\2\0\1\0\30\0\1\2\3\4\5\6",
                                             24};
inline constexpr std::string_view two_pixels_base64 = "AAACAAAAAAAAAAAAAgABABgAAQIDBAUG";

}  // namespace kiln::test
