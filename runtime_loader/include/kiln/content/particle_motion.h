// Generated from schema/particle_motion.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include "kiln/content/particle_values.h"
#include "kiln/view.h"

namespace kiln::content {

enum class ParticleAxes : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleAxes;
class ParticleVelocityOverLifetime;
enum class ParticleInheritMode : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleInheritMode;
class ParticleInheritVelocity;
class ParticleLifetimeByEmitterSpeed;
class ParticleForceOverLifetime;
class ParticleLimitVelocity;
class ParticleNoise;

/// The axes along which a module acts.
enum class ParticleAxes : std::uint32_t {
  /// The system's.
  local = 0,
  /// The world's.
  world = 1,
};

/// Adds to velocity, without storing what it adds.
class ParticleVelocityOverLifetime : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// Speed along X. Unit: m/s.
  kiln::content::ParticleValue x() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 8); }
  /// Speed along Y. Unit: m/s.
  kiln::content::ParticleValue y() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 16); }
  /// Speed along Z. Unit: m/s.
  kiln::content::ParticleValue z() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 24); }
  /// Whose axes X, Y and Z are.
  kiln::content::ParticleAxes space() const { return read_field<kiln::content::ParticleAxes>(layout_type, 0, 32); }
  /// Turning about the system's X axis. Unit: degrees/s.
  kiln::content::ParticleValue orbital_x() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 36); }
  /// Turning about the system's Y axis. Unit: degrees/s.
  kiln::content::ParticleValue orbital_y() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 44); }
  /// Turning about the system's Z axis. Unit: degrees/s.
  kiln::content::ParticleValue orbital_z() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 52); }
  /// Moves the centre of the orbit along X. Unit: m.
  kiln::content::ParticleValue orbital_offset_x() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 60); }
  /// Moves the centre of the orbit along Y. Unit: m.
  kiln::content::ParticleValue orbital_offset_y() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 68); }
  /// Moves the centre of the orbit along Z. Unit: m.
  kiln::content::ParticleValue orbital_offset_z() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 76); }
  /// Speed away from the centre of the orbit. Unit: m/s.
  kiln::content::ParticleValue radial() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 84); }
  /// Multiplies the whole velocity as it moves the particle.
  kiln::content::ParticleValue speed_modifier() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 92); }
};

/// When an emitter's velocity is read.
enum class ParticleInheritMode : std::uint32_t {
  /// Once, at the birth.
  initial = 0,
  /// At every step.
  current = 1,
};

/// Gives particles in world space the velocity of their emitter, or in a sub-emitter of their parent particle.
class ParticleInheritVelocity : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// When it is read.
  kiln::content::ParticleInheritMode mode() const { return read_field<kiln::content::ParticleInheritMode>(layout_type, 0, 8); }
  /// The share that they take.
  kiln::content::ParticleValue curve() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 12); }
};

/// Changes the lifetime of new particles with the speed of the emitter.
class ParticleLifetimeByEmitterSpeed : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// Multiplies the start lifetime.
  kiln::content::ParticleValue curve() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 8); }
  /// The speeds at which its curves begin and end. Unit: m/s.
  kiln::Vector2 range() const { return read_field<kiln::Vector2>(layout_type, 0, 16); }
};

/// Accelerates particles.
class ParticleForceOverLifetime : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// Acceleration along X. Unit: m/s².
  kiln::content::ParticleValue x() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 8); }
  /// Acceleration along Y. Unit: m/s².
  kiln::content::ParticleValue y() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 16); }
  /// Acceleration along Z. Unit: m/s².
  kiln::content::ParticleValue z() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 24); }
  /// Whose axes X, Y and Z are.
  kiln::content::ParticleAxes space() const { return read_field<kiln::content::ParticleAxes>(layout_type, 0, 32); }
  /// Whether a range is chosen from anew at each step.
  bool randomized() const { return read_field<bool>(layout_type, 0, 36); }
};

/// Slows particles that are too fast, then applies drag.
class ParticleLimitVelocity : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// The speed above which Dampen acts. Unit: m/s.
  kiln::content::ParticleValue limit() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 8); }
  /// Whether each axis has a limit of its own.
  bool separate_axes() const { return read_field<bool>(layout_type, 0, 16); }
  /// The limit along X. Unit: m/s.
  kiln::content::ParticleValue limit_x() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 20); }
  /// The limit along Y. Unit: m/s.
  kiln::content::ParticleValue limit_y() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 28); }
  /// The limit along Z. Unit: m/s.
  kiln::content::ParticleValue limit_z() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 36); }
  /// Whose axes X, Y and Z are.
  kiln::content::ParticleAxes space() const { return read_field<kiln::content::ParticleAxes>(layout_type, 0, 44); }
  /// The share of the excess speed that is lost each 1/30 s.
  float dampen() const { return read_field<float>(layout_type, 0, 48); }
  /// The speed that is lost each second.
  kiln::content::ParticleValue drag() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 52); }
  /// Multiplies drag by pi times the size squared.
  bool multiply_drag_by_particle_size() const { return read_field<bool>(layout_type, 0, 60); }
  /// Multiplies drag by the speed squared.
  bool multiply_drag_by_particle_velocity() const { return read_field<bool>(layout_type, 0, 64); }
};

/// Carries particles on a swirling flow, without changing their own velocity.
class ParticleNoise : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// The typical speed of the flow. Unit: m/s.
  kiln::content::ParticleValue strength() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 8); }
  /// Whether each axis has a strength and a remapping of its own.
  bool separate_axes() const { return read_field<bool>(layout_type, 0, 16); }
  /// The typical speed along X. Unit: m/s.
  kiln::content::ParticleValue strength_x() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 20); }
  /// The typical speed along Y. Unit: m/s.
  kiln::content::ParticleValue strength_y() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 28); }
  /// The typical speed along Z. Unit: m/s.
  kiln::content::ParticleValue strength_z() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 36); }
  /// Swirls a metre.
  float frequency() const { return read_field<float>(layout_type, 0, 44); }
  /// Divides the strength by the frequency.
  bool damping() const { return read_field<bool>(layout_type, 0, 48); }
  /// How fast the flow drifts, in swirls a second.
  kiln::content::ParticleValue scroll_speed() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 52); }
  /// How many layers of noise are added.
  std::uint32_t octave_count() const { return read_field<std::uint32_t>(layout_type, 0, 60); }
  /// The strength of each layer against the one before.
  float octave_multiplier() const { return read_field<float>(layout_type, 0, 64); }
  /// The frequency of each layer against the one before.
  float octave_scale() const { return read_field<float>(layout_type, 0, 68); }
  /// Changes the noise: time 0 to 1 stands for -1 to 1.
  std::optional<kiln::Curve> remap() const { return read_field<std::optional<kiln::Curve>>(layout_type, 0, 72); }
  /// The same, along X.
  std::optional<kiln::Curve> remap_x() const { return read_field<std::optional<kiln::Curve>>(layout_type, 0, 76); }
  /// The same, along Y.
  std::optional<kiln::Curve> remap_y() const { return read_field<std::optional<kiln::Curve>>(layout_type, 0, 80); }
  /// The same, along Z.
  std::optional<kiln::Curve> remap_z() const { return read_field<std::optional<kiln::Curve>>(layout_type, 0, 84); }
  /// How much the noise moves a particle.
  kiln::content::ParticleValue position_amount() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 88); }
  /// How much it spins one. Unit: degrees/s.
  kiln::content::ParticleValue rotation_amount() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 96); }
  /// How much it changes the size.
  kiln::content::ParticleValue size_amount() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 104); }
};

}  // namespace kiln::content
// NOLINTEND
