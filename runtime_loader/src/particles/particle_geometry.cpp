// What a batch's records mean in space. A game's vertex shader follows `particle_matrix`.

#include "kiln/particle_draw.h"
#include "math/float_mode.h"
#include "math/functions.h"
#include "math/transform.h"
#include "particles/drawing.h"

namespace kiln {
namespace {

using Mode = ParticleStyle::Mode;
using Alignment = ParticleStyle::Alignment;

constexpr Vector3 up{0, 1, 0};

/// The first three numbers of an entry, or `otherwise` where the batch has no such array.
Vector3 entry_of(std::span<const Vector4> array, std::size_t index, Vector3 otherwise = {}) {
  return array.empty() ? otherwise : Vector3{array[index].x, array[index].y, array[index].z};
}

/// One particle, with what its batch leaves out filled in.
struct Drawn {
  Drawn(const ParticleBatch& batch, std::size_t index) {
    const ParticleInstance& instance = batch.instances[index];
    position = instance.position;
    const Vector3 signed_size = entry_of(batch.sizes, index, Vector3{1, 1, 1} * instance.size);
    size = max(signed_size, -signed_size);
    mirror = {signed_size.x < 0 ? -1.0F : 1.0F, signed_size.y < 0 ? -1.0F : 1.0F,
              signed_size.z < 0 ? -1.0F : 1.0F};
    rotation = entry_of(batch.rotations, index, {0, 0, instance.rotation});
    velocity = entry_of(batch.velocities, index);
    if (!batch.orientations.empty()) {
      const auto [x, y, z, w] = batch.orientations[index];
      orientation = {x, y, z, w};
    }
  }

  Vector3 position;
  Vector3 size;
  Vector3 mirror;
  Vector3 rotation;
  Vector3 velocity;
  Quaternion orientation;
};

/// Axes whose Z is the unit vector `front`, and whose Y is as near to `top` as can be. Where the
/// two are in line, X is `side`.
Matrix axes_towards(Vector3 front, Vector3 top, Vector3 side) {
  const Vector3 x = normalized(cross(top, front), side);
  return {x, cross(front, x), front};
}

/// The unit vector from a point to the viewer.
Vector3 to_viewer(Vector3 point, const Matrix& camera, const Viewpoint& viewpoint) {
  return viewpoint.field_of_view > 0 ? normalized(camera.origin - point, camera.z) : camera.z;
}

/// A particle's axes before its own rotation.
Matrix axes_of(const ParticleStyle& style, const Drawn& drawn, const Matrix& camera,
               Vector3 viewer) {
  if (style.mode == Mode::horizontal) {
    return {{1, 0, 0}, {0, 0, -1}, up};
  }
  if (style.mode == Mode::vertical) {
    return axes_towards(normalized({viewer.x, 0, viewer.z}, {0, 0, 1}), up, {1, 0, 0});
  }
  if (style.mode == Mode::stretched) {
    const Vector3 tail = normalized(-drawn.velocity, -camera.y);
    const Vector3 any_side = normalized(cross(camera.x, tail), camera.y);
    const Vector3 across = normalized(cross(viewer, tail), any_side);
    return {tail, across, cross(tail, across)};
  }
  switch (style.alignment) {
    case Alignment::view:
      return {camera.x, camera.y, camera.z};
    case Alignment::local:
      return to_matrix({.rotation = drawn.orientation});
    case Alignment::facing:
      return axes_towards(viewer, camera.y, camera.x);
    case Alignment::velocity:
      return axes_towards(normalized(drawn.velocity, {0, 0, 1}), up, {1, 0, 0});
    case Alignment::world:
      break;
  }
  return {};
}

/// What brings a square's size within the style's shares of the view's height.
float limiting_factor(const ParticleStyle& style, const Drawn& drawn, const Matrix& camera,
                      const Viewpoint& viewpoint) {
  float height = viewpoint.height;
  if (viewpoint.field_of_view > 0) {
    const auto [sine, cosine] = math::sine_cosine_degrees(viewpoint.field_of_view / 2);
    height = dot(camera.origin - drawn.position, camera.z) * static_cast<float>(2 * sine / cosine);
  }
  const float size = std::max(drawn.size.x, drawn.size.y);
  if (!(size > 1e-18F && height > 0)) {
    return 1;
  }
  return std::min(std::max(size, style.min_size * height), style.max_size * height) / size;
}

}  // namespace

Matrix particle_matrix(const ParticleBatch& batch, std::size_t index, const Viewpoint& viewpoint) {
  const FloatMode mode;
  const ParticleStyle& style = batch.style;
  const Drawn drawn(batch, index);
  const Matrix camera = to_matrix({viewpoint.position, normalized(viewpoint.rotation)});
  Matrix axes = axes_of(style, drawn, camera, to_viewer(drawn.position, camera, viewpoint));
  Vector3 size = drawn.size;
  Vector3 pivot = style.pivot;
  if (style.mode != Mode::mesh) {
    size = size * limiting_factor(style, drawn, camera, viewpoint);
  }
  if (style.mode == Mode::stretched) {
    size = {size.y * style.length_scale + length(drawn.velocity) * style.velocity_scale, size.x,
            size.z};
    pivot.x += 0.5F;
  } else {
    const Vector3 degrees = drawn.rotation / static_cast<float>(math::radians_per_degree);
    axes = axes * to_matrix({.rotation = from_euler_degrees(degrees)});
  }
  const Vector3 scale = size * drawn.mirror * batch.mesh.scale;
  return {axes.x * scale.x, axes.y * scale.y, axes.z * scale.z,
          drawn.position + transform_direction(axes, pivot * size)};
}

Bounds bounds_of(const ParticleBatch& batch) {
  const FloatMode mode;
  const particles::Reach reach = particles::reach_of(batch.style, batch.mesh.radius);
  Bounds bounds;
  for (std::size_t index = 0; index < batch.instances.size(); ++index) {
    const Drawn drawn(batch, index);
    const float size = std::max({drawn.size.x, drawn.size.y, drawn.size.z});
    const float radius = size * reach.sizes + length(drawn.velocity) * reach.seconds;
    const Vector3 corner{radius, radius, radius};
    const Bounds own{drawn.position - corner, drawn.position + corner};
    bounds = index == 0 ? own : Bounds{min(bounds.min, own.min), max(bounds.max, own.max)};
  }
  return bounds;
}

}  // namespace kiln
