// The trails, ribbons and beams of a frame, ready to be copied into a vertex buffer.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "kiln/geometry.h"
#include "kiln/id.h"

namespace kiln {

/// One edge of a strip at one of its points: 40 bytes, in the world.
///
/// While there is a `Viewpoint`, `position` is the finished edge. Otherwise it lies on the centre
/// line, and the edge is at `position + normalize(cross(tangent, to_eye)) * width * (uv.y - 0.5)`.
struct StripVertex {
  Vector3 position;         ///< See above.
  float width = 0;          ///< From edge to edge, in metres.
  Vector3 tangent;          ///< Along the strip, away from its head or source; its length is 1.
  std::uint32_t color = 0;  ///< sRGB and straight alpha, a byte each, with red lowest.
  Vector2 uv;               ///< `x` runs along the strip; `y` is 0 on one edge and 1 on the other.
};

/// Strips that one call can draw. Later releases may add members at the end.
struct StripBatch {
  Id material;                     ///< A `GameDataMaterial`, or no id for plain colour.
  float brightness = 1;            ///< Multiplies red, green and blue.
  std::int32_t sorting_order = 0;  ///< The renderer's `SortingOrder`.
  Bounds bounds;                   ///< Holds every edge, from wherever it is seen.
  /// One triangle strip, never empty. Each trail, ribbon or beam has its first and last vertex
  /// twice, so the triangles between two of them have no area.
  std::span<const StripVertex> vertices;
};

/// All the strips of a frame.
struct StripDrawList {
  std::span<const StripBatch> batches;    ///< From the lowest `sorting_order` to the highest.
  std::span<const StripVertex> vertices;  ///< Those of every batch, end to end.
  /// The size that `ParticleBuffers::strips` needs for this frame, a little above that of
  /// `vertices`. A smaller one was not written: the list is whole, and lies in the world's memory.
  std::size_t room_needed = 0;
};

}  // namespace kiln
