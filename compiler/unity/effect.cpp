#include "unity/effect.h"

#include <algorithm>
#include <cmath>

#include "unity/modules.h"

namespace kiln::unity {
namespace {

struct ModuleRule {
  std::string_view key;
  std::string_view field;    ///< Empty where it is not one module of ours.
  ModuleConverter* convert;  ///< Null likewise.
};

constexpr ModuleRule module_rules[] = {
    {"InitialModule", "", nullptr},
    {"RotationModule", "", nullptr},
    {"RotationBySpeedModule", "", nullptr},
    {"SubModule", "", nullptr},
    {"EmissionModule", "Emission", convert_emission},
    {"ShapeModule", "Shape", convert_shape},
    {"VelocityModule", "VelocityOverLifetime", convert_velocity},
    {"ClampVelocityModule", "LimitVelocityOverLifetime", convert_velocity_limit},
    {"InheritVelocityModule", "InheritVelocity", convert_inherited_velocity},
    {"LifetimeByEmitterSpeedModule", "LifetimeByEmitterSpeed", convert_lifetime_by_speed},
    {"ForceModule", "ForceOverLifetime", convert_force},
    {"SizeModule", "SizeOverLifetime", convert_size},
    {"SizeBySpeedModule", "SizeBySpeed", convert_size},
    {"ColorModule", "ColorOverLifetime", convert_color},
    {"ColorBySpeedModule", "ColorBySpeed", convert_color},
    {"ExternalForcesModule", "ExternalForces", convert_external_forces},
    {"NoiseModule", "Noise", convert_noise},
    {"CollisionModule", "Collision", convert_collision},
    {"TriggerModule", "Trigger", convert_trigger},
    {"UVModule", "TextureSheetAnimation", convert_texture_sheet},
    {"LightsModule", "Lights", convert_lights},
    {"TrailModule", "Trails", convert_trails},
    {"CustomDataModule", "CustomData", convert_custom_data},
};

void convert_modules(Conversion& conversion) {
  Record& system = conversion.system;
  for (const auto& [key, field, convert] : module_rules) {
    if (convert != nullptr && conversion.enabled(key)) {
      Record module = system.within(field, system[key]);
      convert(module, conversion);
      if (field.ends_with("BySpeed")) {
        module.copy("Range", module["range"]);
      }
      system.set(field, module.yaml());
    }
  }
  for (const Property& property : system.source().items()) {
    if (property["enabled"].is_on() &&
        std::ranges::count(module_rules, property.path(), &ModuleRule::key) == 0) {
      property.drop("Kiln has no such module");
    }
  }
  // Without a shape Unity emits along +Z, which is our +Y only under `emitter_axes`.
  if (!conversion.enabled("ShapeModule") && conversion.axes.from == mirrored_axes.from &&
      !needs_no_emit_axis(system.source())) {
    Record point = system.within("Shape", system.source());
    point.set("Angle", Yaml::number(0));
    point.set("Radius", Yaml::number(0));
    point.set_vector("Rotation", to_kiln_euler({}, mirrored_axes, emitter_axes), system.source());
    system.set("Shape", point.yaml());
  }
}

/// A system keeps Unity's axes where meshes or squares are turned with it, or its shape is upright.
/// It also does where that saves a rotation.
const Axes& axes_for(const Placed& placed, const Hierarchy& hierarchy) {
  if (!placed.system || facing_of(placed.renderer).follows_system ||
      has_upright_shape(placed.system)) {
    return mirrored_axes;
  }
  const Vector3 up = hierarchy.holder_of(&placed.system.owner())->to_effect.y;
  return normalized(up, {}).y > 0.999F && needs_no_emit_axis(placed.system) ? mirrored_axes
                                                                            : emitter_axes;
}

void place_system(Conversion& conversion) {
  const Placed& placed = conversion.placed;
  Record& system = conversion.system;
  const Placed* parent = placed.parent ? &conversion.hierarchy.systems[*placed.parent] : nullptr;
  const Axes& outer = parent != nullptr ? axes_for(*parent, conversion.hierarchy) : mirrored_axes;
  if (parent != nullptr) {
    system.set("Parent", Yaml::text(parent->name));
  }
  const Vector3 scale = placed.local.scale;
  system.set_vector("Position", outer.vector(placed.local.position),
                    placed.transform["m_LocalPosition"]);
  system.set_vector("Rotation", to_kiln_euler(placed.local.rotation, outer, conversion.axes),
                    placed.transform["m_LocalRotation"]);
  system.set_vector("Scale", conversion.axes.extent(scale), placed.transform["m_LocalScale"]);
  const auto [least, most] = std::minmax({std::abs(scale.x), std::abs(scale.y), std::abs(scale.z)});
  if (placed.system && most > 1.01F * least && system.value_of("ScalingMode") != "Shape") {
    placed.transform["m_LocalScale"].warn(
        Code::not_carried_over, "does not squash particles: their size takes its largest axis");
  }
}

/// How the other systems use one.
struct Use {
  bool is_sub_emitter = false;
  bool at_birth = false;
};

std::vector<Use> uses_of(const Hierarchy& hierarchy) {
  std::vector<Use> uses(hierarchy.systems.size());
  for (const Placed& user : hierarchy.systems) {
    for (const SubEmitterSlot& slot : sub_emitter_slots(user.system)) {
      if (const Placed* child = hierarchy.find(slot.emitter.target());
          child != nullptr && child->is_active) {
        Use& use = uses[child - hierarchy.systems.data()];
        use = {true, use.at_birth || slot.type == 0};
      }
    }
  }
  return uses;
}

/// Whether any system plays by itself. If none does, a script played the prefab, and creating the
/// effect takes its place.
bool plays_on_awake(const Hierarchy& hierarchy, const std::vector<Use>& uses) {
  Property waiting;
  for (std::size_t index = 0; index < uses.size(); ++index) {
    const Placed& placed = hierarchy.systems[index];
    if (placed.system && placed.is_active && !uses[index].is_sub_emitter) {
      if (placed.system["playOnAwake"].is_on(true)) {
        return true;
      }
      waiting = waiting.or_else(placed.system["playOnAwake"]);
    }
  }
  if (waiting) {
    waiting
        .warn(Code::not_carried_over,
              "is off, as for every system here; they play when the effect is created")
        .help = "create the effect where a script called `Play`, or write `PlayOnAwake: false`";
  }
  return !waiting;
}

/// Unity culls each system, and Kiln the whole effect.
Yaml convert_culling(const Record& effect, const Hierarchy& hierarchy) {
  Record culling = effect.within("Culling", {});
  Property first;
  for (const Placed& placed : hierarchy.systems) {
    const Property mode = placed.system["cullingMode"];
    first = first.or_else(mode);
    if (mode && mode.integer() != first.integer()) {
      mode.drop(
          fmt::format("all systems of the effect are culled as {} is", quote(first.owner().name)));
      break;
    }
  }
  culling.copy_choice("Mode", first, {"Automatic", "PauseAndCatchup", "Pause", "AlwaysSimulate"});
  return culling.yaml();
}

/// Makes a system one that only places others, and never keeps its effect alive.
void make_empty(Record& system) {
  system.set("Duration", Yaml::number(0.01));
  system.set_flag("Loop", false);
  system.set("MaxParticles", Yaml::number(0));
}

}  // namespace

Yaml convert_effect(const Hierarchy& hierarchy, Library& library) {
  Record effect("GameDataParticle", {});
  const std::vector<Use> uses = uses_of(hierarchy);
  const bool keeps_play_on_awake = plays_on_awake(hierarchy, uses);
  Yaml systems = Yaml::mapping();
  systems.is_spread = true;
  for (std::size_t index = 0; index < uses.size(); ++index) {
    const Placed& placed = hierarchy.systems[index];
    Conversion conversion{hierarchy,
                          placed,
                          library,
                          axes_for(placed, hierarchy),
                          effect.within("Systems", placed.system),
                          uses[index].is_sub_emitter && !uses[index].at_birth};
    Record& system = conversion.system;
    if (placed.system) {
      convert_main(conversion);
      convert_modules(conversion);
      convert_rotations(conversion);
      convert_sub_emitters(conversion);
      system.set_flag("TimelineControlled", !placed.is_active);
      if (uses[index].is_sub_emitter) {
        system.set_flag("Prewarm", false);
      } else if (keeps_play_on_awake) {
        system.copy("PlayOnAwake", system["playOnAwake"]);
      }
    } else {
      make_empty(system);
    }
    place_system(conversion);
    convert_renderer(conversion);
    systems.add(placed.name, system.yaml()).items.back().is_spread = true;
  }
  effect.set("Systems", systems);
  effect.set("Culling", convert_culling(effect, hierarchy));
  return effect.yaml();
}

}  // namespace kiln::unity
