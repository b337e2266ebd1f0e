// Settings of an effect that can do nothing where they stand.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "bake/particle/particle_warnings.h"

namespace kiln {
namespace {

/// Finds the idle settings of one system.
class IdleSettings {
 public:
  IdleSettings(content::GameDataParticle effect, const particles::Program& program,
               std::uint32_t index, BakeContext& context)
      : effect_(effect),
        program_(&program),
        index_(index),
        system_(&program.systems[index]),
        entry_(effect.systems()[system_->written]),
        context_(&context) {}

  void check() const {
    if (entry_.value.prewarm() && system_->prewarm_cycles == 0) {
      warn({.field = "Prewarm"}, fmt::format("system `{}` is never prewarmed", entry_.key),
           "only a looping system that is not a sub-emitter can be");
    }
    if (runs_cycle()) {
      check_late_bursts();
    } else if (system_->bursts.count > 0) {  // With none, its users are told that it emits nothing.
      check_timing_without_cycle(entry_.value.emission().value());
    }
    check_slots();
  }

 private:
  void warn(const particles::Place& place, std::string message, std::string help) const {
    context_->report(
        {Code::no_effect, std::move(message), std::move(help), path_in_effect(entry_.key, place)});
  }

  /// Whether the system's own cycle ever runs. One that only hits and deaths set off has no cycle.
  bool runs_cycle() const {
    const auto runs_it = [&](const particles::SubEmitter& slot) {
      return slot.system == index_ && slot.trigger == particles::Trigger::birth;
    };
    return !system_->has(particles::Feature::sub_emitter) ||
           std::ranges::any_of(program_->systems, [&](const particles::System& user) {
             return std::ranges::any_of(program_->items(user.sub_emitters), runs_it);
           });
  }

  void check_late_bursts() const {
    const auto bursts = program_->items(system_->bursts);
    for (std::uint32_t item = 0; item < bursts.size(); ++item) {
      if (bursts[item].firings == 0) {
        warn({"Emission", "Bursts", item, "Time"},
             fmt::format("a burst at {} s never fires: the cycle of system `{}` ends at {} s",
                         bursts[item].time, entry_.key, system_->duration),
             "make its `Time` less than the system's `Duration`");
      }
    }
  }

  void check_timing_without_cycle(content::ParticleEmission emission) const {
    const auto ignored_if = [&](bool is_set, const particles::Place& place) {
      if (is_set) {
        warn(place,
             fmt::format(
                 "`{}` has no effect: sub-emitter `{}` fires each burst once, when it is set off",
                 place.field, entry_.key),
             "only a `Birth` sub-emitter emits over time");
      }
    };
    ignored_if(!is_zero(system_->rate_over_time), {.module = "Emission", .field = "RateOverTime"});
    ignored_if(!is_zero(system_->rate_over_distance),
               {.module = "Emission", .field = "RateOverDistance"});
    for (std::uint32_t item = 0; item < emission.bursts().size(); ++item) {
      ignored_if(emission.bursts()[item].time() > 0, {"Emission", "Bursts", item, "Time"});
      ignored_if(emission.bursts()[item].cycles() != 1, {"Emission", "Bursts", item, "Cycles"});
    }
  }

  void check_slots() const {
    const auto slots = program_->items(system_->sub_emitters);
    for (std::uint32_t item = 0; item < slots.size(); ++item) {
      const particles::SubEmitter& slot = slots[item];
      if (slot.is_empty()) {
        continue;
      }
      if (slot.trigger == particles::Trigger::death && slot.passes(particles::Inherit::lifetime) &&
          system_->ring == particles::Ring::off) {
        warn({"", "SubEmitters", item, "Properties"}, "these children die as they are born",
             "`Lifetime` multiplies by the parent's remaining life, which is 0 at its death");
      }
      const particles::System& child = program_->systems[slot.system];
      if (slot.trigger != particles::Trigger::birth && child.bursts.count == 0) {
        warn({"", "SubEmitters", item, "System"},
             fmt::format("sub-emitter `{}` emits nothing", effect_.systems()[child.written].key),
             "all types but `Birth` fire only bursts: give it `Emission: {Bursts: [{Count: 10}]}`");
      }
    }
  }

  content::GameDataParticle effect_;
  const particles::Program* program_;
  std::uint32_t index_;
  const particles::System* system_;
  Entry<content::ParticleSystem> entry_;
  BakeContext* context_;
};

}  // namespace

std::vector<std::string> path_in_effect(std::optional<std::string_view> system,
                                        const particles::Place& place) {
  std::vector<std::string> path{"Systems"};
  if (system) {
    path.emplace_back(*system);
  }
  const std::string item = place.item ? std::to_string(*place.item) : "";
  for (const std::string_view step : {place.module, place.list, {item}, place.field}) {
    if (!step.empty()) {
      path.emplace_back(step);
    }
  }
  return path;
}

void warn_of_idle_settings(content::GameDataParticle effect, const particles::Program& program,
                           BakeContext& context) {
  for (std::uint32_t index = 0; index < program.systems.size(); ++index) {
    IdleSettings(effect, program, index, context).check();
  }
}

}  // namespace kiln
