#include "kiln/simple_services.h"

#include "math/transform.h"
#include "particles/perpendicular.h"
#include "particles/services/layers.h"
#include "particles/services/ready_forms.h"
#include "particles/services/shortlist.h"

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

/// A service belongs to no world, and every instruction set gives the same answers.
const particles::Kernels& best_kernels() {
  return *particles::kernels_for(best_instruction_set());
}

/// Turns an offset into a frame whose +Y is the unit vector `up`.
Matrix frame_with_up(Vector3 up) {
  const Vector3 right = particles::perpendicular(up);
  const Vector3 front = cross(right, up);
  return {{right.x, up.x, front.x}, {right.y, up.y, front.y}, {right.z, up.z, front.z}};
}

/// Keeps, for each sphere, the nearer of its hit so far and its hit on `collider`.
void sweep_against(ParticleCollider& collider, const SweepFilter& filter,
                   std::span<const SphereSweep> spheres, std::span<std::optional<SweepHit>> hits) {
  particles::Shortlist shortlist(collider, spheres);
  for (const std::uint32_t index : shortlist.indices()) {
    std::optional<SweepHit>& best = hits[index];
    const std::optional<SweepHit> hit = collider.sweep(spheres[index]);
    if (hit && (!best || hit->progress < best->progress) &&
        (filter.interior || !collider.overlaps(spheres[index].from, 0))) {
      best = hit;
      best->collider = &collider;
    }
  }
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

std::size_t SphereCollider::list_near(std::span<const SphereSweep> spheres,
                                      std::span<std::uint32_t> indices) const {
  return best_kernels().list_near({.origin = center, .radius = radius}, spheres, indices.data());
}

std::size_t CapsuleCollider::list_near(std::span<const SphereSweep> spheres,
                                       std::span<std::uint32_t> indices) const {
  const particles::RoundedBox box{
      start, frame_with_up(normalized(end - start)), {}, {0, length(end - start), 0}, radius};
  return best_kernels().list_near(box, spheres, indices.data());
}

std::size_t PlaneCollider::list_near(std::span<const SphereSweep> spheres,
                                     std::span<std::uint32_t> indices) const {
  constexpr float endless = 1e30F;
  const particles::RoundedBox box{position,
                                  frame_with_up(normalized(normal)),
                                  {-endless, -endless, -endless},
                                  {endless, 0, endless}};
  return best_kernels().list_near(box, spheres, indices.data());
}

std::size_t BoxCollider::list_near(std::span<const SphereSweep> spheres,
                                   std::span<std::uint32_t> indices) const {
  const Quaternion back = inverse(rotation);
  const Matrix to_box{rotate(back, {1, 0, 0}), rotate(back, {0, 1, 0}), rotate(back, {0, 0, 1})};
  const Vector3 half = max(size, -size) / 2;
  return best_kernels().list_near({center, to_box, -half, half}, spheres, indices.data());
}

void SimplePhysics::find_nearest(const SweepFilter& filter, std::span<const SphereSweep> spheres,
                                 std::span<std::optional<SweepHit>> hits) const {
  particles::Unset<SphereSweep, particles::max_batch> flat;
  for (std::size_t first = 0; first < spheres.size(); first += particles::max_batch) {
    std::span<const SphereSweep> part =
        spheres.subspan(first, std::min(particles::max_batch, spheres.size() - first));
    if (filter.is_2d) {
      std::ranges::transform(part, flat.data(), [](const SphereSweep& sphere) {
        return SphereSweep{
            {sphere.from.x, sphere.from.y, 0}, {sphere.to.x, sphere.to.y, 0}, sphere.radius};
      });
      part = flat.first(part.size());
    }
    std::uint32_t tried = 0;
    for (ParticleCollider* collider : colliders) {
      if (collider == nullptr || !particles::is_on(filter.layers, collider->layer) ||
          (collider->dynamic && !filter.dynamic)) {
        continue;
      }
      if (tried++ == filter.max_shapes) {
        break;
      }
      sweep_against(*collider, filter, part, hits.subspan(first, part.size()));
    }
  }
}

void AttractorField::measure(std::span<const ForceQuery> queries,
                             std::span<Vector3> accelerations) const {
  best_kernels().sample_swirl({.center = center, .pull = strength, .range = range}, queries,
                              accelerations.data());
}

void VortexField::measure(std::span<const ForceQuery> queries,
                          std::span<Vector3> accelerations) const {
  best_kernels().sample_swirl({center, normalized(axis), strength, pull, range}, queries,
                              accelerations.data());
}

}  // namespace kiln
