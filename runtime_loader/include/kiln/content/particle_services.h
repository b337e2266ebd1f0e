// Generated from schema/particle_services.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include "kiln/content/particle_values.h"
#include "kiln/view.h"

namespace kiln::content {

enum class ParticleForceFilter : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleForceFilter;
class ParticleExternalForces;
enum class ParticleCollisionType : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleCollisionType;
enum class ParticleCollisionMode : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleCollisionMode;
enum class ParticleCollisionQuality : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleCollisionQuality;
class ParticlePlane;
class ParticleCollision;
enum class ParticleOverlapAction : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleOverlapAction;
class ParticleTrigger;
class ParticleLights;

/// Which force fields apply.
enum class ParticleForceFilter : std::uint32_t {
  /// Those of the world that are on the mask's layers.
  layer_mask = 0,
  /// Those that are listed.
  list = 1,
  /// Both.
  layer_mask_and_list = 2,
};

/// Lets the game's force fields move particles.
class ParticleExternalForces : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// Multiplies every field.
  kiln::content::ParticleValue multiplier() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 8); }
  /// Which fields apply.
  kiln::content::ParticleForceFilter influence_filter() const { return read_field<kiln::content::ParticleForceFilter>(layout_type, 0, 16); }
  /// A bit for each layer that applies.
  std::uint32_t influence_mask() const { return read_field<std::uint32_t>(layout_type, 0, 20); }
  /// The slots to which the game binds fields.
  kiln::List<std::string_view> influences() const { return read_field<kiln::List<std::string_view>>(layout_type, 0, 24); }
};

/// What particles collide with.
enum class ParticleCollisionType : std::uint32_t {
  /// The planes that the module lists.
  planes = 0,
  /// The game's own physics.
  world = 1,
};

/// Which of the game's physics is asked.
enum class ParticleCollisionMode : std::uint32_t {
  /// The one in space.
  collision_3d = 0,
  /// The one in the XY plane.
  collision_2d = 1,
};

/// How exact the game is asked to be.
enum class ParticleCollisionQuality : std::uint32_t {
  /// Exact.
  high = 0,
  /// It may reuse results.
  medium = 1,
  /// It may reuse results for longer.
  low = 2,
};

/// A plane in the space that the particles are simulated in. All that lies behind it is solid.
class ParticlePlane : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// A point on it. Unit: m.
  kiln::Vector3 position() const { return read_field<kiln::Vector3>(layout_type, 0, 4); }
  /// The way that it faces.
  kiln::Vector3 normal() const { return read_field<kiln::Vector3>(layout_type, 0, 16); }
  /// Whether it is in the system's own frame instead, and moves and turns with it.
  bool follow_system() const { return read_field<bool>(layout_type, 0, 28); }
};

/// Bounces particles.
class ParticleCollision : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// What they collide with.
  kiln::content::ParticleCollisionType type() const { return read_field<kiln::content::ParticleCollisionType>(layout_type, 0, 8); }
  /// The planes.
  kiln::List<kiln::content::ParticlePlane> planes() const { return read_field<kiln::List<kiln::content::ParticlePlane>>(layout_type, 0, 12); }
  /// The share of the speed into the plane that comes back.
  kiln::content::ParticleValue bounce() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 20); }
  /// The share of all speed that a hit takes.
  kiln::content::ParticleValue dampen() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 28); }
  /// The share of the whole lifetime that a hit takes.
  kiln::content::ParticleValue lifetime_loss() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 36); }
  /// A particle that leaves a hit slower than this dies. Unit: m/s.
  float min_kill_speed() const { return read_field<float>(layout_type, 0, 44); }
  /// A particle that leaves a hit faster than this dies. Unit: m/s.
  float max_kill_speed() const { return read_field<float>(layout_type, 0, 48); }
  /// A particle's radius is half its size times this.
  float radius_scale() const { return read_field<float>(layout_type, 0, 52); }
  /// Whether the game gets an event for each hit.
  bool send_collision_messages() const { return read_field<bool>(layout_type, 0, 56); }
  /// The slot to which the game binds its physics; empty for its usual one.
  std::string_view world() const { return read_field<std::string_view>(layout_type, 0, 60); }
  /// Which physics is asked.
  kiln::content::ParticleCollisionMode mode() const { return read_field<kiln::content::ParticleCollisionMode>(layout_type, 0, 68); }
  /// A bit for each layer that is hit.
  std::uint32_t collides_with() const { return read_field<std::uint32_t>(layout_type, 0, 72); }
  /// Whether colliders that move are hit.
  bool enable_dynamic_colliders() const { return read_field<bool>(layout_type, 0, 76); }
  /// Whether a particle that starts inside a collider hits it.
  bool enable_interior_collisions() const { return read_field<bool>(layout_type, 0, 80); }
  /// How exact the game is asked to be.
  kiln::content::ParticleCollisionQuality quality() const { return read_field<kiln::content::ParticleCollisionQuality>(layout_type, 0, 84); }
  /// The cell within which the game may reuse a result. Unit: m.
  float voxel_size() const { return read_field<float>(layout_type, 0, 88); }
  /// How many colliders the game need consider.
  std::uint32_t max_collision_shapes() const { return read_field<std::uint32_t>(layout_type, 0, 92); }
  /// The force of a hit on the collider. Unit: N.
  float collider_force() const { return read_field<float>(layout_type, 0, 96); }
  /// Whether a glancing hit pushes less.
  bool multiply_collider_force_by_collision_angle() const { return read_field<bool>(layout_type, 0, 100); }
  /// Whether the force is times the speed.
  bool multiply_collider_force_by_particle_speed() const { return read_field<bool>(layout_type, 0, 104); }
  /// Whether the force is times the size.
  bool multiply_collider_force_by_particle_size() const { return read_field<bool>(layout_type, 0, 108); }
};

/// What becomes of a particle that meets a condition.
enum class ParticleOverlapAction : std::uint32_t {
  /// Nothing.
  ignore = 0,
  /// It dies, and sets off Trigger sub-emitters.
  kill = 1,
  /// The game gets an event, and it sets off Trigger sub-emitters.
  callback = 2,
};

/// Notices particles in the union of some of the game's colliders.
class ParticleTrigger : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// The slots to which the game binds colliders.
  kiln::List<std::string_view> colliders() const { return read_field<kiln::List<std::string_view>>(layout_type, 0, 8); }
  /// At each step within them.
  kiln::content::ParticleOverlapAction inside() const { return read_field<kiln::content::ParticleOverlapAction>(layout_type, 0, 16); }
  /// At each step outside them.
  kiln::content::ParticleOverlapAction outside() const { return read_field<kiln::content::ParticleOverlapAction>(layout_type, 0, 20); }
  /// At the step that enters them.
  kiln::content::ParticleOverlapAction enter() const { return read_field<kiln::content::ParticleOverlapAction>(layout_type, 0, 24); }
  /// At the step that leaves them.
  kiln::content::ParticleOverlapAction exit() const { return read_field<kiln::content::ParticleOverlapAction>(layout_type, 0, 28); }
  /// A particle's radius is half its size times this.
  float radius_scale() const { return read_field<float>(layout_type, 0, 32); }
};

/// Gives some particles a light.
class ParticleLights : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// The slot to which the game binds its template; empty for a white light of range 1.
  std::string_view light() const { return read_field<std::string_view>(layout_type, 0, 8); }
  /// The share of particles that have one.
  float ratio() const { return read_field<float>(layout_type, 0, 16); }
  /// Whether they are chosen by chance, or at even intervals.
  bool use_random_distribution() const { return read_field<bool>(layout_type, 0, 20); }
  /// Whether the particle's colour multiplies the light's.
  bool use_particle_color() const { return read_field<bool>(layout_type, 0, 24); }
  /// Whether the particle's size multiplies the range.
  bool size_affects_range() const { return read_field<bool>(layout_type, 0, 28); }
  /// Whether the particle's alpha multiplies the intensity.
  bool alpha_affects_intensity() const { return read_field<bool>(layout_type, 0, 32); }
  /// Multiplies the range.
  kiln::content::ParticleValue range() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 36); }
  /// Multiplies the intensity.
  kiln::content::ParticleValue intensity() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 44); }
  /// The most lights at once.
  std::uint32_t max_lights() const { return read_field<std::uint32_t>(layout_type, 0, 52); }
};

}  // namespace kiln::content
// NOLINTEND
