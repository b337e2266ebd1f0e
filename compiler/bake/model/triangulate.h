// Cuts polygons into triangles.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "kiln/geometry.h"

namespace kiln::model {

/// Clipping ears takes up to cubic time, so importers refuse polygons with more corners.
inline constexpr std::size_t max_polygon_corners = 4096;

/// Adds the n - 2 triangles of a polygon, which may be concave, with its winding. Its corners are
/// the last `corner_count` of `positions`.
void triangulate(std::span<const Vector3> positions, std::size_t corner_count,
                 std::vector<std::uint32_t>& indices);

}  // namespace kiln::model
