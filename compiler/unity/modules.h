// Turns the modules of one of Unity's particle systems into fields of one of ours.
#pragma once

#include "math/functions.h"
#include "unity/axes.h"
#include "unity/hierarchy.h"
#include "unity/library.h"
#include "unity/record.h"

namespace kiln::unity {

/// Unity stores the angles of particles in radians, and those of shapes in degrees.
inline constexpr double degrees_per_radian = 1 / math::radians_per_degree;

/// The conversion of one system.
struct Conversion {
  const Hierarchy& hierarchy;
  const Placed& placed;
  Library& library;
  Axes axes;      ///< The system's own.
  Record system;  ///< Its source is the `ParticleSystem`.
  /// It is set off only by hits, deaths and the like, so nothing but its bursts counts.
  bool only_bursts = false;
  /// Known once the modules are converted.
  Sheet sheet;

  /// The module `key`, which is absent unless it is enabled.
  Property enabled(std::string_view key) const {
    return system[key]["enabled"].is_on() ? system[key] : Property();
  }
};

/// Fills `module`, whose source is Unity's.
using ModuleConverter = void(Record& module, Conversion& conversion);

// main_module.cpp
void convert_main(Conversion& conversion);
void convert_sub_emitters(Conversion& conversion);
ModuleConverter convert_emission;

/// One of a `SubModule`'s slots, in any version.
struct SubEmitterSlot {
  std::int64_t type = 0;  ///< 0 is `Birth`.
  Property emitter;
  Property settings;  ///< Absent in old versions.
};
/// Empty unless the module is on.
std::vector<SubEmitterSlot> sub_emitter_slots(const Property& system);

// shape_module.cpp
ModuleConverter convert_shape;
/// Whether the shape lies along other axes than the usual +Z, as an edge or a mesh does.
bool has_upright_shape(const Property& system);
/// Whether the shape looks the same from all sides, or has been turned to emit along +Y.
bool needs_no_emit_axis(const Property& system);

// motion_modules.cpp
ModuleConverter convert_velocity;
ModuleConverter convert_velocity_limit;
ModuleConverter convert_inherited_velocity;
ModuleConverter convert_lifetime_by_speed;
ModuleConverter convert_force;
ModuleConverter convert_noise;

// service_modules.cpp
ModuleConverter convert_external_forces;
ModuleConverter convert_collision;
ModuleConverter convert_trigger;
ModuleConverter convert_lights;

// look_modules.cpp
ModuleConverter convert_size;
ModuleConverter convert_color;
ModuleConverter convert_texture_sheet;
ModuleConverter convert_trails;
ModuleConverter convert_custom_data;

// rotation_modules.cpp
/// The start rotation and both modules that spin, which must agree on their axes.
void convert_rotations(Conversion& conversion);

// renderer.cpp
void convert_renderer(Conversion& conversion);

/// How a system's particles are turned before their own rotation.
struct Facing {
  bool is_mesh = false;
  /// With the camera, whose axes are Unity's mirrored in Z; otherwise with some of the world's.
  bool follows_camera = true;
  bool follows_system = false;
};
Facing facing_of(const Property& renderer);

}  // namespace kiln::unity
