// The modules that refer to other objects: force fields, planes, colliders and lights.
#include <algorithm>

#include "unity/gradients.h"
#include "unity/modules.h"
#include "unity/names.h"

namespace kiln::unity {
namespace {

/// The references that are set in a list, or in the six numbered fields that came before it.
std::vector<Property> references_in(const Property& module, std::string_view list,
                                    std::string_view numbered) {
  std::vector<Property> references = module[list].items();
  for (int index = 0; index < 6 && !numbered.empty(); ++index) {
    references.push_back(module[fmt::format("{}{}", numbered, index)]);
  }
  std::erase_if(references, [](const Property& each) { return !each.reference(); });
  return references;
}

/// A slot for the game to fill for each reference, named after its game object.
Yaml slots_for(const std::vector<Property>& references, const Hierarchy& hierarchy) {
  Yaml slots = Yaml::list();
  NameSet names;
  for (const Property& reference : references) {
    const Hierarchy::Holder* holder = hierarchy.holder_of(reference.target());
    const std::string name = names.take(holder != nullptr ? holder->name : "slot");
    reference.warn(Code::not_carried_over,
                   fmt::format("is left to the game, which must bind the slot {}", quote(name)));
    slots.items.push_back(Yaml::text(name));
  }
  return slots;
}

/// A plane is the XZ plane of a transform, and moves with the prefab.
Yaml convert_planes(const Record& module, const Conversion& conversion) {
  Yaml planes = Yaml::list();
  const Hierarchy::Holder* own = conversion.hierarchy.holder_of(&module.source().owner());
  Transform frame = to_transform(own->to_effect);
  if (const std::string mode = conversion.system.value_of("ScalingMode"); mode != "Hierarchy") {
    frame.scale = mode == "Local" ? conversion.placed.local.scale : Vector3{1, 1, 1};
  }
  const Matrix to_effect = to_matrix(frame);
  const Matrix to_system = inverse(to_effect).value_or(Matrix());
  for (const Property& reference : references_in(module.source(), "m_Planes", "plane")) {
    const Hierarchy::Holder* holder = conversion.hierarchy.holder_of(reference.target());
    if (holder == nullptr) {
      reference.warn(Code::missing_reference,
                     "refers to a transform that is not in this prefab; the plane is left out");
      continue;
    }
    const Vector3 up = holder->to_effect.y;
    const Vector3 normal{dot(to_effect.x, up), dot(to_effect.y, up), dot(to_effect.z, up)};
    const Vector3 position = transform_point(to_system, holder->to_effect.origin);
    Record plane = module.within("Planes", reference);
    plane.set_vector("Position", conversion.axes.vector(position), reference);
    plane.set_vector("Normal", conversion.axes.vector(normalized(normal, {0, 1, 0})), reference);
    plane.set_flag("FollowSystem", true);
    planes.items.push_back(plane.yaml());
  }
  return planes;
}

}  // namespace

void convert_external_forces(Record& module, Conversion& conversion) {
  module.copy("Multiplier", module["multiplierCurve"].or_else(module["multiplier"]));
  module.copy_choice("InfluenceFilter", module["influenceFilter"],
                     {"LayerMask", "List", "LayerMaskAndList"});
  module.copy("InfluenceMask", module["influenceMask"]["m_Bits"]);
  if (module.applies("Influences")) {
    module.set("Influences", slots_for(references_in(module.source(), "influenceList", ""),
                                       conversion.hierarchy));
  }
}

void convert_collision(Record& module, Conversion& conversion) {
  module.copy_choice("Type", module["type"], {"Planes", "World"});
  if (module.applies("Planes")) {
    module.set("Planes", convert_planes(module, conversion));
  }
  module.copy_choice("Mode", module["collisionMode"], {"Collision3D", "Collision2D"});
  module.copy_choice("Quality", module["quality"], {"High", "Medium", "Low"});
  module.copy("CollidesWith", module["collidesWith"]["m_Bits"]);
  module.copy("Bounce", module["m_Bounce"].or_else(module["bounce"]));
  module.copy("Dampen", module["m_Dampen"].or_else(module["dampen"]));
  module.copy("LifetimeLoss",
              module["m_EnergyLossOnCollision"].or_else(module["energyLossOnCollision"]));
  module.copy({{"MinKillSpeed", "minKillSpeed"},
               {"MaxKillSpeed", "maxKillSpeed"},
               {"RadiusScale", "radiusScale"},
               {"SendCollisionMessages", "collisionMessages"},
               {"EnableDynamicColliders", "collidesWithDynamic"},
               {"EnableInteriorCollisions", "interiorCollisions"},
               {"VoxelSize", "voxelSize"},
               {"MaxCollisionShapes", "maxCollisionShapes"},
               {"ColliderForce", "colliderForce"}});
  if (module.value_of("ColliderForce") != "0") {
    module.copy({{"MultiplyColliderForceByCollisionAngle", "multiplyColliderForceByCollisionAngle"},
                 {"MultiplyColliderForceByParticleSpeed", "multiplyColliderForceByParticleSpeed"},
                 {"MultiplyColliderForceByParticleSize", "multiplyColliderForceByParticleSize"}});
  }
  if (!module["radiusScale"]) {
    module.expect("particleRadius", 0, "a particle's radius is half its size times `RadiusScale`");
  }
}

void convert_trigger(Record& module, Conversion& conversion) {
  module.set("Colliders", slots_for(references_in(module.source(), "primitives", "collisionShape"),
                                    conversion.hierarchy));
  for (const auto& [field, key] : {Record::Renaming{"Inside", "inside"},
                                   {"Outside", "outside"},
                                   {"Enter", "enter"},
                                   {"Exit", "exit"}}) {
    module.copy_choice(field, module[key], {"Ignore", "Kill", "Callback"});
  }
  module.copy("RadiusScale", module["radiusScale"]);
  module.expect("colliderQueryMode", 0, "an event does not say which collider was met");
}

void convert_lights(Record& module, Conversion& /*conversion*/) {
  module.copy({{"Ratio", "ratio"},
               {"UseRandomDistribution", "randomDistribution"},
               {"UseParticleColor", "color"},
               {"SizeAffectsRange", "range"},
               {"AlphaAffectsIntensity", "intensity"},
               {"MaxLights", "maxLights"}});
  // Without a template a light is white and of range 1, so Unity's goes into the factors.
  const Property reference = module["light"];
  const Property light =
      reference.target() != nullptr ? reference.of(*reference.target()) : Property();
  const auto factor = [&](std::string_view key) {
    return std::clamp(light[key].number(1), 1e-6, 1e6);
  };
  module.copy("Range", module["rangeCurve"], factor("m_Range"));
  module.copy("Intensity", module["intensityCurve"], factor("m_Intensity"));
  if (!reference.reference()) {
    module.set_flag("Enabled", false);  // Unity gives no light either.
  } else if (!light) {
    reference.warn(Code::missing_reference,
                   "refers to a light that is not in this prefab; a white one stands in");
  } else if (const Rgba color = read_color(light["m_Color"]);
             std::min({color[0], color[1], color[2]}) < 1) {
    light["m_Color"].drop(
        "a light is white until the game binds a template to the module's `Light`");
  }
}

}  // namespace kiln::unity
