// The calls of `Effects` that steer a playing effect and its systems.

#include <cmath>

#include "kiln/content/particles.h"
#include "math/float_mode.h"
#include "memory/failure.h"
#include "particles/random.h"
#include "particles/simulator.h"

namespace kiln {
namespace {

using particles::Adjustments;
using particles::Instance;
using particles::Simulator;
using particles::Standing;

constexpr double max_seek_steps = 216'000;
/// A time this near a whole number of steps, as a share of one, is that number.
constexpr double step_margin = 1e-3;

Status check_factor(float factor, const char* name) {
  return factor >= 0 && factor <= particles::max_parameter
             ? Status()
             : failure(ErrorCode::invalid_argument, "an effect's %s must be from 0 to 1000000",
                       name);
}

Status check_system(const Instance& instance, std::uint32_t system) {
  if (system >= instance.systems().size()) {
    return failure(ErrorCode::not_found, "there is no system %u: the effect has %zu", system,
                   instance.systems().size());
  }
  if (instance.systems()[system].standing == Standing::destroyed) {
    return failure(ErrorCode::invalid_state, "system %s is destroyed until the effect is restarted",
                   Quoted(instance.recipe().parts[system].name).text);
  }
  return {};
}

/// Where in its pool the particle with `id` is; `alive` if nowhere.
std::uint32_t find_particle(const particles::LiveSystem& live, std::uint32_t id) {
  const std::uint32_t seed = particles::scramble(live.setting.key + id);
  std::uint32_t index = 0;
  while (index < live.pool.alive && live.pool.seed(index) != seed) {
    ++index;
  }
  return index;
}

}  // namespace

template <class Command>
Status Simulator::command(Effect effect, Command run) {
  Instance* instance = instances_.find(effect);
  if (instance == nullptr) {
    return stale();
  }
  const FloatMode mode;
  return run(*instance);
}

template <class Command>
Status Simulator::command_system(Effect effect, std::uint32_t system, Command run) {
  return command(effect, [&](Instance& instance) {
    if (const Status valid = check_system(instance, system); !valid) {
      return valid;
    }
    // A system that is woken will stop again.
    return reserve_frame(0) ? run(instance) : out_of_memory();
  });
}

template <class Value>
Status Simulator::adjust(Effect effect, Value Adjustments::*member, Value value,
                         const Status& valid) {
  return command(effect, [&](Instance& instance) {
    if (valid) {
      Adjustments adjustments = instance.adjustments();
      adjustments.*member = value;
      instance.adjust(adjustments);
    }
    return valid;
  });
}

void Simulator::spread_moves(std::uint8_t steps) {
  if (steps > 1) {
    each_instance([&](Effect, Instance& instance) { instance.spread_move(steps); });
  }
}

Status Effects::set_paused(Effect effect, bool paused) {
  return simulator_->command(effect, [&](Instance& instance) {
    instance.paused = paused;
    return Status();
  });
}

bool Effects::is_paused(Effect effect) const {
  const Instance* instance = simulator_->instances_.find(effect);
  return instance != nullptr && instance->paused;
}

Status Effects::seek(Effect effect, double seconds) {
  return simulator_->command(effect, [&](Instance& instance) {
    if (!(seconds >= 0)) {
      return failure(ErrorCode::invalid_argument, "the time to seek must be 0 or more");
    }
    const double step = particles::prewarm_step * (instance.speed > 0 ? instance.speed : 1);
    const double steps = std::floor(seconds / step + step_margin);
    if (!(steps <= max_seek_steps)) {
      return failure(ErrorCode::limit_exceeded, "seeking to %g s takes %g steps; the limit is %.0f",
                     seconds, steps, max_seek_steps);
    }
    if (!simulator_->reserve_frame(0)) {
      return out_of_memory();
    }
    const double rest = seconds - steps * step;
    instance.seek(*simulator_->kernels_, static_cast<std::uint32_t>(steps), step,
                  rest > step * step_margin ? rest : 0);
    return Status();
  });
}

double Effects::time(Effect effect) const {
  const Instance* instance = simulator_->instances_.find(effect);
  return instance != nullptr ? instance->time() : 0;
}

Status Effects::set_tint(Effect effect, Color tint) {
  const bool fits = std::ranges::all_of(std::array{tint.r, tint.g, tint.b, tint.a},
                                        [](float channel) { return channel >= 0 && channel <= 1; });
  return simulator_->adjust(
      effect, &Adjustments::tint, tint,
      fits ? Status()
           : failure(ErrorCode::invalid_argument, "a tint's channels must be from 0 to 1"));
}

Status Effects::set_scale(Effect effect, float scale) {
  return simulator_->adjust(effect, &Adjustments::scale, scale, check_factor(scale, "scale"));
}

Status Effects::set_rate(Effect effect, float rate) {
  return simulator_->adjust(effect, &Adjustments::rate, rate, check_factor(rate, "rate"));
}

Status Effects::set_parameter(Effect effect, std::string_view name, float value) {
  return simulator_->command(effect, [&](Instance& instance) {
    if (!std::isfinite(value)) {
      return failure(ErrorCode::invalid_argument, "parameter %s must be finite", Quoted(name).text);
    }
    const auto parameters = content::GameDataParticle(instance.recipe().record).parameters();
    for (std::uint32_t index = 0; index < parameters.size(); ++index) {
      if (parameters[index].key == name) {
        instance.set_parameter(index, value);
        return Status();
      }
    }
    return failure(ErrorCode::not_found, "effect %s has no parameter named %s",
                   Quoted(instance.recipe().id.name).text, Quoted(name).text);
  });
}

Status Simulator::place_space(Effect effect, std::string_view name, const Matrix& frame) {
  if (const Status valid = check_matrix(frame); !valid) {
    return valid;
  }
  return command(effect, [&](Instance& instance) {
    const particles::Recipe& recipe = instance.recipe();
    const auto written = content::GameDataParticle(recipe.record).systems();
    bool found = false;
    for (std::uint32_t index = 0; index < recipe.parts.size(); ++index) {
      const particles::System& system = recipe.program.systems[index];
      if (system.custom_space != 0 &&
          written[system.written].value.custom_simulation_space() == name) {
        instance.set_frame(index, frame);
        found = true;
      }
    }
    return found ? Status()
                 : failure(ErrorCode::not_found, "effect %s has no custom space named %s",
                           Quoted(recipe.id.name).text, Quoted(name).text);
  });
}

Status Effects::play_system(Effect effect, std::uint32_t system, bool with_children) {
  return simulator_->command_system(effect, system, [&](Instance& instance) {
    if (!instance.is_started() || instance.paused) {
      return failure(ErrorCode::invalid_state,
                     "a system can be started only while its effect plays; call `play` first");
    }
    instance.play_system(*simulator_->kernels_, system, with_children);
    return Status();
  });
}

Status Effects::set_system_enabled(Effect effect, std::uint32_t system, bool enabled) {
  return simulator_->command_system(effect, system, [&](Instance& instance) {
    instance.set_enabled(system, enabled);
    return Status();
  });
}

Status Effects::emit_particles(Effect effect, std::uint32_t system, std::uint32_t count) {
  return simulator_->command_system(effect, system, [&](Instance& instance) {
    if (count > 0 && instance.systems()[system].standing == Standing::active) {
      instance.emit_now(*simulator_->kernels_, system, count);
    }
    return Status();
  });
}

Status Effects::fire_sub_emitter(Effect effect, std::uint32_t system, std::uint32_t slot,
                                 std::optional<std::uint32_t> particle) {
  return simulator_->command_system(effect, system, [&](Instance& instance) {
    const particles::LiveSystem& live = instance.systems()[system];
    const std::string_view name = instance.recipe().parts[system].name;
    const std::uint32_t slots = instance.recipe().program.systems[system].sub_emitters.count;
    if (slot >= slots) {
      return failure(ErrorCode::not_found, "there is no sub-emitter %u: system %s has %u", slot,
                     Quoted(name).text, slots);
    }
    const std::uint32_t first = particle ? find_particle(live, *particle) : 0;
    if (first < live.pool.alive) {
      instance.fire_now(*simulator_->kernels_, system, slot, first, particle ? 1 : live.pool.alive);
    } else if (particle) {
      return failure(ErrorCode::not_found, "system %s has no live particle %u", Quoted(name).text,
                     *particle);
    }
    return Status();
  });
}

Status Effects::set_update_order(Effect effect, std::span<const std::uint32_t> order) {
  return simulator_->command(effect, [&](Instance& instance) {
    const Status valid = check_update_order(instance.recipe(), order);
    return !valid || instance.set_update_order(order) ? valid : out_of_memory();
  });
}

}  // namespace kiln
