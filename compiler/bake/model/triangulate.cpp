#include "bake/model/triangulate.h"

#include <numeric>

#include "math/vector.h"

namespace kiln::model {
namespace {

/// What is left of a polygon, seen from its front.
struct Outline {
  std::span<const Vector3> positions;
  std::vector<std::uint32_t> corners;
  Vector3 normal;

  std::uint32_t corner(std::size_t at) const { return corners[at % corners.size()]; }
  Vector3 point(std::size_t at) const { return positions[corner(at)]; }
  /// Positive where the path a, b, c turns left.
  float turn(Vector3 a, Vector3 b, Vector3 c) const { return dot(cross(b - a, c - a), normal); }

  /// Whether the three corners from `at` on make a triangle that lies within the outline.
  bool is_ear(std::size_t at) const {
    const Vector3 a = point(at);
    const Vector3 b = point(at + 1);
    const Vector3 c = point(at + 2);
    return turn(a, b, c) > 0 && std::ranges::none_of(corners, [&](std::uint32_t other) {
             // A bridge to a hole passes through the same point twice.
             const Vector3 p = positions[other];
             return turn(c, a, p) >= 0 && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && p != a &&
                    p != b && p != c;
           });
  }
};

}  // namespace

void triangulate(std::span<const Vector3> positions, std::size_t corner_count,
                 std::vector<std::uint32_t>& indices) {
  const auto first = static_cast<std::uint32_t>(positions.size() - corner_count);
  if (corner_count == 3) {
    indices.insert(indices.end(), {first, first + 1, first + 2});
    return;
  }
  Outline outline{positions, std::vector<std::uint32_t>(corner_count)};
  std::iota(outline.corners.begin(), outline.corners.end(), first);
  Vector3 area;
  for (std::size_t at = 1; at + 1 < corner_count; ++at) {
    area = area +
           cross(outline.point(at) - outline.point(0), outline.point(at + 1) - outline.point(0));
  }
  outline.normal = normalized(area);

  // An outline that crosses itself may have no ear. After one round without, it is cut blindly.
  std::size_t misses = 0;
  for (std::size_t at = 0; outline.corners.size() >= 3; at = (at + 1) % outline.corners.size()) {
    const bool stuck = misses >= outline.corners.size();
    if (!stuck && !outline.is_ear(at)) {
      ++misses;
      continue;
    }
    misses = stuck ? misses : 0;
    indices.insert(indices.end(),
                   {outline.corner(at), outline.corner(at + 1), outline.corner(at + 2)});
    outline.corners.erase(outline.corners.begin() +
                          static_cast<std::ptrdiff_t>((at + 1) % outline.corners.size()));
  }
}

}  // namespace kiln::model
