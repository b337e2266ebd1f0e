// The main module, emission and sub-emitters: when particles are born, and with what.
#include <algorithm>

#include "unity/modules.h"
#include "unity/names.h"

namespace kiln::unity {
namespace {

void convert_simulation_space(Conversion& conversion) {
  Record& system = conversion.system;
  const Property space = system["moveWithTransform"];
  // It was a flag until Unity 5.5 made it a choice of three.
  if (system["serializedVersion"].integer(system["moveWithCustomTransform"] ? 5 : 0) < 5) {
    system.copy_choice("SimulationSpace", space, {"World", "Local"});
    return;
  }
  system.copy_choice("SimulationSpace", space, {"Local", "World", "Custom"});
  if (!system.applies("CustomSimulationSpace")) {
    return;
  }
  const Property frame = system["moveWithCustomTransform"];
  if (const Object* transform = frame.target()) {
    const std::string name = NameSet().take(transform->name);
    system.set("CustomSimulationSpace", Yaml::text(name));
    frame.warn(Code::not_carried_over,
               fmt::format("is left to the game, which gives the space {} with "
                           "`set_simulation_space`",
                           quote(name)));
  } else {
    system.set("SimulationSpace", Yaml::word("Local"));  // As Unity does without a transform.
  }
}

void convert_start_values(Record& system) {
  const Property main = system["InitialModule"];
  system.copy("StartSize3D", main["size3D"]);
  for (const auto& [field, key] : {Record::Renaming{"StartLifetime", "startLifetime"},
                                   {"StartSpeed", "startSpeed"},
                                   {"StartSize", "startSize"},
                                   {"StartSizeX", "startSize"},
                                   {"StartSizeY", "startSizeY"},
                                   {"StartSizeZ", "startSizeZ"},
                                   {"StartColor", "startColor"},
                                   {"FlipRotation", "randomizeRotationDirection"},
                                   {"GravityModifier", "gravityModifier"},
                                   {"MaxParticles", "maxNumParticles"}}) {
    system.copy(field, main[key]);
  }
  if (main["gravitySource"].is_on() && system.value_of("GravityModifier") != "0") {
    main["gravitySource"].drop("gravity is always (0, -9.81, 0)");
  }
  // Before Unity 5.3 this was no module of its own.
  if (const Property share = main["inheritVelocity"]; share.is_on()) {
    Record module = system.within("InheritVelocity", main);
    module.copy("Curve", share);
    system.set("InheritVelocity", module.yaml());
  }
}

/// Until Unity 2017 a burst had two counts, and until 5.6 there were four bursts at most.
Yaml convert_burst(const Record& emission, std::size_t index, const Property& stored) {
  Record burst = emission.within("Bursts", stored);
  const auto part = [&](std::string_view key, std::string_view oldest_key) {
    return stored[key].or_else(emission[fmt::format("{}{}", oldest_key, index)]);
  };
  burst.copy("Time", part("time", "time"));
  if (const Property least = part("minCount", "cnt"); least && !stored["countCurve"]) {
    const double most = part("maxCount", "cntmax").number(least.number());
    burst.set_varying("Count", Varying::between(least.number(), most).times(1), least);
  }
  burst.copy({{"Count", "countCurve"}, {"Cycles", "cycleCount"}, {"Probability", "probability"}});
  if (burst.value_of("Cycles") != "1") {
    burst.copy("Interval", stored["repeatInterval"]);
  }
  Yaml yaml = burst.yaml();
  if (yaml.items.empty()) {
    yaml.add("Count", Yaml::word(burst.value_of("Count")));  // `{}` would tell a reader nothing.
  }
  return yaml;
}

}  // namespace

void convert_main(Conversion& conversion) {
  Record& system = conversion.system;
  system.copy({{"Duration", "lengthInSec"}, {"Loop", "looping"}});
  if (system.value_of("Loop") == "true") {
    system.copy("Prewarm", system["prewarm"]);
  }
  if (system.value_of("Prewarm") == "false") {
    system.copy("StartDelay", system["startDelay"]);
  }
  system.copy("SimulationSpeed", system["simulationSpeed"].or_else(system["speed"]));
  system.copy_choice("RingBufferMode", system["ringBufferMode"],
                     {"Disabled", "PauseUntilReplaced", "LoopUntilReplaced"});
  system.copy("RingBufferLoopRange", system["ringBufferLoopRange"]);
  system.set("ScalingMode", Yaml::word("Shape"));  // The only mode before Unity 5.3.
  system.copy_choice("ScalingMode", system["scalingMode"], {"Hierarchy", "Local", "Shape"});
  system.copy_choice("StopAction", system["stopAction"],
                     {"None", "Disable", "Destroy", "Callback"});
  if (const Property seed = system["randomSeed"];
      !system["autoRandomSeed"].is_on(seed.integer() == 0)) {
    system.set_number("RandomSeed", static_cast<std::uint32_t>(seed.integer()), seed);
  }
  system.expect("useUnscaledTime", 0, "an effect runs on the time of its world");
  if (constexpr int custom = 2; system["emitterVelocityMode"].integer() == custom) {
    system["emitterVelocityMode"].drop("an emitter's velocity always comes from how it moves");
  }
  convert_simulation_space(conversion);
  convert_start_values(system);
}

void convert_emission(Record& module, Conversion& conversion) {
  if (!conversion.only_bursts) {
    module.copy(module["m_Type"].is_on() ? "RateOverDistance" : "RateOverTime", module["rate"]);
    module.copy({{"RateOverTime", "rateOverTime"}, {"RateOverDistance", "rateOverDistance"}});
  }
  std::vector<Property> stored = module["m_Bursts"].items();
  if (!module["m_Bursts"]) {
    stored.assign(std::clamp<std::int64_t>(module["m_BurstCount"].integer(), 0, 4),
                  module["m_Bursts"]);
  }
  const auto count = static_cast<std::size_t>(module["m_BurstCount"].integer(-1));
  Yaml bursts = Yaml::list();
  for (std::size_t index = 0; index < std::min(count, stored.size()); ++index) {
    bursts.items.push_back(convert_burst(module, index, stored[index]));
  }
  module.set("Bursts", bursts);
}

std::vector<SubEmitterSlot> sub_emitter_slots(const Property& system) {
  const Property module = system["SubModule"];
  std::vector<SubEmitterSlot> slots;
  if (!module["enabled"].is_on()) {
    return slots;
  }
  for (const Property& slot : module["subEmitters"].items()) {
    slots.push_back({slot["type"].integer(), slot["emitter"], slot});
  }
  // Before Unity 5.5 there were two slots for each of three types.
  std::int64_t type = 0;
  for (const std::string_view name : {"Birth", "Collision", "Death"}) {
    for (const std::string_view suffix : {"", "1"}) {
      if (const Property old = module[fmt::format("subEmitter{}{}", name, suffix)];
          old.reference()) {
        slots.push_back({type, old});
      }
    }
    ++type;
  }
  // Earlier empty slots stay, since a game fires a slot by its number.
  while (!slots.empty() && !slots.back().emitter.reference()) {
    slots.pop_back();
  }
  return slots;
}

void convert_sub_emitters(Conversion& conversion) {
  constexpr std::string_view types[] = {"Birth", "Collision", "Death", "Trigger", "Manual"};
  constexpr std::string_view inherited[] = {"Color", "Size", "Rotation", "Lifetime", "Duration"};
  Yaml slots = Yaml::list();
  for (const auto& [type, emitter, settings] : sub_emitter_slots(conversion.system.source())) {
    Record slot = conversion.system.within("SubEmitters", settings);
    const Placed* child = conversion.hierarchy.find(emitter.target());
    if (static_cast<std::size_t>(type) >= std::size(types)) {
      settings["type"].drop("Kiln does not know this type, so the slot is empty");
      child = nullptr;
    } else if (child == nullptr && emitter.reference()) {
      emitter.warn(Code::missing_reference,
                   "refers to a system that is not in this prefab; the slot is empty");
    } else if (child != nullptr && !child->is_active) {
      emitter.drop("its game object is inactive, so the slot is empty");
      child = nullptr;
    } else {
      slot.set("Type", Yaml::word(types[type]));
    }
    slot.set("System", child != nullptr ? Yaml::text(child->name) : Yaml::word("null"));
    slot.copy("EmitProbability", settings["emitProbability"]);
    Yaml properties = Yaml::list();
    for (std::size_t bit = 0; bit < std::size(inherited); ++bit) {
      if (((settings["properties"].integer() >> bit) & 1) != 0) {
        properties.items.push_back(Yaml::word(inherited[bit]));
      }
    }
    slot.set("Properties", properties);
    slots.items.push_back(slot.yaml());
  }
  conversion.system.set("SubEmitters", slots);
}

}  // namespace kiln::unity
