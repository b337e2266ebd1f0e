// Arithmetic on rotations and affine transforms. In a product, the right side applies first.
#pragma once

#include <optional>

#include "math/vector.h"

namespace kiln {

constexpr Quaternion operator*(Quaternion a, Quaternion b) {
  return {
      a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
      a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}
constexpr float dot(Quaternion a, Quaternion b) {
  return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}
constexpr Quaternion inverse(Quaternion a) {
  return {-a.x, -a.y, -a.z, a.w};
}
constexpr Vector3 rotate(Quaternion rotation, Vector3 vector) {
  const Vector3 axis{rotation.x, rotation.y, rotation.z};
  const Vector3 twice = cross(axis, vector) * 2;
  return vector + twice * rotation.w + cross(axis, twice);
}
/// No rotation stands in for a quaternion of length zero.
Quaternion normalized(Quaternion rotation);
/// Turns about the fixed X axis, then Y, then Z.
Quaternion from_euler_degrees(Vector3 degrees);

constexpr Vector3 transform_direction(const Matrix& matrix, Vector3 direction) {
  return matrix.x * direction.x + matrix.y * direction.y + matrix.z * direction.z;
}
constexpr Vector3 transform_point(const Matrix& matrix, Vector3 point) {
  return transform_direction(matrix, point) + matrix.origin;
}
constexpr Matrix operator*(const Matrix& a, const Matrix& b) {
  return {transform_direction(a, b.x), transform_direction(a, b.y), transform_direction(a, b.z),
          transform_point(a, b.origin)};
}
constexpr float determinant(const Matrix& matrix) {
  return dot(matrix.x, cross(matrix.y, matrix.z));
}
/// Nothing for a matrix that flattens space.
std::optional<Matrix> inverse(const Matrix& matrix);

Matrix to_matrix(const Transform& transform);
/// Shear is lost, and a mirror becomes a negative X scale.
Transform to_transform(const Matrix& matrix);

}  // namespace kiln
