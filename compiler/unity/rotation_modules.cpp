// The rotation of particles. Unity turns one about Z, then X, then Y, and Kiln about X, then Y,
// then Z; and the three angles change apart, so they cannot always be converted as one rotation.
#include <algorithm>
#include <cmath>

#include "unity/modules.h"

namespace kiln::unity {
namespace {

/// Angles or their speeds, in degrees about our X, Y and Z, but still in Unity's order.
struct Angles {
  Property module;  ///< Absent if it is off.
  std::array<Property, 3> sources;
  std::array<Varying, 3> about;

  bool tilts() const { return !about[0].is_zero() || !about[1].is_zero(); }
};

Angles read_angles(const Property& module, std::string_view separate,
                   const std::array<std::string_view, 3>& keys, const Facing& facing) {
  // A mirror reverses the turns about the two axes that lie in it, and Unity turns a billboard the
  // other way from a mesh.
  const std::array<double, 3> mirror =
      facing.follows_camera ? std::array{-1.0, -1.0, 1.0} : std::array{1.0, -1.0, -1.0};
  Angles angles{module};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    angles.sources[axis] = module[keys[axis]].or_else(module);
    angles.about[axis] =
        read_varying(axis == 2 || module[separate].is_on() ? module[keys[axis]] : Property())
            .times(mirror[axis] * (facing.is_mesh ? 1 : -1) * degrees_per_radian);
  }
  return angles;
}

/// Rewrites the start angles, which come first, and the spins for our order. Returns whether the
/// particles then look as they did.
bool reorder(std::array<Angles, 3>& all) {
  std::array<Varying, 3>& start = all[0].about;
  const auto spins = [&](std::size_t axis) {
    return !all[1].about[axis].is_zero() || !all[2].about[axis].is_zero();
  };
  const auto is_fixed = [&](std::size_t axis) { return start[axis].is_constant() && !spins(axis); };
  const auto is_unused = [&](std::size_t axis) { return start[axis].is_zero() && !spins(axis); };
  if (is_unused(2) || (is_unused(0) && is_unused(1))) {
    return true;
  }
  if (is_fixed(0) && is_fixed(1) && is_fixed(2)) {
    const auto angle = [&](std::size_t axis) { return static_cast<float>(start[axis].most()); };
    // They are about our axes already, so they are mirrored back first.
    const Vector3 ours = to_kiln_euler(from_unity_euler({angle(0), -angle(1), -angle(2)}),
                                       mirrored_axes, mirrored_axes);
    start = {Varying::constant(ours.x), Varying::constant(ours.y), Varying::constant(ours.z)};
    return true;
  }
  // A right angle about X lays Z along Y: the usual way to spin something that lies flat.
  const math::SineCosine tilt = math::sine_cosine_degrees(start[0].most());
  if (is_fixed(0) && is_unused(1) && std::abs(tilt.cosine) < 1e-3) {
    for (Angles& angles : all) {
      angles.about[1] = angles.about[2].times(tilt.sine > 0 ? -1 : 1);
      angles.about[2] = Varying::constant(0);
    }
    return true;
  }
  // What tumbles at random does so in any order.
  return std::ranges::count_if(
             start, [](const Varying& angle) { return angle.most() - angle.least() >= 179; }) >= 2;
}

/// Sets the fields `prefix` + X, Y and Z, those that apply.
void set_angles(Record& record, std::string_view prefix, const Angles& angles) {
  for (std::size_t axis = 0; axis < 3; ++axis) {
    record.set_varying(fmt::format("{}{}", prefix, "XYZ"[axis]), angles.about[axis],
                       angles.sources[axis]);
  }
}

void set_spin(Record& system, std::string_view field, const Angles& angles) {
  if (!angles.module) {
    return;
  }
  Record module = system.within(field, angles.module);
  module.set_flag("SeparateAxes", angles.tilts());
  set_angles(module, "", angles);
  if (field.ends_with("BySpeed")) {
    module.copy("Range", module["range"]);
  }
  system.set(field, module.yaml());
}

}  // namespace

void convert_rotations(Conversion& conversion) {
  Record& system = conversion.system;
  const Facing facing = facing_of(conversion.placed.renderer);
  const auto spin = [&](std::string_view key) {
    return read_angles(conversion.enabled(key), "separateAxes", {"x", "y", "curve"}, facing);
  };
  std::array all{read_angles(system["InitialModule"], "rotation3D",
                             {"startRotationX", "startRotationY", "startRotation"}, facing),
                 spin("RotationModule"), spin("RotationBySpeedModule")};
  if (!reorder(all)) {
    std::ranges::find_if(all, &Angles::tilts)
        ->sources[0]
        .warn(Code::not_carried_over,
              "is only approximate: Unity turns a particle about Z first, and Kiln about Z last");
  }
  system.set_flag("StartRotation3D", all[0].tilts());
  system.set_varying("StartRotation", all[0].about[2], all[0].sources[2]);
  set_angles(system, "StartRotation", all[0]);
  set_spin(system, "RotationOverLifetime", all[1]);
  set_spin(system, "RotationBySpeed", all[2]);
}

}  // namespace kiln::unity
