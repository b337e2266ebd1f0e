#include "particles/parts/emitter.h"

#include <cmath>

#include "math/vector.h"
#include "particles/system_compiler.h"

namespace kiln::particles {
namespace {

/// More firings than fit in any cycle.
constexpr std::uint32_t endless = 1'000'000'000;

Trigger trigger_of(content::ParticleSubEmitter slot, content::ParticleSystem user) {
  using Type = content::ParticleSubEmitterType;
  // What nothing sets off is left for the game to fire.
  switch (slot.system() ? slot.type() : Type::manual) {
    case Type::birth:
      return Trigger::birth;
    case Type::collision:
      return Trigger::collision;
    case Type::death:
      return Trigger::death;
    case Type::trigger:
      return user.trigger() ? Trigger::trigger : Trigger::manual;
    case Type::manual:
      break;
  }
  return Trigger::manual;
}

void add_main(SystemCompiler& compiler) {
  System& system = compiler.system;
  const content::ParticleSystem written = compiler.written;
  system.capacity = written.max_particles();
  system.duration = std::max(written.duration(), min_duration);
  system.simulation_speed = written.simulation_speed();
  system.start_delay = compiler.values.value(written.start_delay());
  system.start_lifetime = compiler.values.value(written.start_lifetime());
  system.set(Feature::loop, written.loop());
  system.plays_on_awake = written.play_on_awake();
  system.timeline_controlled = written.timeline_controlled();
  if (const auto seed = written.random_seed()) {
    system.has_seed = 1;
    system.seed = {*seed & 0xffffU, *seed >> 16U};
  }
  using Action = content::ParticleStopAction;
  system.set(Feature::reports_stop, written.stop_action() != Action::none);
  if (written.stop_action() == Action::disable) {
    system.after_stop = Standing::disabled;
  } else if (written.stop_action() == Action::destroy) {
    system.after_stop = Standing::destroyed;
  }
}

void add_space(SystemCompiler& compiler) {
  System& system = compiler.system;
  const content::ParticleSystem written = compiler.written;
  system.set(Feature::world_space, written.simulation_space() == content::ParticleSpace::world);
  system.custom_space = written.simulation_space() == content::ParticleSpace::custom;
  if (system.custom_space != 0 && written.custom_simulation_space().empty()) {
    compiler.report(Problem::Kind::invalid, {.field = "SimulationSpace"},
                    failure(ErrorCode::invalid_argument,
                            "a `Custom` space needs a name in `CustomSimulationSpace`"));
  }
  system.own_scale = Vector3{1, 1, 1} * compiler.effect.asset_layer_scale();
  if (written.scaling_mode() == content::ParticleScalingMode::local) {
    system.scaling = Scaling::local;
    system.own_scale = system.own_scale * written.scale();
  } else if (written.scaling_mode() == content::ParticleScalingMode::shape) {
    system.scaling = Scaling::shape;
  }
}

void add_ring(SystemCompiler& compiler) {
  System& system = compiler.system;
  const content::ParticleRingBuffer mode = compiler.written.ring_buffer_mode();
  if (mode == content::ParticleRingBuffer::disabled) {
    return;
  }
  if (system.capacity > max_system_particles / 2) {
    compiler.report(Problem::Kind::limit, {.field = "MaxParticles"},
                    failure(ErrorCode::limit_exceeded, "a ring buffer holds at most %u particles",
                            max_system_particles / 2));
    return;
  }
  system.ring = mode == content::ParticleRingBuffer::loop_until_replaced ? Ring::loop : Ring::pause;
  system.ring_size = std::exchange(system.capacity, system.capacity * 2);
  const Vector2 range = compiler.written.ring_buffer_loop_range();
  system.ring_range = {range.x, range.y};
  if (range.x > range.y) {
    compiler.report(
        Problem::Kind::invalid, {.field = "RingBufferLoopRange"},
        failure(ErrorCode::invalid_argument, "the loop starts at %g, which is after its end at %g",
                range.x, range.y));
  }
}

Multiplier multiplier_named(const SystemCompiler& compiler, std::string_view name,
                            std::string_view field) {
  std::uint32_t number = 0;
  for (const auto [key, parameter] : compiler.effect.parameters()) {
    ++number;
    if (key == name) {
      return {number, std::min(std::max(parameter.default_(), parameter.min()), parameter.max())};
    }
  }
  compiler.report(
      Problem::Kind::unknown_parameter, {.module = "Multipliers", .field = field},
      failure(ErrorCode::not_found, "this effect has no parameter named %s", Quoted(name).text));
  return {};
}

void add_multipliers(SystemCompiler& compiler) {
  const auto written = compiler.written.multipliers();
  if (!written) {
    return;
  }
  const auto add = [&](std::size_t which, std::optional<std::string_view> name, const char* field) {
    if (name) {
      compiler.system.multipliers[which] = multiplier_named(compiler, *name, field);
    }
  };
  add(multiplied::emission, written->emission(), "Emission");
  add(multiplied::lifetime, written->start_lifetime(), "StartLifetime");
  add(multiplied::speed, written->start_speed(), "StartSpeed");
  add(multiplied::gravity, written->gravity(), "Gravity");
  add(multiplied::size, written->size(), "Size");
  add(multiplied::alpha, written->alpha(), "Alpha");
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
    Burst made{.time = burst.time(),
               .interval = std::max(burst.interval(), min_burst_interval),
               .cycles = burst.cycles() == 0 ? endless : std::min(burst.cycles(), endless),
               .probability = burst.probability(),
               .count = compiler.values.value(burst.count())};
    made.firings = firings_within(made, system.duration);
    return made;
  };
  system.bursts =
      compiler.add_items(emission->bursts(), max_bursts, {"Emission", "Bursts"}, compile_burst);
}

void add_sub_emitters(SystemCompiler& compiler) {
  System& system = compiler.system;
  const content::ParticleSystem written = compiler.written;
  const auto compile_slot = [&](content::ParticleSubEmitter slot, const Place& /*place*/) {
    return SubEmitter{trigger_of(slot, written),
                      slot.system() ? compiler.rank_of(*slot.system()) : no_system,
                      slot.emit_probability(), static_cast<std::uint32_t>(slot.properties())};
  };
  system.sub_emitters = compiler.add_items(written.sub_emitters(), max_sub_emitters,
                                           {.list = "SubEmitters"}, compile_slot);
  // A duration is the emitter's, so no particle keeps it.
  system.inherited =
      compiler.order.inherited[system.written] & ~static_cast<std::uint32_t>(Inherit::duration);
}

}  // namespace

std::uint32_t firings_within(const Burst& burst, double duration) {
  // The margin keeps a firing that rounding puts just short of the cycle's end out of the cycle.
  const double room = (duration - burst.time) - duration * 2e-7;
  return static_cast<std::uint32_t>(
      std::clamp<double>(std::ceil(room / burst.interval), 0, burst.cycles));
}

void compile_emitter(SystemCompiler& compiler) {
  for (const auto add :
       {add_main, add_space, add_ring, add_multipliers, add_emission, add_sub_emitters}) {
    add(compiler);
  }
}

void widen_for_heritage(System& child, const Program& users) {
  for (const System& user : users.systems) {
    for (const SubEmitter& slot : users.items(user.sub_emitters)) {
      if (slot.system != users.systems.size()) {
        continue;
      }
      child.tilts |= slot.passes(Inherit::rotation) ? user.tilts : 0;
      if (slot.passes(Inherit::size) && user.has_3d_size() && child.start_size.separate == 0) {
        const Value size = child.start_size.values[0];
        child.start_size = {1, {size, size, size}};
        child.even_start_size = 1;
      }
    }
  }
}

bool has_sound_emitter(const Program& program, std::uint32_t index) {
  const System& system = program.systems[index];
  const auto sound_burst = [&](const Burst& burst) {
    return burst.interval >= min_burst_interval && program.holds(burst.count);
  };
  const auto sound_sub_emitter = [&](const SubEmitter& slot) {
    return slot.is_empty() ? slot.trigger == Trigger::manual
                           : slot.trigger <= Trigger::manual && slot.system > index &&
                                 slot.system < program.systems.size();
  };
  const auto sound_multiplier = [](const Multiplier& multiplier) {
    return multiplier.initial >= 0 && multiplier.initial <= max_parameter;
  };
  const bool sound_ring = system.ring == Ring::off
                              ? system.ring_size == 0
                              : system.capacity == std::uint64_t{system.ring_size} * 2;
  return system.duration >= min_duration && system.simulation_speed >= 0 &&
         system.simulation_speed <= max_simulation_speed && sound_ring &&
         system.after_stop <= Standing::destroyed &&
         std::ranges::all_of(system.multipliers, sound_multiplier) &&
         program.holds(system.rate_over_time, system.rate_over_distance, system.start_lifetime,
                       system.start_delay) &&
         program.holds(system.bursts, max_bursts) &&
         program.holds(system.sub_emitters, max_sub_emitters) &&
         std::ranges::all_of(program.items(system.bursts), sound_burst) &&
         std::ranges::all_of(program.items(system.sub_emitters), sound_sub_emitter);
}

}  // namespace kiln::particles
