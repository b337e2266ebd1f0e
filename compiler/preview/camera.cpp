#include "preview/camera.h"

#include "math/functions.h"
#include "math/transform.h"

namespace kiln::preview {

Quaternion orbit_rotation(float yaw, float pitch) {
  return from_euler_degrees({-pitch, yaw, 0});
}

PreviewCamera turned(PreviewCamera camera, float degrees) {
  camera.eye = camera.target + rotate(orbit_rotation(degrees, 0), camera.eye - camera.target);
  return camera;
}

float half_height_of(float field_of_view) {
  const auto [sine, cosine] = math::sine_cosine_degrees(field_of_view / 2);
  return static_cast<float>(sine / cosine);
}

Camera::Camera(const PreviewCamera& place, Extent size)
    : size_(size), nearest_(length(place.eye - place.target) / 500) {
  const Vector3 back = normalized(place.eye - place.target, {0, 0, 1});
  const Vector3 right = normalized(cross({0, 1, 0}, back), {1, 0, 0});
  const Vector3 up = cross(back, right);
  viewpoint_ = {.position = place.eye,
                .rotation = to_transform({right, up, back}).rotation,
                .field_of_view = place.field_of_view,
                .aspect = static_cast<float>(size.width) / static_cast<float>(size.height)};
  const float half_height = half_height_of(place.field_of_view);
  right_ = right / (half_height * viewpoint_.aspect);
  up_ = up / half_height;
  forward_ = -back;
}

Vector3 Camera::to_clip(Vector3 point) const {
  const Vector3 offset = point - eye();
  return {dot(offset, right_), dot(offset, up_), dot(offset, forward_)};
}

Vector2 Camera::to_picture(Vector3 clip) const {
  return {(1 + clip.x / clip.z) * static_cast<float>(size_.width) / 2,
          (1 - clip.y / clip.z) * static_cast<float>(size_.height) / 2};
}

}  // namespace kiln::preview
