// What passes between the scalar code that finds the lines of strips, and the kernels that give
// them their look and their vertices.
#pragma once

#include <array>

#include "kiln/strip_draw.h"
#include "particles/parts/strips.h"

namespace kiln::particles {

/// What a strip takes from its particle.
struct StripLook {
  float width = 1;
  Color color;  ///< From 0 to 1.
};

/// A particle as its strip sees it.
struct StripHead {
  Vector3 position;  ///< In the world.
  float size = 0;
  Color color;  ///< In a trail or ribbon, with what `Trails` multiplies it by.
};

/// Which of a system's strips is meant.
enum class StripUse : std::uint8_t { trail, beam };

/// What is the same along one whole strip.
struct StripStroke {
  std::uint32_t seed = 0;
  std::uint32_t points = 0;  ///< At least two.
  float length = 0;
};

/// As many points as the kernel takes at once, of any number of strips of one style, end to end.
/// The first and the last strip may have more points in other blocks.
struct StripBlock {
  static constexpr std::size_t most = 256;
  using Numbers = std::array<float, most + 2 * max_lanes>;

  /// Points of one strip.
  struct Piece {
    StripStroke stroke;
    std::uint32_t first;  ///< How many of the strip's came before.
    std::uint32_t count;
  };

  /// Point `n` is at `n + 1`, between the neighbours that a strip has outside the block.
  alignas(64) std::array<Numbers, 3> position{};
  Numbers distance{};  ///< From the strip's head.
  Numbers width{};
  std::array<Numbers, 4> color{};
  std::array<Piece, most / 2 + 1> pieces{};
  std::size_t piece_count = 0;
  std::size_t count = 0;

  const StripStyle* style = nullptr;
  float slide = 0;  ///< How far the texture has moved from the head.
};

/// Where the vertices of a frame go, and how they are turned.
struct StripCanvas {
  enum class Facing : std::uint8_t { nothing, point, direction };

  StripVertex* next = nullptr;  ///< It is never read.
  Facing facing = Facing::nothing;
  Vector3 eye;    ///< The camera's position, or the direction that leads to it from everywhere.
  Bounds bounds;  ///< Grows to hold what is written.
};

/// The beam of one particle.
struct BeamCourse {
  Vector3 from;
  Vector3 to;
  Vector3 across;  ///< With `aside`, unit vectors at right angles to the line.
  Vector3 aside;
  std::uint32_t seed = 0;
  std::uint32_t key = 0;  ///< Changes with each new course.
};

/// A point of a strip's line, in the world.
struct StripPoint {
  Vector3 position;
  float distance = 0;  ///< From the head; `StripMesh` fills it in.
};

}  // namespace kiln::particles
