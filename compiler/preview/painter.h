// Draws a whole frame: its lists in the right order, its lights, and the ground.
#pragma once

#include <optional>

#include "preview/shapes.h"

namespace kiln::preview {

/// A grid in the plane Y = 0, which fades out towards `radius`.
struct Ground {
  Vector3 middle;
  float radius = 1;
  float step = 1;
};

struct Scenery {
  Light background{};
  std::optional<Ground> ground;
};

/// The most lights that count in one frame: the strongest.
inline constexpr std::size_t max_lights = 32;

/// The frame must have been written for the camera's viewpoint.
Image paint_frame(const Frame& frame, const Camera& camera, const Scenery& scenery, Assets& assets,
                  Canvas& canvas);

}  // namespace kiln::preview
