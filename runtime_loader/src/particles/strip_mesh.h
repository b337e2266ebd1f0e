// Turns lines of points into the vertices of one triangle strip.
#pragma once

#include <optional>

#include "kiln/strip_draw.h"
#include "kiln/viewpoint.h"
#include "particles/program.h"
#include "particles/trail_pool.h"

namespace kiln::particles {

struct StripPoint {
  Vector3 position;  ///< In the world.
  StripLook look;
  float distance = 0;  ///< From the head; `StripMesh` fills it in.
};

/// What is the same along one whole strip.
struct StripStroke {
  const Program& program;
  const StripStyle& style;
  std::uint32_t seed = 0;
  float slide = 0;  ///< How far the texture has moved from the head.
};

class StripMesh {
 public:
  /// `out` has room for all that is added, and is never read.
  StripMesh(StripVertex* out, const std::optional<Viewpoint>& viewpoint);

  /// Adds two vertices a point and two more, or nothing for a line of no length. Head first.
  void add(std::span<StripPoint> points, const StripStroke& stroke);
  std::size_t size() const { return size_; }
  /// Of all that was added since the last call, which must be something.
  Bounds take_bounds();

 private:
  /// The unit vector from one edge to the other; zero without a viewpoint.
  Vector3 across(Vector3 position, Vector3 tangent, Vector3 otherwise) const;

  StripVertex* out_;
  std::size_t size_ = 0;
  const std::optional<Viewpoint>& viewpoint_;
  Vector3 backward_;  ///< The camera's +Z.
  Bounds bounds_;
};

/// A unit vector at right angles to the unit vector `direction`.
Vector3 perpendicular(Vector3 direction);

}  // namespace kiln::particles
