// Generated from schema/particle_strips.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "kiln/content/particle_strips.h"
#include "kiln/content/particle_values.h"
#include "kiln/content/particle_values_draft.h"

namespace kiln::draft {

/// Draws strips with the renderer's `TrailMaterial`.
struct ParticleTrails {
  /// Whether the module is on.
  bool enabled = true;
  /// What a strip joins.
  kiln::content::ParticleTrailMode mode = kiln::content::ParticleTrailMode::per_particle;
  /// The chance that a particle has a trail.
  float ratio = 1.0F;
  /// How long a point lasts, as a multiple of its particle's lifetime.
  kiln::draft::ParticleValue lifetime{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// How far a particle goes before a point is added. Unit: m.
  float min_vertex_distance = 0.2F;
  /// Whether points stay in the world even when particles follow the emitter.
  bool world_space = false;
  /// Whether a trail vanishes with its particle.
  bool die_with_particles = true;
  /// Whether the particle's size multiplies `Lifetime`.
  bool size_affects_lifetime = false;
  /// How many ribbons the particles are dealt into.
  std::uint32_t ribbon_count = 1;
  /// Whether a ribbon also joins the emitter.
  bool attach_ribbons_to_transform = false;
  /// How the texture lies.
  kiln::content::ParticleStripTexture texture_mode = kiln::content::ParticleStripTexture::stretch;
  /// Whether the particle's size multiplies the width.
  bool size_affects_width = true;
  /// Whether the particle's colour multiplies the strip's.
  bool inherit_particle_color = true;
  /// Multiplies the colour, by the particle's age.
  kiln::draft::ParticleColor color_over_lifetime{kiln::draft::ParticleColor::Held(std::in_place_index<0>, kiln::Color{1.0F, 1.0F, 1.0F, 1.0F})};
  /// The width, from head to tail. Unit: m.
  kiln::draft::ParticleValue width_over_trail{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// Multiplies the colour, from head to tail.
  kiln::draft::ParticleColor color_over_trail{kiln::draft::ParticleColor::Held(std::in_place_index<0>, kiln::Color{1.0F, 1.0F, 1.0F, 1.0F})};

  static constexpr std::uint32_t block_size = 84;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, mode);
    visit_field(12, ratio);
    visit_field(16, lifetime);
    visit_field(24, min_vertex_distance);
    visit_field(28, world_space);
    visit_field(32, die_with_particles);
    visit_field(36, size_affects_lifetime);
    visit_field(40, ribbon_count);
    visit_field(44, attach_ribbons_to_transform);
    visit_field(48, texture_mode);
    visit_field(52, size_affects_width);
    visit_field(56, inherit_particle_color);
    visit_field(60, color_over_lifetime);
    visit_field(68, width_over_trail);
    visit_field(76, color_over_trail);
  }
};

/// Draws each particle as a strip between two points, as wide as its size. The game or a beam actor can move the points.
struct ParticleBeam {
  /// Whether the module is on.
  bool enabled = true;
  /// Where it starts, in the system's frame. Unit: m.
  kiln::Vector3 source_point{0.0F, 0.0F, 0.0F};
  /// Where it ends, in the system's frame. Unit: m.
  kiln::Vector3 end_point{0.0F, 1.0F, 0.0F};
  /// How many straight pieces it has.
  std::uint32_t segments = 1;
  /// How far it strays from the line, from source to end. The two ends never do. Unit: m.
  kiln::draft::ParticleValue jitter{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// How often a second it takes a new course; 0 keeps the first.
  float jitter_rate = 0.0F;
  /// Multiplies the width, from source to end.
  kiln::draft::ParticleValue width_over_length{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// Multiplies the colour, from source to end.
  kiln::draft::ParticleColor color_over_length{kiln::draft::ParticleColor::Held(std::in_place_index<0>, kiln::Color{1.0F, 1.0F, 1.0F, 1.0F})};
  /// How the texture lies.
  kiln::content::ParticleStripTexture texture_mode = kiln::content::ParticleStripTexture::stretch;
  /// How many times a second the texture slides by.
  float texture_speed = 0.0F;

  static constexpr std::uint32_t block_size = 72;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, source_point);
    visit_field(20, end_point);
    visit_field(32, segments);
    visit_field(36, jitter);
    visit_field(44, jitter_rate);
    visit_field(48, width_over_length);
    visit_field(56, color_over_length);
    visit_field(64, texture_mode);
    visit_field(68, texture_speed);
  }
};

}  // namespace kiln::draft
// NOLINTEND
