// Generated from schema/particle_shape.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "kiln/content/particle_shape.h"
#include "kiln/content/particle_values.h"
#include "kiln/content/particle_values_draft.h"

namespace kiln::draft {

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
  /// How births are spread along the arc or edge.
  kiln::content::ParticleArcMode arc_mode = kiln::content::ParticleArcMode::random;
  /// Births keep to multiples of this share of the arc; 0 allows any place.
  float arc_spread = 0.0F;
  /// How many times a second the place of births passes along the arc.
  kiln::draft::ParticleValue arc_speed{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// The radius of the tube. Unit: m.
  float donut_radius = 0.2F;
  /// The share of the way to the centre that emits, on each axis.
  kiln::Vector3 box_thickness{0.0F, 0.0F, 0.0F};
  /// The model that emits.
  std::optional<kiln::Link<kiln::content::GameDataModel>> mesh = std::nullopt;
  /// Which of its parts emit.
  kiln::content::ParticleMeshPart mesh_shape_type = kiln::content::ParticleMeshPart::vertex;
  /// How far from the surface particles are born. Unit: m.
  float normal_offset = 0.0F;
  /// How far from the disc particles are born. Unit: m.
  float length = 5.0F;
  /// Moves the shape within its system. Unit: m.
  kiln::Vector3 position{0.0F, 0.0F, 0.0F};
  /// Turns the shape: about X, then Y, then Z. Unit: degrees.
  kiln::Vector3 rotation{0.0F, 0.0F, 0.0F};
  /// Stretches the shape; it is the size of a box or rectangle.
  kiln::Vector3 scale{1.0F, 1.0F, 1.0F};
  /// Whether a particle starts turned to face the way that it leaves.
  bool align_to_direction = false;
  /// Blends the direction towards a random one.
  float random_direction_amount = 0.0F;
  /// Blends the direction towards that from the centre.
  float spherical_direction_amount = 0.0F;
  /// Moves each birth by chance, up to this far. Unit: m.
  float random_position_amount = 0.0F;

  static constexpr std::uint32_t block_size = 128;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, type);
    visit_field(12, angle);
    visit_field(16, radius);
    visit_field(20, radius_thickness);
    visit_field(24, arc);
    visit_field(28, arc_mode);
    visit_field(32, arc_spread);
    visit_field(36, arc_speed);
    visit_field(44, donut_radius);
    visit_field(48, box_thickness);
    visit_field(60, mesh);
    visit_field(64, mesh_shape_type);
    visit_field(68, normal_offset);
    visit_field(72, length);
    visit_field(76, position);
    visit_field(88, rotation);
    visit_field(100, scale);
    visit_field(112, align_to_direction);
    visit_field(116, random_direction_amount);
    visit_field(120, spherical_direction_amount);
    visit_field(124, random_position_amount);
  }
};

}  // namespace kiln::draft
// NOLINTEND
