// Generated from schema/particles.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "kiln/content/particle_look.h"
#include "kiln/content/particle_look_draft.h"
#include "kiln/content/particle_motion.h"
#include "kiln/content/particle_motion_draft.h"
#include "kiln/content/particle_services.h"
#include "kiln/content/particle_services_draft.h"
#include "kiln/content/particle_shape.h"
#include "kiln/content/particle_shape_draft.h"
#include "kiln/content/particle_strips.h"
#include "kiln/content/particle_strips_draft.h"
#include "kiln/content/particle_values.h"
#include "kiln/content/particle_values_draft.h"
#include "kiln/content/particles.h"

namespace kiln::draft {

/// For each value of a system, the parameter that multiplies it.
struct ParticleMultipliers {
  /// Multiplies rates and bursts.
  std::optional<std::string> emission = std::nullopt;
  /// Multiplies the lifetime of new particles.
  std::optional<std::string> start_lifetime = std::nullopt;
  /// Multiplies the speed of new particles.
  std::optional<std::string> start_speed = std::nullopt;
  /// Multiplies gravity.
  std::optional<std::string> gravity = std::nullopt;
  /// Multiplies the size of all particles.
  std::optional<std::string> size = std::nullopt;
  /// Multiplies the alpha of all particles.
  std::optional<std::string> alpha = std::nullopt;

  static constexpr std::uint32_t block_size = 28;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, emission);
    visit_field(8, start_lifetime);
    visit_field(12, start_speed);
    visit_field(16, gravity);
    visit_field(20, size);
    visit_field(24, alpha);
  }
};

/// Births at one moment of each cycle.
struct ParticleBurst {
  /// When in the cycle it first fires.
  float time = 0.0F;
  /// How many are born.
  kiln::draft::ParticleValue count{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 30.0F)};
  /// How often it fires in a cycle; 0 repeats it to the end.
  std::uint32_t cycles = 1;
  /// The time between firings.
  float interval = 0.01F;
  /// The chance that a firing happens at all.
  float probability = 1.0F;

  static constexpr std::uint32_t block_size = 28;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, time);
    visit_field(8, count);
    visit_field(16, cycles);
    visit_field(20, interval);
    visit_field(24, probability);
  }
};

/// When particles are born. Curves run over the cycle.
struct ParticleEmission {
  /// Whether the module is on.
  bool enabled = true;
  /// Births a second.
  kiln::draft::ParticleValue rate_over_time{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// Births a metre that the emitter moves.
  kiln::draft::ParticleValue rate_over_distance{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// Many births at once.
  std::vector<kiln::draft::ParticleBurst> bursts{};

  static constexpr std::uint32_t block_size = 32;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, rate_over_time);
    visit_field(16, rate_over_distance);
    visit_field(24, bursts);
  }
};

/// Another system that emits from this one's particles, and never by itself.
struct ParticleSubEmitter {
  /// What sets it off.
  kiln::content::ParticleSubEmitterType type = kiln::content::ParticleSubEmitterType::birth;
  /// The name of a system of this effect, or null for an empty slot.
  std::optional<std::string> system{};
  /// The chance that it is set off.
  float emit_probability = 1.0F;
  /// What its particles take from their parent.
  kiln::content::ParticleInherited properties{0};

  static constexpr std::uint32_t block_size = 20;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, type);
    visit_field(8, system);
    visit_field(12, emit_probability);
    visit_field(16, properties);
  }
};

/// One emitter and its particles. A module is on when it is written.
struct ParticleSystem {
  /// The system that this one is placed under.
  std::optional<std::string> parent = std::nullopt;
  /// Where it is within its parent or the effect. Unit: m.
  kiln::Vector3 position{0.0F, 0.0F, 0.0F};
  /// How it is turned: about X, then Y, then Z. Unit: degrees.
  kiln::Vector3 rotation{0.0F, 0.0F, 0.0F};
  /// Scales its shape and the speed and size of its particles.
  kiln::Vector3 scale{1.0F, 1.0F, 1.0F};
  /// How long one cycle of emission lasts.
  float duration = 5.0F;
  /// Whether the cycle repeats until the effect is stopped.
  bool loop = true;
  /// Whether a looping system starts as if it had long been playing.
  bool prewarm = false;
  /// The wait before the first cycle. A prewarmed system does not wait. Unit: s.
  kiln::draft::ParticleValue start_delay{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// Emission pauses while this many are alive.
  std::uint32_t max_particles = 1000;
  /// Whether particles stay until newer ones replace them.
  kiln::content::ParticleRingBuffer ring_buffer_mode = kiln::content::ParticleRingBuffer::disabled;
  /// The shares of the lifetime between which age loops.
  kiln::Vector2 ring_buffer_loop_range{0.0F, 1.0F};
  /// Whether particles follow the emitter after their birth.
  kiln::content::ParticleSpace simulation_space = kiln::content::ParticleSpace::local;
  /// The name under which the game gives the frame.
  std::string custom_simulation_space{};
  /// Multiplies the passing of time.
  float simulation_speed = 1.0F;
  /// Which scales apply, and to what.
  kiln::content::ParticleScalingMode scaling_mode = kiln::content::ParticleScalingMode::hierarchy;
  /// Whether it starts with its effect. Otherwise the game starts it.
  bool play_on_awake = true;
  /// Whether only the game starts it, and never as a child of another.
  bool timeline_controlled = false;
  /// Makes it play the same every time, whatever the seed of its effect.
  std::optional<std::uint32_t> random_seed = std::nullopt;
  /// What happens once it and its descendants have drained.
  kiln::content::ParticleStopAction stop_action = kiln::content::ParticleStopAction::none;
  /// How long a particle lives. Unit: s.
  kiln::draft::ParticleValue start_lifetime{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 5.0F)};
  /// A particle's speed along the direction that the shape gives it. Unit: m/s.
  kiln::draft::ParticleValue start_speed{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 5.0F)};
  /// A particle's width. Unit: m.
  kiln::draft::ParticleValue start_size{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// Whether each axis has a size of its own.
  bool start_size_3d = false;
  /// A particle's size along X. Unit: m.
  kiln::draft::ParticleValue start_size_x{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// A particle's size along Y. Unit: m.
  kiln::draft::ParticleValue start_size_y{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// A particle's size along Z. Unit: m.
  kiln::draft::ParticleValue start_size_z{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// How a particle is turned about the axis that faces the viewer. Unit: degrees.
  kiln::draft::ParticleValue start_rotation{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// Whether a particle is turned about all three axes.
  bool start_rotation_3d = false;
  /// How a particle is turned about X. Unit: degrees.
  kiln::draft::ParticleValue start_rotation_x{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// How a particle is turned about Y. Unit: degrees.
  kiln::draft::ParticleValue start_rotation_y{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// How a particle is turned about Z. Unit: degrees.
  kiln::draft::ParticleValue start_rotation_z{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// The share of particles that turn the other way.
  float flip_rotation = 0.0F;
  /// A particle's colour.
  kiln::draft::ParticleColor start_color{kiln::draft::ParticleColor::Held(std::in_place_index<0>, kiln::Color{1.0F, 1.0F, 1.0F, 1.0F})};
  /// Multiplies (0, -9.81, 0) in the world. A curve runs over the cycle.
  kiln::draft::ParticleValue gravity_modifier{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// The effect's parameters that multiply its values.
  std::optional<kiln::draft::ParticleMultipliers> multipliers = std::nullopt;
  /// When particles are born.
  std::optional<kiln::draft::ParticleEmission> emission = std::nullopt;
  /// Where particles are born. Without it they leave the origin along +Y.
  std::optional<kiln::draft::ParticleShape> shape = std::nullopt;
  /// Makes each particle a strip between two points.
  std::optional<kiln::draft::ParticleBeam> beam = std::nullopt;
  /// Adds to velocity for as long as it applies.
  std::optional<kiln::draft::ParticleVelocityOverLifetime> velocity_over_lifetime = std::nullopt;
  /// Slows particles.
  std::optional<kiln::draft::ParticleLimitVelocity> limit_velocity_over_lifetime = std::nullopt;
  /// Gives particles the velocity of their emitter.
  std::optional<kiln::draft::ParticleInheritVelocity> inherit_velocity = std::nullopt;
  /// Changes lifetime with the speed of the emitter.
  std::optional<kiln::draft::ParticleLifetimeByEmitterSpeed> lifetime_by_emitter_speed = std::nullopt;
  /// Accelerates particles.
  std::optional<kiln::draft::ParticleForceOverLifetime> force_over_lifetime = std::nullopt;
  /// Changes size with age.
  std::optional<kiln::draft::ParticleSizeOverLifetime> size_over_lifetime = std::nullopt;
  /// Changes size with speed.
  std::optional<kiln::draft::ParticleSizeBySpeed> size_by_speed = std::nullopt;
  /// Changes colour with age.
  std::optional<kiln::draft::ParticleColorOverLifetime> color_over_lifetime = std::nullopt;
  /// Changes colour with speed.
  std::optional<kiln::draft::ParticleColorBySpeed> color_by_speed = std::nullopt;
  /// Spins particles.
  std::optional<kiln::draft::ParticleRotationOverLifetime> rotation_over_lifetime = std::nullopt;
  /// Spins particles by their speed.
  std::optional<kiln::draft::ParticleRotationBySpeed> rotation_by_speed = std::nullopt;
  /// Lets the game's force fields move particles.
  std::optional<kiln::draft::ParticleExternalForces> external_forces = std::nullopt;
  /// Stirs particles.
  std::optional<kiln::draft::ParticleNoise> noise = std::nullopt;
  /// Bounces particles.
  std::optional<kiln::draft::ParticleCollision> collision = std::nullopt;
  /// Notices particles in the game's colliders.
  std::optional<kiln::draft::ParticleTrigger> trigger = std::nullopt;
  /// Other systems that this one's particles set off.
  std::vector<kiln::draft::ParticleSubEmitter> sub_emitters{};
  /// Shows one tile of the texture at a time.
  std::optional<kiln::draft::ParticleTextureSheet> texture_sheet_animation = std::nullopt;
  /// Gives particles lights.
  std::optional<kiln::draft::ParticleLights> lights = std::nullopt;
  /// Draws strips behind or between particles.
  std::optional<kiln::draft::ParticleTrails> trails = std::nullopt;
  /// Numbers for the game's shaders.
  std::optional<kiln::draft::ParticleCustomData> custom_data = std::nullopt;
  /// How particles are drawn. It is on unless it is turned off.
  std::optional<kiln::draft::ParticleRenderer> renderer = kiln::draft::ParticleRenderer{};

  static constexpr std::uint32_t block_size = 328;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, parent);
    visit_field(8, position);
    visit_field(20, rotation);
    visit_field(32, scale);
    visit_field(44, duration);
    visit_field(48, loop);
    visit_field(52, prewarm);
    visit_field(56, start_delay);
    visit_field(64, max_particles);
    visit_field(68, ring_buffer_mode);
    visit_field(72, ring_buffer_loop_range);
    visit_field(80, simulation_space);
    visit_field(84, custom_simulation_space);
    visit_field(92, simulation_speed);
    visit_field(96, scaling_mode);
    visit_field(100, play_on_awake);
    visit_field(104, timeline_controlled);
    visit_field(108, random_seed);
    visit_field(112, stop_action);
    visit_field(116, start_lifetime);
    visit_field(124, start_speed);
    visit_field(132, start_size);
    visit_field(140, start_size_3d);
    visit_field(144, start_size_x);
    visit_field(152, start_size_y);
    visit_field(160, start_size_z);
    visit_field(168, start_rotation);
    visit_field(176, start_rotation_3d);
    visit_field(180, start_rotation_x);
    visit_field(188, start_rotation_y);
    visit_field(196, start_rotation_z);
    visit_field(204, flip_rotation);
    visit_field(208, start_color);
    visit_field(216, gravity_modifier);
    visit_field(224, multipliers);
    visit_field(228, emission);
    visit_field(232, shape);
    visit_field(236, beam);
    visit_field(240, velocity_over_lifetime);
    visit_field(244, limit_velocity_over_lifetime);
    visit_field(248, inherit_velocity);
    visit_field(252, lifetime_by_emitter_speed);
    visit_field(256, force_over_lifetime);
    visit_field(260, size_over_lifetime);
    visit_field(264, size_by_speed);
    visit_field(268, color_over_lifetime);
    visit_field(272, color_by_speed);
    visit_field(276, rotation_over_lifetime);
    visit_field(280, rotation_by_speed);
    visit_field(284, external_forces);
    visit_field(288, noise);
    visit_field(292, collision);
    visit_field(296, trigger);
    visit_field(300, sub_emitters);
    visit_field(308, texture_sheet_animation);
    visit_field(312, lights);
    visit_field(316, trails);
    visit_field(320, custom_data);
    visit_field(324, renderer);
  }
};

/// A number that the game sets on each playing copy of an effect.
struct ParticleParameter {
  /// Its value until it is set.
  float default_ = 1.0F;
  /// Less than this counts as this.
  float min = 0.0F;
  /// More than this counts as this.
  float max = 1000.0F;

  static constexpr std::uint32_t block_size = 16;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, default_);
    visit_field(8, min);
    visit_field(12, max);
  }
};

/// How an effect gives way. None of it applies until the game gives a view or a budget.
struct ParticleCulling {
  /// What it does while no view shows it.
  kiln::content::ParticleCullingMode mode = kiln::content::ParticleCullingMode::automatic;
  /// How far from the effect its particles reach. Unset, it is measured. Unit: m.
  std::optional<float> radius = std::nullopt;
  /// Beyond this distance emission falls, to nothing at `MaxDistance`. Unit: m.
  std::optional<float> thin_distance = std::nullopt;
  /// Beyond this distance it counts as off screen. Unit: m.
  std::optional<float> max_distance = std::nullopt;
  /// Over the budget, effects of the lowest priority stop emitting first.
  std::int32_t priority = 0;

  static constexpr std::uint32_t block_size = 24;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, mode);
    visit_field(8, radius);
    visit_field(12, thin_distance);
    visit_field(16, max_distance);
    visit_field(20, priority);
  }
};

/// A particle effect, made of one or more systems that play together.
struct GameDataParticle {
  /// The systems by name.
  std::vector<std::pair<std::string, kiln::draft::ParticleSystem>> systems{};
  /// Scales the effect wherever it plays.
  float asset_layer_scale = 1.0F;
  /// The radius that the effect was made to cover; an actor's AutoScale uses it. Unit: m.
  std::optional<float> radius = std::nullopt;
  /// The box that the effect was made to fill; an actor's AutoScale uses it. Unit: m.
  std::optional<kiln::Vector3> volume = std::nullopt;
  /// Numbers that the game sets by name. A system uses them in its `Multipliers`.
  std::vector<std::pair<std::string, kiln::draft::ParticleParameter>> parameters{};
  /// What it does when far away, off screen or over the budget of the world.
  kiln::draft::ParticleCulling culling{};

  static constexpr std::uint32_t block_size = 40;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, systems);
    visit_field(12, asset_layer_scale);
    visit_field(16, radius);
    visit_field(20, volume);
    visit_field(24, parameters);
    visit_field(32, culling);
  }
};

}  // namespace kiln::draft
// NOLINTEND
