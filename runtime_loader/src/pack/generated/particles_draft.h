// Generated from schema/particles.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "kiln/content/particles.h"
#include "pack/generated/particle_program.h"
#include "pack/generated/particle_program_draft.h"

namespace kiln::draft {

/// A number chosen evenly between two.
struct ParticleRange {
  /// The least.
  float min{};
  /// The most.
  float max{};

  static constexpr std::uint32_t block_size = 12;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, min);
    visit_field(8, max);
  }
};

/// A number that varies with time.
struct ParticleCurve {
  /// The number at each time.
  std::vector<kiln::CurveKey> curve{};

  static constexpr std::uint32_t block_size = 12;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, curve);
  }
};

/// A number that keeps a chosen place between two curves.
struct ParticleTwoCurves {
  /// One bound.
  std::vector<kiln::CurveKey> curve_min{};
  /// The other bound.
  std::vector<kiln::CurveKey> curve_max{};

  static constexpr std::uint32_t block_size = 20;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, curve_min);
    visit_field(12, curve_max);
  }
};

/// A number that may vary by chance, with time, or both. Time runs from 0 to 1.
struct ParticleValue {
  using Held = std::variant<float, kiln::draft::ParticleRange, kiln::draft::ParticleCurve, kiln::draft::ParticleTwoCurves>;
  Held held;

  static constexpr std::uint32_t case_numbers[] = {0, 1, 2, 3};
};

/// A colour chosen on the line between two.
struct ParticleColorRange {
  /// One end.
  kiln::Color min{};
  /// The other end.
  kiln::Color max{};

  static constexpr std::uint32_t block_size = 36;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, min);
    visit_field(20, max);
  }
};

/// A colour that varies with time.
struct ParticleGradient {
  /// The colour at each time.
  std::vector<kiln::GradientKey> gradient{};

  static constexpr std::uint32_t block_size = 12;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, gradient);
  }
};

/// A colour that keeps a chosen place between two gradients.
struct ParticleTwoGradients {
  /// One bound.
  std::vector<kiln::GradientKey> gradient_min{};
  /// The other bound.
  std::vector<kiln::GradientKey> gradient_max{};

  static constexpr std::uint32_t block_size = 20;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, gradient_min);
    visit_field(12, gradient_max);
  }
};

/// A colour that may vary by chance, with time, or both. Time runs from 0 to 1.
struct ParticleColor {
  using Held = std::variant<kiln::Color, kiln::draft::ParticleColorRange, kiln::draft::ParticleGradient, kiln::draft::ParticleTwoGradients>;
  Held held;

  static constexpr std::uint32_t case_numbers[] = {0, 1, 2, 3};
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

/// Where particles are born, and which way they leave.
struct ParticleShape {
  /// Whether the module is on.
  bool enabled = true;
  /// Its form.
  kiln::content::ParticleShapeType type = kiln::content::ParticleShapeType::cone;
  /// How far from the axis a particle at the rim heads. Unit: degrees.
  float angle = 25.0F;
  /// Its radius; half the length of an edge. Unit: m.
  float radius = 1.0F;
  /// The share of the radius that emits; 0 is only the shell.
  float radius_thickness = 1.0F;
  /// How much of a turn about +Y emits, from +X towards -Z. Unit: degrees.
  float arc = 360.0F;
  /// How far from the disc particles are born. Unit: m.
  float length = 5.0F;
  /// Moves the shape within its system. Unit: m.
  kiln::Vector3 position{0.0F, 0.0F, 0.0F};
  /// Turns the shape: about X, then Y, then Z. Unit: degrees.
  kiln::Vector3 rotation{0.0F, 0.0F, 0.0F};
  /// Stretches the shape; it is the size of a box or rectangle.
  kiln::Vector3 scale{1.0F, 1.0F, 1.0F};

  static constexpr std::uint32_t block_size = 68;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, type);
    visit_field(12, angle);
    visit_field(16, radius);
    visit_field(20, radius_thickness);
    visit_field(24, arc);
    visit_field(28, length);
    visit_field(32, position);
    visit_field(44, rotation);
    visit_field(56, scale);
  }
};

/// Slows particles that are too fast, then applies drag.
struct ParticleLimitVelocity {
  /// Whether the module is on.
  bool enabled = true;
  /// The speed above which Dampen acts. Unit: m/s.
  kiln::draft::ParticleValue limit{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// The share of the excess speed that is lost each 1/30 s.
  float dampen = 0.0F;
  /// The speed that is lost each second.
  kiln::draft::ParticleValue drag{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// Multiplies drag by pi times the size squared.
  bool multiply_drag_by_particle_size = false;
  /// Multiplies drag by the speed squared.
  bool multiply_drag_by_particle_velocity = false;

  static constexpr std::uint32_t block_size = 36;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, limit);
    visit_field(16, dampen);
    visit_field(20, drag);
    visit_field(28, multiply_drag_by_particle_size);
    visit_field(32, multiply_drag_by_particle_velocity);
  }
};

/// Changes size with age.
struct ParticleSizeOverLifetime {
  /// Whether the module is on.
  bool enabled = true;
  /// Multiplies the start size.
  kiln::draft::ParticleValue size{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};

  static constexpr std::uint32_t block_size = 16;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, size);
  }
};

/// Changes colour with age.
struct ParticleColorOverLifetime {
  /// Whether the module is on.
  bool enabled = true;
  /// Multiplies the start colour.
  kiln::draft::ParticleColor color{kiln::draft::ParticleColor::Held(std::in_place_index<0>, kiln::Color{1.0F, 1.0F, 1.0F, 1.0F})};

  static constexpr std::uint32_t block_size = 16;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, color);
  }
};

/// Spins particles.
struct ParticleRotationOverLifetime {
  /// Whether the module is on.
  bool enabled = true;
  /// The spin about the axis that faces the viewer. Unit: degrees/s.
  kiln::draft::ParticleValue z{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};

  static constexpr std::uint32_t block_size = 16;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, z);
  }
};

/// Carries particles on a swirling flow, without changing their own velocity.
struct ParticleNoise {
  /// Whether the module is on.
  bool enabled = true;
  /// The typical speed of the flow. Unit: m/s.
  kiln::draft::ParticleValue strength{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// Swirls a metre.
  float frequency = 0.5F;
  /// Divides the strength by the frequency.
  bool damping = true;

  static constexpr std::uint32_t block_size = 24;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, strength);
    visit_field(16, frequency);
    visit_field(20, damping);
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

  static constexpr std::uint32_t block_size = 56;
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
  }
};

/// Another system that emits from this one's particles, and never by itself.
struct ParticleSubEmitter {
  /// What sets it off.
  kiln::content::ParticleSubEmitterType type = kiln::content::ParticleSubEmitterType::birth;
  /// The name of a system of this effect.
  std::string system{};
  /// The chance that it is set off.
  float emit_probability = 1.0F;

  static constexpr std::uint32_t block_size = 20;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, type);
    visit_field(8, system);
    visit_field(16, emit_probability);
  }
};

/// How particles are drawn.
struct ParticleRenderer {
  /// Whether they are drawn at all.
  bool enabled = true;
  /// How each becomes geometry.
  kiln::content::ParticleRenderMode render_mode = kiln::content::ParticleRenderMode::billboard;
  /// What covers it; without one, plain colour.
  std::optional<kiln::Link<kiln::content::GameDataMaterial>> material = std::nullopt;

  static constexpr std::uint32_t block_size = 16;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, render_mode);
    visit_field(12, material);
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
  /// The wait before the first cycle. A prewarmed system does not wait.
  float start_delay = 0.0F;
  /// Emission pauses while this many are alive.
  std::uint32_t max_particles = 1000;
  /// Whether particles follow the emitter after their birth.
  kiln::content::ParticleSpace simulation_space = kiln::content::ParticleSpace::local;
  /// What happens once it and its descendants have drained.
  kiln::content::ParticleStopAction stop_action = kiln::content::ParticleStopAction::none;
  /// How long a particle lives. Unit: s.
  kiln::draft::ParticleValue start_lifetime{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 5.0F)};
  /// A particle's speed along the direction that the shape gives it. Unit: m/s.
  kiln::draft::ParticleValue start_speed{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 5.0F)};
  /// A particle's width. Unit: m.
  kiln::draft::ParticleValue start_size{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// How a particle is turned about the axis that faces the viewer. Unit: degrees.
  kiln::draft::ParticleValue start_rotation{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// A particle's colour.
  kiln::draft::ParticleColor start_color{kiln::draft::ParticleColor::Held(std::in_place_index<0>, kiln::Color{1.0F, 1.0F, 1.0F, 1.0F})};
  /// Multiplies (0, -9.81, 0) in the world. A curve runs over the cycle.
  kiln::draft::ParticleValue gravity_modifier{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// When particles are born.
  std::optional<kiln::draft::ParticleEmission> emission = std::nullopt;
  /// Where particles are born. Without it they leave the origin along +Y.
  std::optional<kiln::draft::ParticleShape> shape = std::nullopt;
  /// Slows particles.
  std::optional<kiln::draft::ParticleLimitVelocity> limit_velocity_over_lifetime = std::nullopt;
  /// Changes size with age.
  std::optional<kiln::draft::ParticleSizeOverLifetime> size_over_lifetime = std::nullopt;
  /// Changes colour with age.
  std::optional<kiln::draft::ParticleColorOverLifetime> color_over_lifetime = std::nullopt;
  /// Spins particles.
  std::optional<kiln::draft::ParticleRotationOverLifetime> rotation_over_lifetime = std::nullopt;
  /// Stirs particles.
  std::optional<kiln::draft::ParticleNoise> noise = std::nullopt;
  /// Bounces particles.
  std::optional<kiln::draft::ParticleCollision> collision = std::nullopt;
  /// Other systems that this one's particles set off.
  std::vector<kiln::draft::ParticleSubEmitter> sub_emitters{};
  /// How particles are drawn. It is on unless it is turned off.
  std::optional<kiln::draft::ParticleRenderer> renderer = kiln::draft::ParticleRenderer{};

  static constexpr std::uint32_t block_size = 164;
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
    visit_field(60, max_particles);
    visit_field(64, simulation_space);
    visit_field(68, stop_action);
    visit_field(72, start_lifetime);
    visit_field(80, start_speed);
    visit_field(88, start_size);
    visit_field(96, start_rotation);
    visit_field(104, start_color);
    visit_field(112, gravity_modifier);
    visit_field(120, emission);
    visit_field(124, shape);
    visit_field(128, limit_velocity_over_lifetime);
    visit_field(132, size_over_lifetime);
    visit_field(136, color_over_lifetime);
    visit_field(140, rotation_over_lifetime);
    visit_field(144, noise);
    visit_field(148, collision);
    visit_field(152, sub_emitters);
    visit_field(160, renderer);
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
  /// The systems as the simulator runs them.
  std::optional<kiln::draft::BakedParticle> baked = std::nullopt;

  static constexpr std::uint32_t block_size = 28;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, systems);
    visit_field(12, asset_layer_scale);
    visit_field(16, radius);
    visit_field(20, volume);
    visit_field(24, baked);
  }
};

}  // namespace kiln::draft
// NOLINTEND
