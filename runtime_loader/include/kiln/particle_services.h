// What a game lends to particle effects: force fields, physics, trigger colliders and lights.
// The game owns each service, and keeps it alive while it is bound. Services are called on the
// thread that steps the world, and must not throw or call the world. What they are passed is in
// world space, and valid only during the call. Each has a form for one particle, which is enough,
// and a form for many, which is the one that Kiln calls.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "kiln/effects.h"
#include "kiln/particle_draw.h"

namespace kiln {

/// A particle in a force field.
struct ForceQuery {
  Vector3 position;   ///< As the step begins.
  Vector3 velocity;   ///< Metres a second.
  float age = 0;      ///< Seconds, as the step ends.
  float seconds = 0;  ///< How much of the step it lives.
};

/// Accelerates the particles of systems that have `ExternalForces`.
class ParticleForceField {
 public:
  /// The acceleration of one particle.
  virtual Vector3 sample(const ForceQuery& query) = 0;
  /// Writes the acceleration of each.
  virtual void sample_all(std::span<const ForceQuery> queries, std::span<Vector3> accelerations) {
    for (std::size_t index = 0; index < queries.size(); ++index) {
      accelerations[index] = sample(queries[index]);
    }
  }

  std::uint32_t layer = 0;  ///< Its bit in an `InfluenceMask`, from 0 to 31.

 protected:
  ~ParticleForceField() = default;
};

/// A particle's sphere, moving in a line.
struct SphereSweep {
  Vector3 from;      ///< Its centre at first.
  Vector3 to;        ///< Its centre at last.
  float radius = 0;  ///< Metres; it may be 0.
};

/// Where a sweep first touches something.
struct SweepHit {
  ParticleCollider* collider = nullptr;  ///< What it touches; physics may leave this null.
  float progress = 0;                    ///< From 0 at `from` to 1 at `to`.
  Vector3 point;                         ///< On the surface.
  Vector3 normal;                        ///< Out of the surface.
};

/// How a sweep meets a trigger's collider.
struct SweepOverlap {
  std::optional<float> first;  ///< The progress at which it first overlaps, if it ever does.
  bool at_end = false;         ///< Whether it overlaps at `to`.
};

/// A volume for a `Trigger` module, or something that the game's physics says was hit.
class ParticleCollider {
 public:
  /// Whether a sphere at rest overlaps it.
  virtual bool overlaps(Vector3 center, float radius) = 0;
  /// The first touch, if any. A sphere that overlaps at `from` has one with no progress.
  virtual std::optional<SweepHit> sweep(const SphereSweep& sphere) = 0;
  /// Writes how each sphere meets it.
  virtual void overlap_all(std::span<const SphereSweep> spheres, std::span<SweepOverlap> found) {
    for (std::size_t index = 0; index < spheres.size(); ++index) {
      const SphereSweep& sphere = spheres[index];
      const std::optional<SweepHit> hit = sweep(sphere);
      found[index] = {hit ? std::optional(hit->progress) : std::nullopt,
                      overlaps(sphere.to, sphere.radius)};
    }
  }
  /// Writes the indices, rising, of the spheres that may touch it, and returns how many there are.
  /// Triggers and `SimplePhysics` ask only about those, so a quick and rough test pays.
  virtual std::size_t shortlist(std::span<const SphereSweep> spheres,
                                std::span<std::uint32_t> indices) {
    for (std::uint32_t index = 0; index < spheres.size(); ++index) {
      indices[index] = index;
    }
    return spheres.size();
  }
  /// Takes the force of a hit, in newtons, if it is dynamic.
  virtual void apply_force(Vector3 /*force*/, Vector3 /*point*/) {}

  std::uint64_t id = 0;     ///< For the game's own use.
  std::uint32_t layer = 0;  ///< Its bit in `CollidesWith`, from 0 to 31.
  bool dynamic = false;     ///< Whether forces move it.

 protected:
  ~ParticleCollider() = default;
};

/// What a `Collision` module asks of the game's physics.
struct SweepFilter {
  /// How exact the answer must be.
  enum class Quality : std::uint8_t {
    high,    ///< Exact.
    medium,  ///< Results may be reused within a voxel.
    low,     ///< They may be reused for longer.
  };
  bool is_2d = false;               ///< Only X and Y count.
  std::uint32_t layers = ~0U;       ///< A bit for each layer that is hit.
  bool dynamic = true;              ///< Whether dynamic colliders are hit.
  bool interior = true;             ///< Whether a sphere whose centre starts in a collider hits it.
  Quality quality = Quality::high;  ///< How exact the answer must be.
  float voxel_size = 0.5F;          ///< Metres.
  std::uint32_t max_shapes = 256;   ///< How many colliders need be considered.
};

/// The force of one hit on a dynamic collider.
struct ColliderPush {
  ParticleCollider* collider = nullptr;  ///< Never null.
  Vector3 force;                         ///< Newtons, along the particle's way.
  Vector3 point;                         ///< Where it was hit.
};

/// Finds what the particles of a `World` collision hit. Kiln works out the bounce.
class ParticlePhysics {
 public:
  /// The nearest hit, if any.
  virtual std::optional<SweepHit> sweep(const SweepFilter& filter, const SphereSweep& sphere) = 0;
  /// Writes the nearest hit of each. `hits` are unset at first.
  virtual void sweep_all(const SweepFilter& filter, std::span<const SphereSweep> spheres,
                         std::span<std::optional<SweepHit>> hits) {
    for (std::size_t index = 0; index < spheres.size(); ++index) {
      hits[index] = sweep(filter, spheres[index]);
    }
  }
  /// Passes each force to its collider.
  virtual void push_all(std::span<const ColliderPush> pushes) {
    for (const ColliderPush& push : pushes) {
      push.collider->apply_force(push.force, push.point);
    }
  }

 protected:
  ~ParticlePhysics() = default;
};

/// One of the game's lights, which a particle keeps for the rest of its life.
class ParticleLightHandle {
 public:
  /// Called after each step.
  virtual void update(const ParticleLight& light) = 0;
  /// The last call that it gets.
  virtual void destroy() = 0;

 protected:
  ~ParticleLightHandle() = default;
};

/// Makes the lights of a `Lights` module.
class ParticleLightTemplate {
 public:
  /// A new light, or null to refuse for this step.
  virtual ParticleLightHandle* create() = 0;
  /// Gives each handle its light.
  virtual void update_all(std::span<ParticleLightHandle* const> handles,
                          std::span<const ParticleLight> lights) {
    for (std::size_t index = 0; index < handles.size(); ++index) {
      handles[index]->update(lights[index]);
    }
  }

  Color color;          ///< The particle's may multiply it.
  float range = 1;      ///< Metres; the module multiplies it.
  float intensity = 1;  ///< The module multiplies it.

 protected:
  ~ParticleLightTemplate() = default;
};

/// The slots of one effect, or the world's defaults, from `Effects::services`. This is a reference.
/// Binding replaces what the slot held, at once; binding nothing empties it. The slot `""` serves
/// the modules that name none. A call that fails changes nothing.
class ParticleServices {
 public:
  /// For an entry of `Influences`; those in `""` are the ones that `InfluenceMask` chooses from.
  Status bind_force_fields(std::string_view slot, std::span<ParticleForceField* const> fields);
  /// The same, for one field.
  Status bind_force_field(std::string_view slot, ParticleForceField* field);
  /// For a collision's `World`.
  Status bind_physics(std::string_view slot, ParticlePhysics* physics);
  /// For an entry of a trigger's `Colliders`.
  Status bind_collider(std::string_view slot, ParticleCollider* collider);
  /// For a `Light`. The lights of the template that it replaces are destroyed.
  Status bind_light(std::string_view slot, ParticleLightTemplate* light);

 private:
  friend class Effects;
  ParticleServices(particles::Simulator& simulator, std::optional<Effect> effect)
      : simulator_(&simulator), effect_(effect) {}

  particles::Simulator* simulator_;
  std::optional<Effect> effect_;
};

}  // namespace kiln
