#include "particles/parts/emitter.h"

#include <cmath>

#include "particles/system_compiler.h"

namespace kiln::particles {
namespace {

/// The whole cycles that cover the longest life.
std::uint32_t prewarm_cycles(content::ParticleSystem written) {
  const double cycles = std::ceil(upper_bound(written.start_lifetime()) / written.duration());
  return static_cast<std::uint32_t>(std::clamp(cycles, 1.0, 1e9));
}

std::uint32_t firings(content::ParticleBurst burst, double duration) {
  // The margin keeps a firing that rounding puts just short of the cycle's end out of the cycle.
  const double room = (duration - burst.time()) - duration * 2e-7;
  const double fitting = std::clamp(std::ceil(room / burst.interval()), 0.0, 1e9);
  return static_cast<std::uint32_t>(
      burst.cycles() == 0 ? fitting : std::min<double>(fitting, burst.cycles()));
}

Trigger trigger_of(content::ParticleSubEmitterType type) {
  using enum content::ParticleSubEmitterType;
  if (type == birth) {
    return Trigger::birth;
  }
  return type == collision ? Trigger::collision : Trigger::death;
}

void add_main(SystemCompiler& compiler) {
  System& system = compiler.system;
  const content::ParticleSystem written = compiler.written;
  system.capacity = written.max_particles();
  system.duration = std::max(written.duration(), min_duration);
  if (written.prewarm() && written.loop() && !system.has(Feature::sub_emitter)) {
    system.prewarm_cycles = prewarm_cycles(written);
  } else {
    system.delay = static_cast<float>(upper_bound(written.start_delay()));
  }
  system.start_lifetime = compiler.values.value(written.start_lifetime());
  system.set(Feature::loop, written.loop());
  system.set(Feature::world_space, written.simulation_space() == content::ParticleSpace::world);
  system.set(Feature::reports_stop, written.stop_action() != content::ParticleStopAction::none);
}

void add_emission(SystemCompiler& compiler) {
  System& system = compiler.system;
  const content::ParticleSystem written = compiler.written;
  const auto emission = written.emission();
  if (!emission) {
    return;
  }
  system.rate_over_time = compiler.values.value(emission->rate_over_time());
  system.rate_over_distance = compiler.values.value(emission->rate_over_distance());
  const auto compile_burst = [&](content::ParticleBurst burst, const Place& /*place*/) {
    return Burst{burst.time(), std::max(burst.interval(), min_burst_interval),
                 firings(burst, system.duration), burst.probability(),
                 compiler.values.value(burst.count())};
  };
  system.bursts =
      compiler.add_items(emission->bursts(), max_bursts, {"Emission", "Bursts"}, compile_burst);
}

void add_sub_emitters(SystemCompiler& compiler) {
  System& system = compiler.system;
  const content::ParticleSystem written = compiler.written;
  const auto compile_slot = [&](content::ParticleSubEmitter slot, const Place& /*place*/) {
    return SubEmitter{trigger_of(slot.type()), compiler.rank_of(slot.system().value_or("")),
                      slot.emit_probability()};
  };
  system.sub_emitters = compiler.add_items(written.sub_emitters(), max_sub_emitters,
                                           {.list = "SubEmitters"}, compile_slot);
}

}  // namespace

void compile_emitter(SystemCompiler& compiler) {
  add_main(compiler);
  add_emission(compiler);
  add_sub_emitters(compiler);
}

bool has_sound_emitter(const Program& program, std::uint32_t index) {
  const System& system = program.systems[index];
  const auto sound_burst = [&](const Burst& burst) {
    return burst.interval >= min_burst_interval && program.holds(burst.count);
  };
  const auto sound_sub_emitter = [&](const SubEmitter& slot) {
    return slot.trigger <= Trigger::death && slot.system > index &&
           slot.system < program.systems.size();
  };
  return system.duration >= min_duration && system.delay >= 0 &&
         program.holds(system.rate_over_time, system.rate_over_distance, system.start_lifetime) &&
         program.holds(system.bursts, max_bursts) &&
         program.holds(system.sub_emitters, max_sub_emitters) &&
         std::ranges::all_of(program.items(system.bursts), sound_burst) &&
         std::ranges::all_of(program.items(system.sub_emitters), sound_sub_emitter);
}

}  // namespace kiln::particles
