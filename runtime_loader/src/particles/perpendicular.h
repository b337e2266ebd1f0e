// Completes a frame of which only one axis matters.
#pragma once

#include "math/vector.h"

namespace kiln::particles {

/// A unit vector at right angles to the unit vector `direction`.
inline Vector3 perpendicular(Vector3 direction) {
  return normalized(
      cross(direction, std::abs(direction.z) < 0.9F ? Vector3{0, 0, 1} : Vector3{1, 0, 0}));
}

}  // namespace kiln::particles
