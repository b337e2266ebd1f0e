// Generated from schema/particle_strips.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include "kiln/content/particle_values.h"
#include "kiln/view.h"

namespace kiln::content {

enum class ParticleTrailMode : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleTrailMode;
enum class ParticleStripTexture : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleStripTexture;
class ParticleTrails;
class ParticleBeam;

/// What a strip joins.
enum class ParticleTrailMode : std::uint32_t {
  /// The places where one particle has been.
  per_particle = 0,
  /// Particles, in order of age.
  ribbon = 1,
};

/// How a texture lies along a strip.
enum class ParticleStripTexture : std::uint32_t {
  /// Once, evenly by length.
  stretch = 0,
  /// Once a metre.
  tile = 1,
  /// Once, evenly by points.
  distribute_per_segment = 2,
  /// Once between each two points.
  repeat_per_segment = 3,
};

/// Draws strips with the renderer's `TrailMaterial`.
class ParticleTrails : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// What a strip joins.
  kiln::content::ParticleTrailMode mode() const { return read_field<kiln::content::ParticleTrailMode>(layout_type, 0, 8); }
  /// The chance that a particle has a trail.
  float ratio() const { return read_field<float>(layout_type, 0, 12); }
  /// How long a point lasts, as a multiple of its particle's lifetime.
  kiln::content::ParticleValue lifetime() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 16); }
  /// How far a particle goes before a point is added. Unit: m.
  float min_vertex_distance() const { return read_field<float>(layout_type, 0, 24); }
  /// Whether points stay in the world even when particles follow the emitter.
  bool world_space() const { return read_field<bool>(layout_type, 0, 28); }
  /// Whether a trail vanishes with its particle.
  bool die_with_particles() const { return read_field<bool>(layout_type, 0, 32); }
  /// Whether the particle's size multiplies `Lifetime`.
  bool size_affects_lifetime() const { return read_field<bool>(layout_type, 0, 36); }
  /// How many ribbons the particles are dealt into.
  std::uint32_t ribbon_count() const { return read_field<std::uint32_t>(layout_type, 0, 40); }
  /// Whether a ribbon also joins the emitter.
  bool attach_ribbons_to_transform() const { return read_field<bool>(layout_type, 0, 44); }
  /// How the texture lies.
  kiln::content::ParticleStripTexture texture_mode() const { return read_field<kiln::content::ParticleStripTexture>(layout_type, 0, 48); }
  /// Whether the particle's size multiplies the width.
  bool size_affects_width() const { return read_field<bool>(layout_type, 0, 52); }
  /// Whether the particle's colour multiplies the strip's.
  bool inherit_particle_color() const { return read_field<bool>(layout_type, 0, 56); }
  /// Multiplies the colour, by the particle's age.
  kiln::content::ParticleColor color_over_lifetime() const { return read_field<kiln::content::ParticleColor>(layout_type, 0, 60); }
  /// The width, from head to tail. Unit: m.
  kiln::content::ParticleValue width_over_trail() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 68); }
  /// Multiplies the colour, from head to tail.
  kiln::content::ParticleColor color_over_trail() const { return read_field<kiln::content::ParticleColor>(layout_type, 0, 76); }
};

/// Draws each particle as a strip between two points, as wide as its size. The game or a beam actor can move the points.
class ParticleBeam : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// Where it starts, in the system's frame. Unit: m.
  kiln::Vector3 source_point() const { return read_field<kiln::Vector3>(layout_type, 0, 8); }
  /// Where it ends, in the system's frame. Unit: m.
  kiln::Vector3 end_point() const { return read_field<kiln::Vector3>(layout_type, 0, 20); }
  /// How many straight pieces it has.
  std::uint32_t segments() const { return read_field<std::uint32_t>(layout_type, 0, 32); }
  /// How far it strays from the line, from source to end. The two ends never do. Unit: m.
  kiln::content::ParticleValue jitter() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 36); }
  /// How often a second it takes a new course; 0 keeps the first.
  float jitter_rate() const { return read_field<float>(layout_type, 0, 44); }
  /// Multiplies the width, from source to end.
  kiln::content::ParticleValue width_over_length() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 48); }
  /// Multiplies the colour, from source to end.
  kiln::content::ParticleColor color_over_length() const { return read_field<kiln::content::ParticleColor>(layout_type, 0, 56); }
  /// How the texture lies.
  kiln::content::ParticleStripTexture texture_mode() const { return read_field<kiln::content::ParticleStripTexture>(layout_type, 0, 64); }
  /// How many times a second the texture slides by.
  float texture_speed() const { return read_field<float>(layout_type, 0, 68); }
};

}  // namespace kiln::content
// NOLINTEND
