// The modules that move particles.
#include "unity/modules.h"

namespace kiln::unity {
namespace {

/// How the three parts of something change when space is mirrored.
enum class Quantity : std::uint8_t { direction, extent, spin };

/// Copies the properties `keys` to the fields `prefix` + X, Y and Z, each to the axis that it is.
void copy_axes(Record& module, std::string_view prefix, const std::array<std::string_view, 3>& keys,
               const Axes& axes, Quantity quantity) {
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const double sign = quantity == Quantity::extent ? 1 : axes.sign[axis];
    module.copy(fmt::format("{}{}", prefix, "XYZ"[axis]), module[keys[axes.from[axis]]],
                quantity == Quantity::spin ? -sign * degrees_per_radian : sign);
  }
}

/// Sets `Space`, and returns the axes that it stands for.
const Axes& copy_space(Record& module, const Conversion& conversion) {
  module.copy_choice("Space", module["inWorldSpace"], {"Local", "World"});
  return module.value_of("Space") == "World" ? mirrored_axes : conversion.axes;
}

}  // namespace

void convert_velocity(Record& module, Conversion& conversion) {
  copy_axes(module, "", {"x", "y", "z"}, copy_space(module, conversion), Quantity::direction);
  copy_axes(module, "Orbital", {"orbitalX", "orbitalY", "orbitalZ"}, conversion.axes,
            Quantity::spin);
  copy_axes(module, "OrbitalOffset", {"orbitalOffsetX", "orbitalOffsetY", "orbitalOffsetZ"},
            conversion.axes, Quantity::direction);
  module.copy({{"Radial", "radial"}, {"SpeedModifier", "speedModifier"}});
}

void convert_velocity_limit(Record& module, Conversion& conversion) {
  module.copy({{"SeparateAxes", "separateAxis"},
               {"Limit", "magnitude"},
               {"Dampen", "dampen"},
               {"Drag", "drag"}});
  copy_axes(module, "Limit", {"x", "y", "z"}, copy_space(module, conversion), Quantity::extent);
  if (module.value_of("Drag") != "0") {
    module.copy({{"MultiplyDragByParticleSize", "multiplyDragByParticleSize"},
                 {"MultiplyDragByParticleVelocity", "multiplyDragByParticleVelocity"}});
  }
}

void convert_inherited_velocity(Record& module, Conversion& /*conversion*/) {
  module.copy_choice("Mode", module["m_Mode"], {"Initial", "Current"});
  module.copy("Curve", module["m_Curve"]);
}

void convert_lifetime_by_speed(Record& module, Conversion& /*conversion*/) {
  module.copy({{"Curve", "m_Curve"}, {"Range", "m_Range"}});
}

void convert_force(Record& module, Conversion& conversion) {
  copy_axes(module, "", {"x", "y", "z"}, copy_space(module, conversion), Quantity::direction);
  module.copy("Randomized", module["randomizePerFrame"]);
}

void convert_noise(Record& module, Conversion& conversion) {
  const Axes& axes =
      conversion.system.value_of("SimulationSpace") == "Local" ? conversion.axes : mirrored_axes;
  module.copy({{"SeparateAxes", "separateAxes"},
               {"Strength", "strength"},
               {"Frequency", "frequency"},
               {"Damping", "damping"},
               {"ScrollSpeed", "scrollSpeed"},
               {"OctaveCount", "octaves"},
               {"PositionAmount", "positionAmount"},
               {"RotationAmount", "rotationAmount"},
               {"SizeAmount", "sizeAmount"}});
  copy_axes(module, "Strength", {"strength", "strengthY", "strengthZ"}, axes, Quantity::extent);
  if (module.value_of("OctaveCount") != "1") {
    module.copy({{"OctaveMultiplier", "octaveMultiplier"}, {"OctaveScale", "octaveScale"}});
  }
  if (module["remapEnabled"].is_on()) {
    module.copy("Remap", module["remap"]);
    copy_axes(module, "Remap", {"remap", "remapY", "remapZ"}, axes, Quantity::direction);
  }
  constexpr double high = 2;
  module.expect("quality", high, "noise always has three dimensions");
}

}  // namespace kiln::unity
