#include "kiln/simple_services.h"

#include "math/transform.h"
#include "particles/services/layers.h"
#include "particles/unset.h"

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

/// How much of a field is left at `distance`, over that distance; 0 where there is no direction.
float fading_per_metre(float distance, float range) {
  const float left = range > 0 ? std::max(0.0F, 1 - distance / range) : 1;
  return distance > 1e-18F ? left / distance : 0;
}

/// How many spheres are shortlisted at once.
constexpr std::size_t spheres_at_once = 256;

float sum_of_sizes(Vector3 vector) {
  return std::abs(vector.x) + std::abs(vector.y) + std::abs(vector.z);
}

/// Lists the spheres but those for which `is_beyond(start, reach)` says that the collider is
/// farther from their start than they reach. Which those are is hard to predict, so no branch asks.
template <class IsBeyond>
std::size_t list_within_reach(std::span<const SphereSweep> spheres,
                              std::span<std::uint32_t> indices, IsBeyond is_beyond) {
  std::size_t count = 0;
  for (std::uint32_t index = 0; index < spheres.size(); ++index) {
    const SphereSweep& sphere = spheres[index];
    const float rounding = 1e-3F + 1e-5F * sum_of_sizes(sphere.from);
    const float reach = sphere.radius + sum_of_sizes(sphere.to - sphere.from) + rounding;
    indices[count] = index;
    count += static_cast<std::size_t>(!is_beyond(sphere.from, reach));
  }
  return count;
}

bool is_longer(Vector3 vector, float length) {
  return dot(vector, vector) > length * length * 1.001F;
}

/// Calls `visit(index)` for each sphere that the collider shortlists.
template <class Visit>
void each_listed(ParticleCollider& collider, std::span<const SphereSweep> spheres, Visit visit) {
  particles::Unset<std::uint32_t, spheres_at_once> indices;
  for (std::size_t first = 0; first < spheres.size(); first += spheres_at_once) {
    const std::size_t count = std::min(spheres_at_once, spheres.size() - first);
    const std::size_t listed =
        collider.shortlist(spheres.subspan(first, count), indices.first(count));
    for (const std::uint32_t index : indices.first(std::min(listed, count))) {
      if (index < count) {
        visit(first + index);
      }
    }
  }
}

/// Keeps, for each sphere, the nearer of its hit so far and its hit on `collider`.
void sweep_against(ParticleCollider& collider, const SweepFilter& filter,
                   std::span<const SphereSweep> spheres, std::span<std::optional<SweepHit>> hits) {
  each_listed(collider, spheres, [&](std::size_t index) {
    std::optional<SweepHit>& best = hits[index];
    const std::optional<SweepHit> hit = collider.sweep(spheres[index]);
    if (hit && (!best || hit->progress < best->progress) &&
        (filter.interior || !collider.overlaps(spheres[index].from, 0))) {
      best = hit;
      best->collider = &collider;
    }
  });
}

}  // namespace

void ConvexCollider::overlap_listed(std::span<const SphereSweep> spheres,
                                    std::span<SweepOverlap> found) {
  std::ranges::fill(found, SweepOverlap{});
  each_listed(*this, spheres, [&](std::size_t index) {
    ParticleCollider::overlap_all(spheres.subspan(index, 1), found.subspan(index, 1));
  });
}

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
  return list_within_reach(spheres, indices,
                           [middle = center, size = radius](Vector3 point, float reach) {
                             return is_longer(point - middle, size + reach);
                           });
}

std::size_t CapsuleCollider::list_near(std::span<const SphereSweep> spheres,
                                       std::span<std::uint32_t> indices) const {
  // The cylinder that holds it.
  const Vector3 middle = lerp(start, end, 0.5F);
  const Vector3 along = normalized(end - start);
  const float half = length(end - start) / 2;
  const float size = radius + half * 1e-5F;
  return list_within_reach(spheres, indices, [=](Vector3 point, float reach) {
    const float past = std::abs(dot(point - middle, along)) - half;
    return static_cast<int>(is_longer(cross(point - middle, along), size + reach)) +
               static_cast<int>(past > size + reach) >
           0;
  });
}

std::size_t PlaneCollider::list_near(std::span<const SphereSweep> spheres,
                                     std::span<std::uint32_t> indices) const {
  const Vector3 unit = normalized(normal);
  const float level = dot(position, unit) + 1e-5F * sum_of_sizes(position);
  return list_within_reach(spheres, indices, [=](Vector3 point, float reach) {
    return dot(point, unit) - level > reach;
  });
}

std::size_t BoxCollider::list_near(std::span<const SphereSweep> spheres,
                                   std::span<std::uint32_t> indices) const {
  const Quaternion back = inverse(rotation);
  const Matrix to_box{rotate(back, {1, 0, 0}), rotate(back, {0, 1, 0}), rotate(back, {0, 0, 1})};
  const float rounding = 1e-5F * sum_of_sizes(size);
  const Vector3 half = max(size, -size) / 2 + Vector3{rounding, rounding, rounding};
  return list_within_reach(spheres, indices, [=, middle = center](Vector3 point, float reach) {
    const Vector3 local = transform_direction(to_box, point - middle);
    return std::max({std::abs(local.x) - half.x, std::abs(local.y) - half.y,
                     std::abs(local.z) - half.z}) > reach;
  });
}

void SimplePhysics::find_nearest(const SweepFilter& filter, std::span<const SphereSweep> spheres,
                                 std::span<std::optional<SweepHit>> hits) const {
  particles::Unset<SphereSweep, spheres_at_once> flat;
  for (std::size_t first = 0; first < spheres.size(); first += spheres_at_once) {
    std::span<const SphereSweep> part =
        spheres.subspan(first, std::min(spheres_at_once, spheres.size() - first));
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
  const AttractorField field = *this;  // Which the writes cannot touch.
  for (std::size_t index = 0; index < queries.size(); ++index) {
    const Vector3 offset = field.center - queries[index].position;
    accelerations[index] =
        offset * (field.strength * fading_per_metre(length(offset), field.range));
  }
}

void VortexField::measure(std::span<const ForceQuery> queries,
                          std::span<Vector3> accelerations) const {
  const VortexField field = *this;  // Which the writes cannot touch.
  const Vector3 along = normalized(axis);
  for (std::size_t index = 0; index < queries.size(); ++index) {
    const Vector3 arm = queries[index].position - field.center;
    const Vector3 offset = arm - along * dot(arm, along);
    accelerations[index] = (cross(along, offset) * field.strength - offset * field.pull) *
                           fading_per_metre(length(offset), field.range);
  }
}

}  // namespace kiln
