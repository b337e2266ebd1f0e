// Generated from schema/particle_shape.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include "kiln/content/particle_values.h"
#include "kiln/view.h"

namespace kiln::content {

class GameDataModel;
enum class ParticleShapeType : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleShapeType;
enum class ParticleArcMode : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleArcMode;
enum class ParticleMeshPart : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleMeshPart;
class ParticleShape;

/// The form of an emitter.
enum class ParticleShapeType : std::uint32_t {
  /// From a disc, along +Y at its centre and spreading towards its rim.
  cone = 0,
  /// As a cone, but from anywhere along its length.
  cone_volume = 1,
  /// Outwards from a ball.
  sphere = 2,
  /// Outwards from the upper half of a ball.
  hemisphere = 3,
  /// Outwards from a disc in the XZ plane.
  circle = 4,
  /// Along +Y from a cube of side 1.
  box = 5,
  /// Along +Y from a square of side 1 in the XZ plane.
  rectangle = 6,
  /// Along +Y from a line on the X axis.
  single_sided_edge = 7,
  /// Along +Y from the faces of a cube of side 1.
  box_shell = 8,
  /// Along +Y from the edges of a cube of side 1.
  box_edge = 9,
  /// Outwards from a ring in the XZ plane.
  donut = 10,
  /// Along the normals of a model at rest.
  mesh = 11,
  /// Along the normals of a model in the pose that the game or its actor gives.
  skinned_mesh = 12,
};

/// How births are spread along an arc or edge.
enum class ParticleArcMode : std::uint32_t {
  /// By chance.
  random = 0,
  /// In turn, round and round.
  loop = 1,
  /// In turn, there and back.
  ping_pong = 2,
  /// Evenly over each burst.
  burst_spread = 3,
};

/// The parts of a mesh that emit.
enum class ParticleMeshPart : std::uint32_t {
  /// Its vertices.
  vertex = 0,
  /// Its edges, evenly by length.
  edge = 1,
  /// Its triangles, evenly by area.
  triangle = 2,
};

/// Where particles are born, and which way they leave.
class ParticleShape : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// Its form.
  kiln::content::ParticleShapeType type() const { return read_field<kiln::content::ParticleShapeType>(layout_type, 0, 8); }
  /// How far from the axis a particle at the rim heads. Unit: degrees.
  float angle() const { return read_field<float>(layout_type, 0, 12); }
  /// Its radius; half the length of an edge. Unit: m.
  float radius() const { return read_field<float>(layout_type, 0, 16); }
  /// The share of the radius that emits; 0 is only the shell.
  float radius_thickness() const { return read_field<float>(layout_type, 0, 20); }
  /// How much of a turn about +Y emits, from +X towards -Z. Unit: degrees.
  float arc() const { return read_field<float>(layout_type, 0, 24); }
  /// How births are spread along the arc or edge.
  kiln::content::ParticleArcMode arc_mode() const { return read_field<kiln::content::ParticleArcMode>(layout_type, 0, 28); }
  /// Births keep to multiples of this share of the arc; 0 allows any place.
  float arc_spread() const { return read_field<float>(layout_type, 0, 32); }
  /// How many times a second the place of births passes along the arc.
  kiln::content::ParticleValue arc_speed() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 36); }
  /// The radius of the tube. Unit: m.
  float donut_radius() const { return read_field<float>(layout_type, 0, 44); }
  /// The share of the way to the centre that emits, on each axis.
  kiln::Vector3 box_thickness() const { return read_field<kiln::Vector3>(layout_type, 0, 48); }
  /// The model that emits.
  std::optional<kiln::Link<kiln::content::GameDataModel>> mesh() const { return read_field<std::optional<kiln::Link<kiln::content::GameDataModel>>>(layout_type, 0, 60); }
  /// Which of its parts emit.
  kiln::content::ParticleMeshPart mesh_shape_type() const { return read_field<kiln::content::ParticleMeshPart>(layout_type, 0, 64); }
  /// How far from the surface particles are born. Unit: m.
  float normal_offset() const { return read_field<float>(layout_type, 0, 68); }
  /// How far from the disc particles are born. Unit: m.
  float length() const { return read_field<float>(layout_type, 0, 72); }
  /// Moves the shape within its system. Unit: m.
  kiln::Vector3 position() const { return read_field<kiln::Vector3>(layout_type, 0, 76); }
  /// Turns the shape: about X, then Y, then Z. Unit: degrees.
  kiln::Vector3 rotation() const { return read_field<kiln::Vector3>(layout_type, 0, 88); }
  /// Stretches the shape; it is the size of a box or rectangle.
  kiln::Vector3 scale() const { return read_field<kiln::Vector3>(layout_type, 0, 100); }
  /// Whether a particle starts turned to face the way that it leaves.
  bool align_to_direction() const { return read_field<bool>(layout_type, 0, 112); }
  /// Blends the direction towards a random one.
  float random_direction_amount() const { return read_field<float>(layout_type, 0, 116); }
  /// Blends the direction towards that from the centre.
  float spherical_direction_amount() const { return read_field<float>(layout_type, 0, 120); }
  /// Moves each birth by chance, up to this far. Unit: m.
  float random_position_amount() const { return read_field<float>(layout_type, 0, 124); }
};

}  // namespace kiln::content
// NOLINTEND
