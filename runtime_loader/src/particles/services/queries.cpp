#include "particles/services/queries.h"

#include "particles/services/instance_services.h"
#include "particles/services/layers.h"

namespace kiln::particles {
namespace {

bool is_usable(Vector3 vector) {
  return dot(vector, vector) <= largest_answer * largest_answer;
}

/// How far off a surface a particle is left, so that rounding does not put it back in.
float skin_at(Vector3 point) {
  return 1e-4F + 1e-6F * length(point);
}

/// Fits a game's hit to its sweep. False if it cannot be used.
bool tidy(SweepHit& hit, const SphereSweep& sphere, bool is_2d) {
  if (!std::isfinite(hit.progress)) {
    return false;
  }
  hit.progress = std::clamp(hit.progress, 0.0F, 1.0F);
  if (is_2d) {
    hit.point.z = lerp(sphere.from, sphere.to, hit.progress).z;
    hit.normal.z = 0;
  }
  hit.normal = normalized(hit.normal, {});
  return is_usable(hit.point) && hit.normal != Vector3{};
}

Vector3 force_of(const Collision& module, Vector3 velocity, Vector3 normal, float size) {
  const Vector3 way = normalized(velocity, -normal);
  return way * (module.force * (module.force_by_angle ? std::abs(dot(way, normal)) : 1) *
                (module.force_by_speed ? length(velocity) : 1) * (module.force_by_size ? size : 1));
}

}  // namespace

Sweeps::Sweeps(const Batch& batch, const Paths& paths)
    : batch_(batch), paths_(paths), services_(*batch.setting.services), count_(batch.count) {}

bool Sweeps::run_round() {
  const bool is_first = !std::exchange(has_run_, true);
  if (!is_first) {
    ask_again();
  }
  if (services_.physics == nullptr || count_ == 0) {
    return false;
  }
  const std::size_t asked = std::exchange(count_, 0);
  std::uninitialized_default_construct_n(hits_.data(), asked);
  services_.physics->sweep_all(services_.filter, spheres_.first(asked), hits_.first(asked));
  for (std::size_t query = 0; query < asked; ++query) {
    const std::size_t at = is_first ? query : particles_[query];
    std::optional<SweepHit>& hit = hits_[query];
    if (hit && tidy(*hit, spheres_[query], services_.filter.is_2d)) {
      meet(at, spheres_[query], *hit);
      particles_[count_++] = static_cast<std::uint16_t>(at);
      continue;
    }
    if (hit) {
      services_.owner->blame(services_.index,
                             "the physics gave a hit that is not finite or has no normal");
    }
    paths_.seconds[at] = -1;
  }
  if (push_count_ > 0) {
    services_.physics->push_all(pushes_.first(std::exchange(push_count_, 0)));
  }
  return count_ > 0;
}

void Sweeps::ask_again() {
  const VectorRows position = batch_.vectors(stream::position);
  for (const std::uint16_t at : particles_.first(std::exchange(count_, 0))) {
    paths_.normal.set(at, {});
    if (paths_.seconds[at] >= 0) {
      particles_[count_] = at;
      spheres_[count_++] = {batch_.point_in_world(paths_.from[at]),
                            batch_.point_in_world(position[at]),
                            paths_.size[at] * batch_.system.collision.radius_per_size};
    }
  }
}

void Sweeps::meet(std::size_t at, const SphereSweep& sphere, const SweepHit& hit) {
  const Matrix& to_pool = batch_.setting.world_to_pool;
  const float since = paths_.seconds[at] * (1 - hit.progress);
  const Vector3 contact = hit.point + hit.normal * (sphere.radius + skin_at(hit.point));
  const Vector3 velocity = batch_.velocity_in_world(at);
  const bool lives = batch_.row(stream::age)[at] - since < batch_.row(stream::lifetime)[at];
  paths_.from.set(at, transform_point(to_pool, contact));
  paths_.seconds[at] = lives ? since : -1;
  if (!lives) {
    return;
  }
  if (dot(velocity, hit.normal) < 0) {
    paths_.normal.set(at, transform_normal(to_pool, hit.normal));
    report(at, hit, velocity);
    return;
  }
  // It began inside, or noise carried it in: it is put outside, and slides on from there.
  const Vector3 rest = (sphere.to - sphere.from) * (1 - hit.progress);
  const Vector3 end = contact + rest - hit.normal * std::min(dot(rest, hit.normal), 0.0F);
  batch_.vectors(stream::position).set(at, transform_point(to_pool, end));
}

void Sweeps::report(std::size_t at, const SweepHit& hit, Vector3 velocity) {
  const Collision& module = batch_.system.collision;
  if (module.sends_messages) {
    services_.owner->note({.system = services_.index,
                           .particle = batch_.id(at),
                           .collider = hit.collider,
                           .position = hit.point,
                           .velocity = velocity,
                           .normal = hit.normal});
  }
  if (module.force > 0 && hit.collider != nullptr && hit.collider->dynamic &&
      services_.owner->live) {
    pushes_[push_count_++] = {hit.collider, force_of(module, velocity, hit.normal, paths_.size[at]),
                              hit.point};
  }
}

Vector3 transform_normal(const Matrix& matrix, Vector3 normal) {
  const Matrix cofactors{cross(matrix.y, matrix.z), cross(matrix.z, matrix.x),
                         cross(matrix.x, matrix.y)};
  const float mirror = determinant(matrix) < 0 ? -1 : 1;
  return normalized(transform_direction(cofactors, normal), normal) * mirror;
}

ParticleForceField* next_field(const Batch& batch, std::size_t& next) {
  const SystemServices& services = *batch.setting.services;
  while (next < services.fields.size()) {
    const AppliedField& applied = services.fields[next++];
    if (applied.listed || is_on(services.field_layers, applied.field->layer)) {
      return applied.field;
    }
  }
  return nullptr;
}

void blame_field(const Batch& batch) {
  const SystemServices& services = *batch.setting.services;
  services.owner->blame(services.index,
                        "a force field gave an acceleration that is not finite or passes 1e12");
}

void report_plane_hit(const Batch& batch, std::size_t at, std::uint32_t plane, Vector3 point,
                      Vector3 normal) {
  const SystemServices& services = *batch.setting.services;
  services.owner->note({.system = services.index,
                        .particle = batch.id(at),
                        .plane = plane,
                        .position = batch.point_in_world(point),
                        .velocity = batch.velocity_in_world(at),
                        .normal = transform_normal(batch.setting.pool_to_world, normal)});
}

}  // namespace kiln::particles
