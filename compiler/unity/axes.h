// From Unity's left-handed space to Kiln's right-handed one. The world is mirrored in X, which
// keeps +Y up and +Z forward, and undoes what Unity does to a model as it imports it.
#pragma once

#include <array>

#include "math/transform.h"
#include "unity/property.h"

namespace kiln::unity {

/// Says which of Unity's axes each of ours is. Every such map mirrors.
struct Axes {
  std::array<std::size_t, 3> from;
  std::array<float, 3> sign;

  /// A point or a direction.
  Vector3 vector(Vector3 theirs) const;
  /// A number for each axis that has no direction, such as a scale.
  Vector3 extent(Vector3 theirs) const;
};

/// The world's, and those of a system whose own axes must be kept.
inline constexpr Axes mirrored_axes{{0, 1, 2}, {-1, 1, 1}};
/// Those of most systems: Unity's +Z, along which shapes emit, is our +Y. So a system that was
/// turned to emit upwards needs no rotation.
inline constexpr Axes emitter_axes{{0, 2, 1}, {-1, 1, -1}};

/// Unity's Euler angles in degrees, which turn about Z, then X, then Y.
Quaternion from_unity_euler(Vector3 degrees);

/// Our Euler angles in degrees for a rotation of Unity's, from a space with the axes `inner` to one
/// with the axes `outer`.
Vector3 to_kiln_euler(Quaternion theirs, const Axes& outer, const Axes& inner);

/// A `Transform` component within its parent, in Unity's space.
Transform read_transform(const Property& transform);

}  // namespace kiln::unity
