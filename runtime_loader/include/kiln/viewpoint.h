// Where a frame is seen from.
#pragma once

#include "kiln/geometry.h"

namespace kiln {

/// A camera. It looks along its own -Z, with +Y up.
struct Viewpoint {
  Vector3 position;          ///< In the world.
  Quaternion rotation;       ///< From the camera to the world.
  float field_of_view = 60;  ///< From bottom to top, in degrees; 0 for an orthographic camera.
  float height = 10;         ///< What an orthographic camera shows from bottom to top, in metres.
  float aspect = 16.0F / 9;  ///< Width over height.
};

}  // namespace kiln
