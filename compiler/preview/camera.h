// A perspective camera, and the picture that it fills.
#pragma once

#include "kiln/viewpoint.h"
#include "preview/preview.h"

namespace kiln::preview {

/// The turn of a camera that stands `yaw` degrees round from +Z, and `pitch` above the horizon.
Quaternion orbit_rotation(float yaw, float pitch);

/// After it has gone `degrees` round its target, keeping its height.
PreviewCamera turned(PreviewCamera camera, float degrees);

/// Half the height that a camera sees at a distance of 1.
float half_height_of(float field_of_view);

class Camera {
 public:
  /// The eye must differ from the target.
  Camera(const PreviewCamera& place, Extent size);

  Extent size() const { return size_; }
  Vector3 eye() const { return viewpoint_.position; }
  const Viewpoint& viewpoint() const { return viewpoint_; }
  /// Nothing nearer than this is drawn.
  float nearest() const { return nearest_; }

  /// Z is the depth. The picture's edges are where X or Y is as large as that; +Y is up.
  Vector3 to_clip(Vector3 point) const;
  /// In pixels from the top left corner. `clip` must lie before the camera.
  Vector2 to_picture(Vector3 clip) const;

 private:
  Extent size_;
  Viewpoint viewpoint_;
  float nearest_;
  Vector3 right_;  ///< Like `up_`, it includes the lens's magnification.
  Vector3 up_;
  Vector3 forward_;
};

}  // namespace kiln::preview
