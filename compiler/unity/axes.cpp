#include "unity/axes.h"

#include <cmath>

#include "math/functions.h"

namespace kiln::unity {
namespace {

/// In degrees to a thousandth, above -180 and up to 180.
float tidy_angle(double degrees) {
  const double rounded = std::round(degrees * 1000) / 1000;
  return static_cast<float>(rounded > 180     ? rounded - 360
                            : rounded <= -180 ? rounded + 360
                                              : rounded);
}

double angle_of(double y, double x) {
  return math::arc_tangent(y, x) / math::radians_per_degree;
}

/// Of the two sets of angles that give a rotation, the smaller.
Vector3 euler_degrees_of(const Matrix& turn) {
  const double level = std::sqrt(double{turn.x.x} * turn.x.x + double{turn.x.y} * turn.x.y);
  if (level < 1e-3) {  // X and Z turn about the same line.
    return {tidy_angle(angle_of(-turn.z.y, turn.y.y)), turn.x.z < 0 ? 90.0F : -90.0F, 0};
  }
  const double x = angle_of(turn.y.z, turn.z.z);
  const double y = angle_of(-turn.x.z, level);
  const double z = angle_of(turn.x.y, turn.x.x);
  const Vector3 one{tidy_angle(x), tidy_angle(y), tidy_angle(z)};
  const Vector3 other{tidy_angle(x + 180), tidy_angle(180 - y), tidy_angle(z + 180)};
  return dot(one, one) <= dot(other, other) ? one : other;
}

}  // namespace

Vector3 Axes::extent(Vector3 theirs) const {
  const std::array parts{theirs.x, theirs.y, theirs.z};
  return {parts[from[0]], parts[from[1]], parts[from[2]]};
}

Vector3 Axes::vector(Vector3 theirs) const {
  return extent(theirs) * Vector3{sign[0], sign[1], sign[2]};
}

Quaternion from_unity_euler(Vector3 degrees) {
  return from_euler_degrees({degrees.x, degrees.y, 0}) * from_euler_degrees({0, 0, degrees.z});
}

Vector3 to_kiln_euler(Quaternion theirs, const Axes& outer, const Axes& inner) {
  const Matrix turn = to_matrix({.rotation = theirs});
  const std::array columns{turn.x, turn.y, turn.z};
  const auto column = [&](std::size_t axis) {
    return outer.vector(columns[inner.from[axis]] * inner.sign[axis]);
  };
  return euler_degrees_of({column(0), column(1), column(2)});
}

Transform read_transform(const Property& transform) {
  const Property rotation = transform["m_LocalRotation"];
  const Vector3 axis = rotation.vector();
  const auto w = static_cast<float>(std::clamp(rotation["w"].number(1), -1e12, 1e12));
  return {transform["m_LocalPosition"].vector(), normalized(Quaternion{axis.x, axis.y, axis.z, w}),
          transform["m_LocalScale"].vector({1, 1, 1})};
}

}  // namespace kiln::unity
