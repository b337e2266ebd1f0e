// Plain data for space and colour: right-handed, +Y up, metres. There is no arithmetic here, so a
// game's compiler flags cannot change the runtime's results.
#pragma once

namespace kiln {

/// A point or a size on a plane.
struct Vector2 {
  float x = 0, y = 0;
};

/// A point, a direction or a scale in space.
struct Vector3 {
  float x = 0, y = 0, z = 0;
};

/// Four numbers.
struct Vector4 {
  float x = 0, y = 0, z = 0, w = 0;
};

/// A rotation, as a unit quaternion.
struct Quaternion {
  float x = 0, y = 0, z = 0, w = 1;
};

/// An sRGB colour with straight alpha. Red, green and blue may pass 1.
struct Color {
  float r = 1, g = 1, b = 1, a = 1;
};

/// Scales, then rotates, then moves.
struct Transform {
  Vector3 position;
  Quaternion rotation;
  Vector3 scale{1, 1, 1};
};

/// An affine transform, as the images of the three axes and of the origin: GLSL's `mat4x3`.
struct Matrix {
  Vector3 x{1, 0, 0};
  Vector3 y{0, 1, 0};
  Vector3 z{0, 0, 1};
  Vector3 origin;
};

/// A box along the axes.
struct Bounds {
  Vector3 min;
  Vector3 max;
};

}  // namespace kiln
