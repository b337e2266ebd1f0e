// Undoes a transform as far as it can be undone, since a system may be scaled flat.
#pragma once

#include <cmath>

#include "math/transform.h"

namespace kiln::particles {

/// The inverse if there is one. Otherwise it projects onto the axes that have any length.
inline Matrix pseudo_inverse(const Matrix& matrix) {
  if (const auto exact = inverse(matrix)) {
    return *exact;
  }
  const auto row = [](Vector3 axis) {
    const float square = dot(axis, axis);
    return std::isnormal(square) ? axis / square : Vector3{};
  };
  const Vector3 a = row(matrix.x);
  const Vector3 b = row(matrix.y);
  const Vector3 c = row(matrix.z);
  Matrix result{{a.x, b.x, c.x}, {a.y, b.y, c.y}, {a.z, b.z, c.z}, {}};
  result.origin = -transform_direction(result, matrix.origin);
  return result;
}

}  // namespace kiln::particles
