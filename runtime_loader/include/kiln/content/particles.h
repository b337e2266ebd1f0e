// Generated from schema/particles.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include "kiln/content/particle_look.h"
#include "kiln/content/particle_motion.h"
#include "kiln/content/particle_services.h"
#include "kiln/content/particle_shape.h"
#include "kiln/content/particle_strips.h"
#include "kiln/content/particle_values.h"
#include "kiln/view.h"

namespace kiln::content {

class BakedParticle;
class GameDataParticle;
class ParticleSystem;
enum class ParticleSpace : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleSpace;
enum class ParticleScalingMode : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleScalingMode;
enum class ParticleRingBuffer : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleRingBuffer;
enum class ParticleStopAction : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleStopAction;
class ParticleParameter;
class ParticleMultipliers;
enum class ParticleCullingMode : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleCullingMode;
class ParticleCulling;
class ParticleEmission;
class ParticleBurst;
enum class ParticleSubEmitterType : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleSubEmitterType;
enum class ParticleInherited : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleInherited;
class ParticleSubEmitter;

/// What a particle does at the end of its life.
enum class ParticleRingBuffer : std::uint32_t {
  /// It dies.
  disabled = 0,
  /// It stays as it is until a birth needs its place.
  pause_until_replaced = 1,
  /// Its age loops until a birth needs its place.
  loop_until_replaced = 2,
};

/// The frame in which particles move.
enum class ParticleSpace : std::uint32_t {
  /// They move, turn and scale with the emitter.
  local = 0,
  /// They are left behind by it.
  world = 1,
  /// They move with a frame that the game gives.
  custom = 2,
};

/// How scale applies to a system.
enum class ParticleScalingMode : std::uint32_t {
  /// Every scale above it applies to its shape, speed and size.
  hierarchy = 0,
  /// Only the system's own scale applies.
  local = 1,
  /// Every scale applies, but only to where particles are born.
  shape = 2,
};

/// What a system does when it has drained.
enum class ParticleStopAction : std::uint32_t {
  /// Nothing.
  none = 0,
  /// The game gets a `stopped` event.
  callback = 1,
  /// It and its descendants are turned off until the effect is restarted, and the game gets the event.
  disable = 2,
  /// It and its descendants are removed until the effect is restarted, and the game gets the event.
  destroy = 3,
};

/// For each value of a system, the parameter that multiplies it.
class ParticleMultipliers : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Multiplies rates and bursts.
  std::optional<std::string_view> emission() const { return read_field<std::optional<std::string_view>>(layout_type, 0, 4); }
  /// Multiplies the lifetime of new particles.
  std::optional<std::string_view> start_lifetime() const { return read_field<std::optional<std::string_view>>(layout_type, 0, 8); }
  /// Multiplies the speed of new particles.
  std::optional<std::string_view> start_speed() const { return read_field<std::optional<std::string_view>>(layout_type, 0, 12); }
  /// Multiplies gravity.
  std::optional<std::string_view> gravity() const { return read_field<std::optional<std::string_view>>(layout_type, 0, 16); }
  /// Multiplies the size of all particles.
  std::optional<std::string_view> size() const { return read_field<std::optional<std::string_view>>(layout_type, 0, 20); }
  /// Multiplies the alpha of all particles.
  std::optional<std::string_view> alpha() const { return read_field<std::optional<std::string_view>>(layout_type, 0, 24); }
};

/// Births at one moment of each cycle.
class ParticleBurst : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// When in the cycle it first fires.
  float time() const { return read_field<float>(layout_type, 0, 4); }
  /// How many are born.
  kiln::content::ParticleValue count() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 8); }
  /// How often it fires in a cycle; 0 repeats it to the end.
  std::uint32_t cycles() const { return read_field<std::uint32_t>(layout_type, 0, 16); }
  /// The time between firings.
  float interval() const { return read_field<float>(layout_type, 0, 20); }
  /// The chance that a firing happens at all.
  float probability() const { return read_field<float>(layout_type, 0, 24); }
};

/// When particles are born. Curves run over the cycle.
class ParticleEmission : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// Births a second.
  kiln::content::ParticleValue rate_over_time() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 8); }
  /// Births a metre that the emitter moves.
  kiln::content::ParticleValue rate_over_distance() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 16); }
  /// Many births at once.
  kiln::List<kiln::content::ParticleBurst> bursts() const { return read_field<kiln::List<kiln::content::ParticleBurst>>(layout_type, 0, 24); }
};

/// What sets off a sub-emitter.
enum class ParticleSubEmitterType : std::uint32_t {
  /// Each particle runs the other system's whole emission for as long as it lives.
  birth = 0,
  /// Each hit fires the other system's bursts.
  collision = 1,
  /// Each death fires the other system's bursts.
  death = 2,
  /// Each action of the Trigger module fires the other system's bursts.
  trigger = 3,
  /// The game fires the other system's bursts.
  manual = 4,
};

/// What a child takes from its parent particle.
enum class ParticleInherited : std::uint32_t {
  /// Multiplies its colour.
  color = 1U << 0,
  /// Multiplies its size.
  size = 1U << 1,
  /// Adds to its rotation.
  rotation = 1U << 2,
  /// Multiplies its lifetime by the parent's remaining life.
  lifetime = 1U << 3,
  /// Its system's duration becomes the parent's lifetime.
  duration = 1U << 4,
};

/// Another system that emits from this one's particles, and never by itself.
class ParticleSubEmitter : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// What sets it off.
  kiln::content::ParticleSubEmitterType type() const { return read_field<kiln::content::ParticleSubEmitterType>(layout_type, 0, 4); }
  /// The name of a system of this effect, or null for an empty slot.
  std::optional<std::string_view> system() const { return read_field<std::optional<std::string_view>>(layout_type, 0, 8); }
  /// The chance that it is set off.
  float emit_probability() const { return read_field<float>(layout_type, 0, 12); }
  /// What its particles take from their parent.
  kiln::content::ParticleInherited properties() const { return read_field<kiln::content::ParticleInherited>(layout_type, 0, 16); }
};

/// One emitter and its particles. A module is on when it is written.
class ParticleSystem : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The system that this one is placed under.
  std::optional<std::string_view> parent() const { return read_field<std::optional<std::string_view>>(layout_type, 0, 4); }
  /// Where it is within its parent or the effect. Unit: m.
  kiln::Vector3 position() const { return read_field<kiln::Vector3>(layout_type, 0, 8); }
  /// How it is turned: about X, then Y, then Z. Unit: degrees.
  kiln::Vector3 rotation() const { return read_field<kiln::Vector3>(layout_type, 0, 20); }
  /// Scales its shape and the speed and size of its particles.
  kiln::Vector3 scale() const { return read_field<kiln::Vector3>(layout_type, 0, 32); }
  /// How long one cycle of emission lasts.
  float duration() const { return read_field<float>(layout_type, 0, 44); }
  /// Whether the cycle repeats until the effect is stopped.
  bool loop() const { return read_field<bool>(layout_type, 0, 48); }
  /// Whether a looping system starts as if it had long been playing.
  bool prewarm() const { return read_field<bool>(layout_type, 0, 52); }
  /// The wait before the first cycle. A prewarmed system does not wait. Unit: s.
  kiln::content::ParticleValue start_delay() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 56); }
  /// Emission pauses while this many are alive.
  std::uint32_t max_particles() const { return read_field<std::uint32_t>(layout_type, 0, 64); }
  /// Whether particles stay until newer ones replace them.
  kiln::content::ParticleRingBuffer ring_buffer_mode() const { return read_field<kiln::content::ParticleRingBuffer>(layout_type, 0, 68); }
  /// The shares of the lifetime between which age loops.
  kiln::Vector2 ring_buffer_loop_range() const { return read_field<kiln::Vector2>(layout_type, 0, 72); }
  /// Whether particles follow the emitter after their birth.
  kiln::content::ParticleSpace simulation_space() const { return read_field<kiln::content::ParticleSpace>(layout_type, 0, 80); }
  /// The name under which the game gives the frame.
  std::string_view custom_simulation_space() const { return read_field<std::string_view>(layout_type, 0, 84); }
  /// Multiplies the passing of time.
  float simulation_speed() const { return read_field<float>(layout_type, 0, 92); }
  /// Which scales apply, and to what.
  kiln::content::ParticleScalingMode scaling_mode() const { return read_field<kiln::content::ParticleScalingMode>(layout_type, 0, 96); }
  /// Whether it starts with its effect. Otherwise the game starts it.
  bool play_on_awake() const { return read_field<bool>(layout_type, 0, 100); }
  /// Whether only the game starts it, and never as a child of another.
  bool timeline_controlled() const { return read_field<bool>(layout_type, 0, 104); }
  /// Makes it play the same every time, whatever the seed of its effect.
  std::optional<std::uint32_t> random_seed() const { return read_field<std::optional<std::uint32_t>>(layout_type, 0, 108); }
  /// What happens once it and its descendants have drained.
  kiln::content::ParticleStopAction stop_action() const { return read_field<kiln::content::ParticleStopAction>(layout_type, 0, 112); }
  /// How long a particle lives. Unit: s.
  kiln::content::ParticleValue start_lifetime() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 116); }
  /// A particle's speed along the direction that the shape gives it. Unit: m/s.
  kiln::content::ParticleValue start_speed() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 124); }
  /// A particle's width. Unit: m.
  kiln::content::ParticleValue start_size() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 132); }
  /// Whether each axis has a size of its own.
  bool start_size_3d() const { return read_field<bool>(layout_type, 0, 140); }
  /// A particle's size along X. Unit: m.
  kiln::content::ParticleValue start_size_x() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 144); }
  /// A particle's size along Y. Unit: m.
  kiln::content::ParticleValue start_size_y() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 152); }
  /// A particle's size along Z. Unit: m.
  kiln::content::ParticleValue start_size_z() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 160); }
  /// How a particle is turned about the axis that faces the viewer. Unit: degrees.
  kiln::content::ParticleValue start_rotation() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 168); }
  /// Whether a particle is turned about all three axes.
  bool start_rotation_3d() const { return read_field<bool>(layout_type, 0, 176); }
  /// How a particle is turned about X. Unit: degrees.
  kiln::content::ParticleValue start_rotation_x() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 180); }
  /// How a particle is turned about Y. Unit: degrees.
  kiln::content::ParticleValue start_rotation_y() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 188); }
  /// How a particle is turned about Z. Unit: degrees.
  kiln::content::ParticleValue start_rotation_z() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 196); }
  /// The share of particles that turn the other way.
  float flip_rotation() const { return read_field<float>(layout_type, 0, 204); }
  /// A particle's colour.
  kiln::content::ParticleColor start_color() const { return read_field<kiln::content::ParticleColor>(layout_type, 0, 208); }
  /// Multiplies (0, -9.81, 0) in the world. A curve runs over the cycle.
  kiln::content::ParticleValue gravity_modifier() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 216); }
  /// The effect's parameters that multiply its values.
  std::optional<kiln::content::ParticleMultipliers> multipliers() const { return read_field<std::optional<kiln::content::ParticleMultipliers>>(layout_type, 0, 224); }
  /// When particles are born.
  std::optional<kiln::content::ParticleEmission> emission() const { return read_field<std::optional<kiln::content::ParticleEmission>>(layout_type, 0, 228); }
  /// Where particles are born. Without it they leave the origin along +Y.
  std::optional<kiln::content::ParticleShape> shape() const { return read_field<std::optional<kiln::content::ParticleShape>>(layout_type, 0, 232); }
  /// Makes each particle a strip between two points.
  std::optional<kiln::content::ParticleBeam> beam() const { return read_field<std::optional<kiln::content::ParticleBeam>>(layout_type, 0, 236); }
  /// Adds to velocity for as long as it applies.
  std::optional<kiln::content::ParticleVelocityOverLifetime> velocity_over_lifetime() const { return read_field<std::optional<kiln::content::ParticleVelocityOverLifetime>>(layout_type, 0, 240); }
  /// Slows particles.
  std::optional<kiln::content::ParticleLimitVelocity> limit_velocity_over_lifetime() const { return read_field<std::optional<kiln::content::ParticleLimitVelocity>>(layout_type, 0, 244); }
  /// Gives particles the velocity of their emitter.
  std::optional<kiln::content::ParticleInheritVelocity> inherit_velocity() const { return read_field<std::optional<kiln::content::ParticleInheritVelocity>>(layout_type, 0, 248); }
  /// Changes lifetime with the speed of the emitter.
  std::optional<kiln::content::ParticleLifetimeByEmitterSpeed> lifetime_by_emitter_speed() const { return read_field<std::optional<kiln::content::ParticleLifetimeByEmitterSpeed>>(layout_type, 0, 252); }
  /// Accelerates particles.
  std::optional<kiln::content::ParticleForceOverLifetime> force_over_lifetime() const { return read_field<std::optional<kiln::content::ParticleForceOverLifetime>>(layout_type, 0, 256); }
  /// Changes size with age.
  std::optional<kiln::content::ParticleSizeOverLifetime> size_over_lifetime() const { return read_field<std::optional<kiln::content::ParticleSizeOverLifetime>>(layout_type, 0, 260); }
  /// Changes size with speed.
  std::optional<kiln::content::ParticleSizeBySpeed> size_by_speed() const { return read_field<std::optional<kiln::content::ParticleSizeBySpeed>>(layout_type, 0, 264); }
  /// Changes colour with age.
  std::optional<kiln::content::ParticleColorOverLifetime> color_over_lifetime() const { return read_field<std::optional<kiln::content::ParticleColorOverLifetime>>(layout_type, 0, 268); }
  /// Changes colour with speed.
  std::optional<kiln::content::ParticleColorBySpeed> color_by_speed() const { return read_field<std::optional<kiln::content::ParticleColorBySpeed>>(layout_type, 0, 272); }
  /// Spins particles.
  std::optional<kiln::content::ParticleRotationOverLifetime> rotation_over_lifetime() const { return read_field<std::optional<kiln::content::ParticleRotationOverLifetime>>(layout_type, 0, 276); }
  /// Spins particles by their speed.
  std::optional<kiln::content::ParticleRotationBySpeed> rotation_by_speed() const { return read_field<std::optional<kiln::content::ParticleRotationBySpeed>>(layout_type, 0, 280); }
  /// Lets the game's force fields move particles.
  std::optional<kiln::content::ParticleExternalForces> external_forces() const { return read_field<std::optional<kiln::content::ParticleExternalForces>>(layout_type, 0, 284); }
  /// Stirs particles.
  std::optional<kiln::content::ParticleNoise> noise() const { return read_field<std::optional<kiln::content::ParticleNoise>>(layout_type, 0, 288); }
  /// Bounces particles.
  std::optional<kiln::content::ParticleCollision> collision() const { return read_field<std::optional<kiln::content::ParticleCollision>>(layout_type, 0, 292); }
  /// Notices particles in the game's colliders.
  std::optional<kiln::content::ParticleTrigger> trigger() const { return read_field<std::optional<kiln::content::ParticleTrigger>>(layout_type, 0, 296); }
  /// Other systems that this one's particles set off.
  kiln::List<kiln::content::ParticleSubEmitter> sub_emitters() const { return read_field<kiln::List<kiln::content::ParticleSubEmitter>>(layout_type, 0, 300); }
  /// Shows one tile of the texture at a time.
  std::optional<kiln::content::ParticleTextureSheet> texture_sheet_animation() const { return read_field<std::optional<kiln::content::ParticleTextureSheet>>(layout_type, 0, 308); }
  /// Gives particles lights.
  std::optional<kiln::content::ParticleLights> lights() const { return read_field<std::optional<kiln::content::ParticleLights>>(layout_type, 0, 312); }
  /// Draws strips behind or between particles.
  std::optional<kiln::content::ParticleTrails> trails() const { return read_field<std::optional<kiln::content::ParticleTrails>>(layout_type, 0, 316); }
  /// Numbers for the game's shaders.
  std::optional<kiln::content::ParticleCustomData> custom_data() const { return read_field<std::optional<kiln::content::ParticleCustomData>>(layout_type, 0, 320); }
  /// How particles are drawn. It is on unless it is turned off.
  std::optional<kiln::content::ParticleRenderer> renderer() const { return read_field<std::optional<kiln::content::ParticleRenderer>>(layout_type, 0, 324); }
};

/// A number that the game sets on each playing copy of an effect.
class ParticleParameter : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Its value until it is set.
  float default_() const { return read_field<float>(layout_type, 0, 4); }
  /// Less than this counts as this.
  float (min)() const { return read_field<float>(layout_type, 0, 8); }
  /// More than this counts as this.
  float (max)() const { return read_field<float>(layout_type, 0, 12); }
};

/// What an effect does while no view shows it.
enum class ParticleCullingMode : std::uint32_t {
  /// It pauses if it loops, and otherwise plays on.
  automatic = 0,
  /// It pauses.
  pause = 1,
  /// It pauses, and makes up the time when it is seen again.
  pause_and_catchup = 2,
  /// It plays on.
  always_simulate = 3,
};

/// How an effect gives way. None of it applies until the game gives a view or a budget.
class ParticleCulling : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// What it does while no view shows it.
  kiln::content::ParticleCullingMode mode() const { return read_field<kiln::content::ParticleCullingMode>(layout_type, 0, 4); }
  /// How far from the effect its particles reach. Unset, it is measured. Unit: m.
  std::optional<float> radius() const { return read_field<std::optional<float>>(layout_type, 0, 8); }
  /// Beyond this distance emission falls, to nothing at `MaxDistance`. Unit: m.
  std::optional<float> thin_distance() const { return read_field<std::optional<float>>(layout_type, 0, 12); }
  /// Beyond this distance it counts as off screen. Unit: m.
  std::optional<float> max_distance() const { return read_field<std::optional<float>>(layout_type, 0, 16); }
  /// Over the budget, effects of the lowest priority stop emitting first.
  std::int32_t priority() const { return read_field<std::int32_t>(layout_type, 0, 20); }
};

/// A particle effect, made of one or more systems that play together.
class GameDataParticle : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The systems by name.
  kiln::Map<kiln::content::ParticleSystem> systems() const { return read_field<kiln::Map<kiln::content::ParticleSystem>>(layout_type, 0, 4); }
  /// Scales the effect wherever it plays.
  float asset_layer_scale() const { return read_field<float>(layout_type, 0, 12); }
  /// The radius that the effect was made to cover; an actor's AutoScale uses it. Unit: m.
  std::optional<float> radius() const { return read_field<std::optional<float>>(layout_type, 0, 16); }
  /// The box that the effect was made to fill; an actor's AutoScale uses it. Unit: m.
  std::optional<kiln::Vector3> volume() const { return read_field<std::optional<kiln::Vector3>>(layout_type, 0, 20); }
  /// Numbers that the game sets by name. A system uses them in its `Multipliers`.
  kiln::Map<kiln::content::ParticleParameter> parameters() const { return read_field<kiln::Map<kiln::content::ParticleParameter>>(layout_type, 0, 24); }
  /// What it does when far away, off screen or over the budget of the world.
  kiln::content::ParticleCulling culling() const { return read_field<kiln::content::ParticleCulling>(layout_type, 0, 32); }
  /// The systems as the simulator runs them.
  template <class T = std::optional<kiln::content::BakedParticle>>
  T baked() const { return read_field<T>(layout_type, 0, 36); }
};

}  // namespace kiln::content
// NOLINTEND
