// Generated from schema/particle_motion.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "kiln/content/particle_motion.h"
#include "kiln/content/particle_values.h"
#include "kiln/content/particle_values_draft.h"

namespace kiln::draft {

/// Adds to velocity, without storing what it adds.
struct ParticleVelocityOverLifetime {
  /// Whether the module is on.
  bool enabled = true;
  /// Speed along X. Unit: m/s.
  kiln::draft::ParticleValue x{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// Speed along Y. Unit: m/s.
  kiln::draft::ParticleValue y{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// Speed along Z. Unit: m/s.
  kiln::draft::ParticleValue z{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// Whose axes X, Y and Z are.
  kiln::content::ParticleAxes space = kiln::content::ParticleAxes::local;
  /// Turning about the system's X axis. Unit: degrees/s.
  kiln::draft::ParticleValue orbital_x{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// Turning about the system's Y axis. Unit: degrees/s.
  kiln::draft::ParticleValue orbital_y{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// Turning about the system's Z axis. Unit: degrees/s.
  kiln::draft::ParticleValue orbital_z{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// Moves the centre of the orbit along X. Unit: m.
  kiln::draft::ParticleValue orbital_offset_x{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// Moves the centre of the orbit along Y. Unit: m.
  kiln::draft::ParticleValue orbital_offset_y{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// Moves the centre of the orbit along Z. Unit: m.
  kiln::draft::ParticleValue orbital_offset_z{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// Speed away from the centre of the orbit. Unit: m/s.
  kiln::draft::ParticleValue radial{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// Multiplies the whole velocity as it moves the particle.
  kiln::draft::ParticleValue speed_modifier{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};

  static constexpr std::uint32_t block_size = 100;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, x);
    visit_field(16, y);
    visit_field(24, z);
    visit_field(32, space);
    visit_field(36, orbital_x);
    visit_field(44, orbital_y);
    visit_field(52, orbital_z);
    visit_field(60, orbital_offset_x);
    visit_field(68, orbital_offset_y);
    visit_field(76, orbital_offset_z);
    visit_field(84, radial);
    visit_field(92, speed_modifier);
  }
};

/// Gives particles in world space the velocity of their emitter, or in a sub-emitter of their parent particle.
struct ParticleInheritVelocity {
  /// Whether the module is on.
  bool enabled = true;
  /// When it is read.
  kiln::content::ParticleInheritMode mode = kiln::content::ParticleInheritMode::initial;
  /// The share that they take.
  kiln::draft::ParticleValue curve{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};

  static constexpr std::uint32_t block_size = 20;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, mode);
    visit_field(12, curve);
  }
};

/// Changes the lifetime of new particles with the speed of the emitter.
struct ParticleLifetimeByEmitterSpeed {
  /// Whether the module is on.
  bool enabled = true;
  /// Multiplies the start lifetime.
  kiln::draft::ParticleValue curve{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// The speeds at which its curves begin and end. Unit: m/s.
  kiln::Vector2 range{0.0F, 1.0F};

  static constexpr std::uint32_t block_size = 24;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, curve);
    visit_field(16, range);
  }
};

/// Accelerates particles.
struct ParticleForceOverLifetime {
  /// Whether the module is on.
  bool enabled = true;
  /// Acceleration along X. Unit: m/s².
  kiln::draft::ParticleValue x{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// Acceleration along Y. Unit: m/s².
  kiln::draft::ParticleValue y{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// Acceleration along Z. Unit: m/s².
  kiln::draft::ParticleValue z{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// Whose axes X, Y and Z are.
  kiln::content::ParticleAxes space = kiln::content::ParticleAxes::local;
  /// Whether a range is chosen from anew at each step.
  bool randomized = false;

  static constexpr std::uint32_t block_size = 40;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, x);
    visit_field(16, y);
    visit_field(24, z);
    visit_field(32, space);
    visit_field(36, randomized);
  }
};

/// Slows particles that are too fast, then applies drag.
struct ParticleLimitVelocity {
  /// Whether the module is on.
  bool enabled = true;
  /// The speed above which Dampen acts. Unit: m/s.
  kiln::draft::ParticleValue limit{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// Whether each axis has a limit of its own.
  bool separate_axes = false;
  /// The limit along X. Unit: m/s.
  kiln::draft::ParticleValue limit_x{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// The limit along Y. Unit: m/s.
  kiln::draft::ParticleValue limit_y{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// The limit along Z. Unit: m/s.
  kiln::draft::ParticleValue limit_z{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// Whose axes X, Y and Z are.
  kiln::content::ParticleAxes space = kiln::content::ParticleAxes::local;
  /// The share of the excess speed that is lost each 1/30 s.
  float dampen = 0.0F;
  /// The speed that is lost each second.
  kiln::draft::ParticleValue drag{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// Multiplies drag by pi times the size squared.
  bool multiply_drag_by_particle_size = false;
  /// Multiplies drag by the speed squared.
  bool multiply_drag_by_particle_velocity = false;

  static constexpr std::uint32_t block_size = 68;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, limit);
    visit_field(16, separate_axes);
    visit_field(20, limit_x);
    visit_field(28, limit_y);
    visit_field(36, limit_z);
    visit_field(44, space);
    visit_field(48, dampen);
    visit_field(52, drag);
    visit_field(60, multiply_drag_by_particle_size);
    visit_field(64, multiply_drag_by_particle_velocity);
  }
};

/// Carries particles on a swirling flow, without changing their own velocity.
struct ParticleNoise {
  /// Whether the module is on.
  bool enabled = true;
  /// The typical speed of the flow. Unit: m/s.
  kiln::draft::ParticleValue strength{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// Whether each axis has a strength and a remapping of its own.
  bool separate_axes = false;
  /// The typical speed along X. Unit: m/s.
  kiln::draft::ParticleValue strength_x{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// The typical speed along Y. Unit: m/s.
  kiln::draft::ParticleValue strength_y{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// The typical speed along Z. Unit: m/s.
  kiln::draft::ParticleValue strength_z{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// Swirls a metre.
  float frequency = 0.5F;
  /// Divides the strength by the frequency.
  bool damping = true;
  /// How fast the flow drifts, in swirls a second.
  kiln::draft::ParticleValue scroll_speed{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// How many layers of noise are added.
  std::uint32_t octave_count = 1;
  /// The strength of each layer against the one before.
  float octave_multiplier = 0.5F;
  /// The frequency of each layer against the one before.
  float octave_scale = 2.0F;
  /// Changes the noise: time 0 to 1 stands for -1 to 1.
  std::optional<std::vector<kiln::CurveKey>> remap = std::nullopt;
  /// The same, along X.
  std::optional<std::vector<kiln::CurveKey>> remap_x = std::nullopt;
  /// The same, along Y.
  std::optional<std::vector<kiln::CurveKey>> remap_y = std::nullopt;
  /// The same, along Z.
  std::optional<std::vector<kiln::CurveKey>> remap_z = std::nullopt;
  /// How much the noise moves a particle.
  kiln::draft::ParticleValue position_amount{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// How much it spins one. Unit: degrees/s.
  kiln::draft::ParticleValue rotation_amount{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// How much it changes the size.
  kiln::draft::ParticleValue size_amount{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};

  static constexpr std::uint32_t block_size = 112;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, strength);
    visit_field(16, separate_axes);
    visit_field(20, strength_x);
    visit_field(28, strength_y);
    visit_field(36, strength_z);
    visit_field(44, frequency);
    visit_field(48, damping);
    visit_field(52, scroll_speed);
    visit_field(60, octave_count);
    visit_field(64, octave_multiplier);
    visit_field(68, octave_scale);
    visit_field(72, remap);
    visit_field(76, remap_x);
    visit_field(80, remap_y);
    visit_field(84, remap_z);
    visit_field(88, position_amount);
    visit_field(96, rotation_amount);
    visit_field(104, size_amount);
  }
};

}  // namespace kiln::draft
// NOLINTEND
