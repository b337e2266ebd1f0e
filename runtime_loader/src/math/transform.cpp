#include "math/transform.h"

#include "math/functions.h"

namespace kiln {
namespace {

/// The rotation whose axes are the given orthonormal ones. Working from the largest component
/// keeps the result accurate near half turns.
Quaternion from_axes(Vector3 x, Vector3 y, Vector3 z) {
  if (x.x + y.y + z.z > 0) {
    return normalized({y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z});
  }
  if (x.x >= y.y && x.x >= z.z) {
    return normalized({1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y});
  }
  if (y.y >= z.z) {
    return normalized({x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z});
  }
  return normalized({z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x});
}

Quaternion about_axis(Vector3 axis, float degrees) {
  const math::SineCosine half = math::sine_cosine_degrees(degrees / 2.0);
  const Vector3 part = axis * static_cast<float>(half.sine);
  return {part.x, part.y, part.z, static_cast<float>(half.cosine)};
}

}  // namespace

Quaternion normalized(Quaternion rotation) {
  const float size = std::sqrt(dot(rotation, rotation));
  if (size < 1e-18F || !std::isfinite(size)) {
    return {};
  }
  return {rotation.x / size, rotation.y / size, rotation.z / size, rotation.w / size};
}

Quaternion from_euler_degrees(Vector3 degrees) {
  return about_axis({0, 0, 1}, degrees.z) * about_axis({0, 1, 0}, degrees.y) *
         about_axis({1, 0, 0}, degrees.x);
}

std::optional<Matrix> inverse(const Matrix& matrix) {
  const float volume = determinant(matrix);
  if (!std::isnormal(volume)) {
    return std::nullopt;
  }
  const Vector3 a = cross(matrix.y, matrix.z) / volume;
  const Vector3 b = cross(matrix.z, matrix.x) / volume;
  const Vector3 c = cross(matrix.x, matrix.y) / volume;
  Matrix result{{a.x, b.x, c.x}, {a.y, b.y, c.y}, {a.z, b.z, c.z}, {}};
  result.origin = -transform_direction(result, matrix.origin);
  return result;
}

Matrix to_matrix(const Transform& transform) {
  const auto [x, y, z, w] = transform.rotation;
  const Vector3 scale = transform.scale;
  return {Vector3{1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)} * scale.x,
          Vector3{2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)} * scale.y,
          Vector3{2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)} * scale.z,
          transform.position};
}

Transform to_transform(const Matrix& matrix) {
  const float mirror = determinant(matrix) < 0 ? -1.0F : 1.0F;
  // An axis of no length takes its direction from the other two.
  const Vector3 x = normalized(matrix.x * mirror, normalized(cross(matrix.y, matrix.z), {1, 0, 0}));
  const Vector3 any = std::abs(x.y) < 0.9F ? Vector3{0, 1, 0} : Vector3{0, 0, 1};
  const Vector3 z = normalized(cross(x, matrix.y), normalized(matrix.z, normalized(cross(x, any))));
  return {matrix.origin,
          from_axes(x, cross(z, x), z),
          {length(matrix.x) * mirror, length(matrix.y), length(matrix.z)}};
}

}  // namespace kiln
