#include "kiln/simple_services.h"

#include "math/transform.h"
#include "particles/services/layers.h"

namespace kiln {
namespace {

using Surface = ConvexCollider::Surface;

/// A gap that counts as touching, in metres.
constexpr float touching = 1e-5F;
/// Even a grazing sweep halves its gap's root with each advance.
constexpr int max_advances = 32;

Surface around(Vector3 center, float radius, Vector3 point) {
  return {length(point - center) - radius, normalized(point - center)};
}

float fading(float distance, float range) {
  return range > 0 ? std::max(0.0F, 1 - distance / range) : 1;
}

}  // namespace

bool ConvexCollider::reaches(Vector3 center, float radius) const {
  return surface(center).distance <= radius;
}

std::optional<SweepHit> ConvexCollider::cast(const SphereSweep& sphere) {
  // The shape lies wholly behind the plane that touches its nearest point, so the sphere may
  // advance as far as that plane, and can never step over the shape.
  const Vector3 way = sphere.to - sphere.from;
  // Aiming short by more than the rounding keeps a bare point on its own side of a flat shape.
  const float margin = touching + 2e-7F * (length(sphere.from) + length(sphere.to));
  float progress = 0;
  for (int advance = 0; advance < max_advances && progress <= 1; ++advance) {
    const Vector3 center = sphere.from + way * progress;
    const auto [distance, normal] = surface(center);
    const float gap = distance - sphere.radius;
    const float approach = -dot(way, normal);
    if (gap <= 0 || (gap <= 2 * margin && gap <= approach)) {
      return SweepHit{this, progress, center - normal * distance, normal};
    }
    if (!(approach * (1 - progress) >= gap)) {
      break;
    }
    progress += (gap - margin) / approach;
  }
  return std::nullopt;
}

Surface SphereCollider::measure(Vector3 point) const {
  return around(center, radius, point);
}

Surface CapsuleCollider::measure(Vector3 point) const {
  const Vector3 axis = end - start;
  const float share = dot(point - start, axis) / std::max(dot(axis, axis), 1e-20F);
  return around(lerp(start, end, std::clamp(share, 0.0F, 1.0F)), radius, point);
}

Surface PlaneCollider::measure(Vector3 point) const {
  const Vector3 unit = normalized(normal);
  return {dot(point - position, unit), unit};
}

Surface BoxCollider::measure(Vector3 point) const {
  const Vector3 local = rotate(inverse(rotation), point - center);
  const Vector3 side{local.x < 0 ? -1.0F : 1, local.y < 0 ? -1.0F : 1, local.z < 0 ? -1.0F : 1};
  const Vector3 beyond = local * side - max(size, -size) / 2;
  const float most = std::max({beyond.x, beyond.y, beyond.z});
  const Vector3 face = most == beyond.x   ? Vector3{1, 0, 0}
                       : most == beyond.y ? Vector3{0, 1, 0}
                                          : Vector3{0, 0, 1};
  const Vector3 outside = max(beyond, {});
  return {most > 0 ? length(outside) : most, rotate(rotation, normalized(outside, face) * side)};
}

std::optional<SweepHit> SimplePhysics::nearest(const SweepFilter& filter,
                                               SphereSweep sphere) const {
  if (filter.is_2d) {
    sphere.from.z = 0;
    sphere.to.z = 0;
  }
  std::optional<SweepHit> best;
  std::uint32_t tried = 0;
  for (ParticleCollider* collider : colliders) {
    if (collider == nullptr || !particles::is_on(filter.layers, collider->layer) ||
        (collider->dynamic && !filter.dynamic)) {
      continue;
    }
    if (tried++ == filter.max_shapes) {
      break;
    }
    const std::optional<SweepHit> hit = collider->sweep(sphere);
    if (hit && (!best || hit->progress < best->progress) &&
        (filter.interior || !collider->overlaps(sphere.from, 0))) {
      best = hit;
      best->collider = collider;
    }
  }
  return best;
}

Vector3 AttractorField::measure(Vector3 point) const {
  return normalized(center - point, {}) * (strength * fading(length(center - point), range));
}

Vector3 VortexField::measure(Vector3 point) const {
  const Vector3 along = normalized(axis);
  const Vector3 offset = point - center - along * dot(point - center, along);
  const Vector3 outwards = normalized(offset, {});
  return (cross(along, outwards) * strength - outwards * pull) * fading(length(offset), range);
}

}  // namespace kiln
