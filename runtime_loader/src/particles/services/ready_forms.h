// The ready colliders and fields, in the few forms that their kernels know.
#pragma once

#include "kiln/geometry.h"

namespace kiln::particles {

/// All that lies within `radius` of a box. A ball, a capsule and a half-space are such too.
struct RoundedBox {
  Vector3 origin;
  Matrix to_box;  ///< Turns an offset from the origin into the box's axes.
  Vector3 low;
  Vector3 high;
  float radius = 0;
};

/// A field that pushes round a line, and pulls towards it. With no `axis`, the line is a point.
struct Swirl {
  Vector3 center;
  Vector3 axis;  ///< Of length 1, or 0.
  float strength = 0;
  float pull = 0;
  float range = 0;  ///< It fades evenly to nothing at this distance; 0 for no fading.
};

}  // namespace kiln::particles
