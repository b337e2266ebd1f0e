// Arithmetic on the public vector type.
#pragma once

#include <algorithm>
#include <cmath>

#include "kiln/geometry.h"

namespace kiln {

constexpr Vector3 operator+(Vector3 a, Vector3 b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}
constexpr Vector3 operator-(Vector3 a, Vector3 b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}
constexpr Vector3 operator-(Vector3 a) {
  return {-a.x, -a.y, -a.z};
}
constexpr Vector3 operator*(Vector3 a, float b) {
  return {a.x * b, a.y * b, a.z * b};
}
constexpr Vector3 operator/(Vector3 a, float b) {
  return {a.x / b, a.y / b, a.z / b};
}
/// Axis by axis.
constexpr Vector3 operator*(Vector3 a, Vector3 b) {
  return {a.x * b.x, a.y * b.y, a.z * b.z};
}
constexpr bool operator==(Vector3 a, Vector3 b) {
  return a.x == b.x && a.y == b.y && a.z == b.z;
}

constexpr float dot(Vector3 a, Vector3 b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}
constexpr Vector3 cross(Vector3 a, Vector3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
constexpr Vector3 lerp(Vector3 from, Vector3 to, float share) {
  return from + (to - from) * share;
}
constexpr Vector3 min(Vector3 a, Vector3 b) {
  return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)};
}
constexpr Vector3 max(Vector3 a, Vector3 b) {
  return {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)};
}
inline float length(Vector3 a) {
  return std::sqrt(dot(a, a));
}
inline bool is_finite(Vector3 a) {
  return std::isfinite(a.x) && std::isfinite(a.y) && std::isfinite(a.z);
}
/// `otherwise` stands in for a vector that has no direction.
inline Vector3 normalized(Vector3 a, Vector3 otherwise = {0, 1, 0}) {
  const float size = length(a);
  return size > 1e-18F && std::isfinite(size) ? a / size : otherwise;
}

}  // namespace kiln
