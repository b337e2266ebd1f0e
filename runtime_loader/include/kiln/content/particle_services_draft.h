// Generated from schema/particle_services.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "kiln/content/particle_services.h"
#include "kiln/content/particle_values.h"
#include "kiln/content/particle_values_draft.h"

namespace kiln::draft {

/// Lets the game's force fields move particles.
struct ParticleExternalForces {
  /// Whether the module is on.
  bool enabled = true;
  /// Multiplies every field.
  kiln::draft::ParticleValue multiplier{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// Which fields apply.
  kiln::content::ParticleForceFilter influence_filter = kiln::content::ParticleForceFilter::layer_mask;
  /// A bit for each layer that applies.
  std::uint32_t influence_mask = 4294967295;
  /// The slots to which the game binds fields.
  std::vector<std::string> influences{};

  static constexpr std::uint32_t block_size = 32;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, multiplier);
    visit_field(16, influence_filter);
    visit_field(20, influence_mask);
    visit_field(24, influences);
  }
};

/// A plane in the space that the particles are simulated in. All that lies behind it is solid.
struct ParticlePlane {
  /// A point on it. Unit: m.
  kiln::Vector3 position{0.0F, 0.0F, 0.0F};
  /// The way that it faces.
  kiln::Vector3 normal{0.0F, 1.0F, 0.0F};
  /// Whether it is in the system's own frame instead, and moves and turns with it.
  bool follow_system = false;

  static constexpr std::uint32_t block_size = 32;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, position);
    visit_field(16, normal);
    visit_field(28, follow_system);
  }
};

/// Bounces particles.
struct ParticleCollision {
  /// Whether the module is on.
  bool enabled = true;
  /// What they collide with.
  kiln::content::ParticleCollisionType type = kiln::content::ParticleCollisionType::planes;
  /// The planes.
  std::vector<kiln::draft::ParticlePlane> planes{};
  /// The share of the speed into the plane that comes back.
  kiln::draft::ParticleValue bounce{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// The share of all speed that a hit takes.
  kiln::draft::ParticleValue dampen{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// The share of the whole lifetime that a hit takes.
  kiln::draft::ParticleValue lifetime_loss{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// A particle that leaves a hit slower than this dies. Unit: m/s.
  float min_kill_speed = 0.0F;
  /// A particle that leaves a hit faster than this dies. Unit: m/s.
  float max_kill_speed = 10000.0F;
  /// A particle's radius is half its size times this.
  float radius_scale = 1.0F;
  /// Whether the game gets an event for each hit.
  bool send_collision_messages = false;
  /// The slot to which the game binds its physics; empty for its usual one.
  std::string world{};
  /// Which physics is asked.
  kiln::content::ParticleCollisionMode mode = kiln::content::ParticleCollisionMode::collision_3d;
  /// A bit for each layer that is hit.
  std::uint32_t collides_with = 4294967295;
  /// Whether colliders that move are hit.
  bool enable_dynamic_colliders = true;
  /// Whether a particle that starts inside a collider hits it.
  bool enable_interior_collisions = true;
  /// How exact the game is asked to be.
  kiln::content::ParticleCollisionQuality quality = kiln::content::ParticleCollisionQuality::high;
  /// The cell within which the game may reuse a result. Unit: m.
  float voxel_size = 0.5F;
  /// How many colliders the game need consider.
  std::uint32_t max_collision_shapes = 256;
  /// The force of a hit on the collider. Unit: N.
  float collider_force = 0.0F;
  /// Whether a glancing hit pushes less.
  bool multiply_collider_force_by_collision_angle = true;
  /// Whether the force is times the speed.
  bool multiply_collider_force_by_particle_speed = false;
  /// Whether the force is times the size.
  bool multiply_collider_force_by_particle_size = false;

  static constexpr std::uint32_t block_size = 112;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, type);
    visit_field(12, planes);
    visit_field(20, bounce);
    visit_field(28, dampen);
    visit_field(36, lifetime_loss);
    visit_field(44, min_kill_speed);
    visit_field(48, max_kill_speed);
    visit_field(52, radius_scale);
    visit_field(56, send_collision_messages);
    visit_field(60, world);
    visit_field(68, mode);
    visit_field(72, collides_with);
    visit_field(76, enable_dynamic_colliders);
    visit_field(80, enable_interior_collisions);
    visit_field(84, quality);
    visit_field(88, voxel_size);
    visit_field(92, max_collision_shapes);
    visit_field(96, collider_force);
    visit_field(100, multiply_collider_force_by_collision_angle);
    visit_field(104, multiply_collider_force_by_particle_speed);
    visit_field(108, multiply_collider_force_by_particle_size);
  }
};

/// Notices particles in the union of some of the game's colliders.
struct ParticleTrigger {
  /// Whether the module is on.
  bool enabled = true;
  /// The slots to which the game binds colliders.
  std::vector<std::string> colliders{};
  /// At each step within them.
  kiln::content::ParticleOverlapAction inside = kiln::content::ParticleOverlapAction::kill;
  /// At each step outside them.
  kiln::content::ParticleOverlapAction outside = kiln::content::ParticleOverlapAction::ignore;
  /// At the step that enters them.
  kiln::content::ParticleOverlapAction enter = kiln::content::ParticleOverlapAction::ignore;
  /// At the step that leaves them.
  kiln::content::ParticleOverlapAction exit = kiln::content::ParticleOverlapAction::ignore;
  /// A particle's radius is half its size times this.
  float radius_scale = 1.0F;

  static constexpr std::uint32_t block_size = 36;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, colliders);
    visit_field(16, inside);
    visit_field(20, outside);
    visit_field(24, enter);
    visit_field(28, exit);
    visit_field(32, radius_scale);
  }
};

/// Gives some particles a light.
struct ParticleLights {
  /// Whether the module is on.
  bool enabled = true;
  /// The slot to which the game binds its template; empty for a white light of range 1.
  std::string light{};
  /// The share of particles that have one.
  float ratio = 1.0F;
  /// Whether they are chosen by chance, or at even intervals.
  bool use_random_distribution = true;
  /// Whether the particle's colour multiplies the light's.
  bool use_particle_color = true;
  /// Whether the particle's size multiplies the range.
  bool size_affects_range = true;
  /// Whether the particle's alpha multiplies the intensity.
  bool alpha_affects_intensity = true;
  /// Multiplies the range.
  kiln::draft::ParticleValue range{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// Multiplies the intensity.
  kiln::draft::ParticleValue intensity{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// The most lights at once.
  std::uint32_t max_lights = 20;

  static constexpr std::uint32_t block_size = 56;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, light);
    visit_field(16, ratio);
    visit_field(20, use_random_distribution);
    visit_field(24, use_particle_color);
    visit_field(28, size_affects_range);
    visit_field(32, alpha_affects_intensity);
    visit_field(36, range);
    visit_field(44, intensity);
    visit_field(52, max_lights);
  }
};

}  // namespace kiln::draft
// NOLINTEND
