// When an effect's systems start and stop, and what the game makes them do between steps.

#include "math/vector.h"
#include "particles/instance.h"
#include "particles/services/instance_services.h"
#include "particles/sub_emitters.h"

namespace kiln::particles {

void Instance::play(const Kernels& kernels) {
  SystemSet chosen;
  for (std::size_t index = 0; index < systems_.size(); ++index) {
    const System& system = recipe_->program.systems[index];
    chosen[index] = system.plays_on_awake != 0 && system.timeline_controlled == 0;
    // The effect's time begins again, and one that was started by hand may go on through that.
    std::optional<double>& started_at = orders()[index].started_at;
    started_at = started_at && systems_[index].emitting ? std::optional(0.0) : std::nullopt;
  }
  emitting_ = true;
  draining_ = false;
  paused = false;
  clock_ = 0;
  stepped_origin_ = matrix_.origin;
  start(kernels, chosen);
}

void Instance::play_system(const Kernels& kernels, std::uint32_t index, bool with_children) {
  SystemSet below;
  below[index] = true;
  SystemSet chosen = below;
  for (std::size_t other = index + 1; with_children && other < systems_.size(); ++other) {
    const System& system = recipe_->program.systems[other];
    below[other] = system.parent != no_system && below[system.parent];
    chosen[other] = below[other] && system.timeline_controlled == 0;
  }
  for (std::size_t other = index; other < systems_.size(); ++other) {
    if (chosen[other] && systems_[other].standing == Standing::active) {
      orders()[other].started_at = clock_;
    }
  }
  start(kernels, chosen);
}

void Instance::start(const Kernels& kernels, const SystemSet& chosen) {
  const Program& program = recipe_->program;
  SystemSet roots;
  for (std::size_t index = 0; index < systems_.size(); ++index) {
    const System& system = program.systems[index];
    LiveSystem& live = systems_[index];
    if (!chosen[index] || system.has(Feature::sub_emitter) || live.standing != Standing::active) {
      continue;
    }
    roots[index] = true;
    live.arrive();
    live.debts = {};
    live.clock = system.prewarm_cycles > 0 ? 0 : 0 - delay_of(program, system, live.setting.key);
    live.emitting = true;
  }
  wake(roots);
  if (!one_shot) {
    prewarm(kernels, roots);
  }
}

void Instance::wake(const SystemSet& chosen) {
  const SystemSet reach = reach_of(recipe_->program, chosen);
  for (std::size_t index = 0; index < systems_.size(); ++index) {
    LiveSystem& live = systems_[index];
    if (reach[index] && live.standing == Standing::active) {
      live.playing = true;
      live.setting.holds_age =
          recipe_->program.systems[index].ring != Ring::off && !draining_ && !one_shot;
    }
  }
  playing_ = true;
}

void Instance::prewarm(const Kernels& kernels, const SystemSet& chosen) {
  const Program& program = recipe_->program;
  SystemSet occupied;
  for (std::size_t index = 0; index < systems_.size(); ++index) {
    occupied[index] = systems_[index].pool.alive > 0;
  }
  SystemSet warming;
  double steps = 0;
  for (std::size_t index = 0; index < systems_.size(); ++index) {
    if (chosen[index] && program.systems[index].prewarm_cycles > 0) {
      // Prewarming would age the particles that playing again is to keep.
      if (const SystemSet reach = reach_of(program, SystemSet().set(index));
          (reach & occupied).none()) {
        warming |= reach;
        steps = std::max(steps, prewarm_steps(program.systems[index]));
      }
    }
  }
  if (warming.none()) {
    return;
  }
  // Each change of pace makes the systems' step lengths stale.
  const auto set_clocks = [&](double time, const SystemSet* set) {
    for (std::size_t index = 0; index < systems_.size(); ++index) {
      systems_[index].clock = warming[index] ? time : systems_[index].clock;
    }
    warming_ = set;
    step_length_ = -1;
  };
  const double now = std::exchange(clock_, -steps * prewarm_step);
  set_clocks(clock_, &warming);
  for (auto left = static_cast<std::uint32_t>(steps); left > 0; --left) {
    simulate(kernels, prewarm_step);
  }
  set_clocks(0, nullptr);
  clock_ = now;
}

void Instance::seek(const Kernels& kernels, std::uint32_t steps, double seconds, double rest) {
  const bool was_paused = paused;
  restart(kernels);
  paused = was_paused;
  for (std::uint32_t done = 0; done < steps + (rest > 0 ? 1 : 0) && playing_; ++done) {
    simulate(kernels, done < steps ? seconds : rest);
    stops_unreported_ = settle();
  }
}

void Instance::emit_now(const Kernels& kernels, std::uint32_t index, std::uint32_t count) {
  const Program& program = recipe_->program;
  const System& system = program.systems[index];
  LiveSystem& live = systems_[index];
  bear_between_steps(kernels, index, [&] {
    const float now = live.setting.seconds;
    const Vector3 inherited =
        system.inherited_velocity.on != 0 ? live.setting.emitter_velocity : Vector3{};
    Emitter{program, system, live.pool, kernels, now}.add(
        {.first_time = now,
         .origin = live.setting.system_to_pool.origin - inherited * now,
         .velocity = inherited,
         .phase = phase_at(system, live.clock)},
        count, {live.clock - now, length(live.setting.emitter_velocity), live.setting.key});
  });
}

void Instance::fire_now(const Kernels& kernels, std::uint32_t index, std::uint32_t slot,
                        std::uint32_t first, std::uint32_t count) {
  Job job = whole_job(recipe_->program, index, systems_[index]);
  job.first = first;
  job.count = count;
  bear_between_steps(kernels, index,
                     [&] { fire_slot(job, slot, ++systems_[index].firings, systems_, kernels); });
}

template <class Schedule>
void Instance::bear_between_steps(const Kernels& kernels, std::uint32_t index, Schedule schedule) {
  // They are born at the very end of a step, so its length does not show.
  set_step_length(static_cast<float>(prewarm_step));
  wake(SystemSet().set(index));
  const LiveStep live_step(services);
  schedule();
  for (; index < systems_.size(); ++index) {
    deliver(kernels, index);
  }
}

bool Instance::set_update_order(std::span<const std::uint32_t> order) {
  if (!update_order_.resize(order.size())) {
    return false;
  }
  std::ranges::copy(order, update_order_.begin());
  return true;
}

void Instance::set_enabled(std::uint32_t index, bool enabled) {
  orders()[index].turned_off = !enabled;
  systems_[index].own_standing = enabled ? Standing::active : Standing::disabled;
  spread_standings();
  // A sub-emitter that is on again goes back to work for its users.
  SystemSet busy;
  for (std::size_t other = 0; other < systems_.size(); ++other) {
    busy[other] = systems_[other].is_busy();
  }
  if (enabled && busy.any()) {
    wake(busy);
  }
}

void Instance::spread_standings() {
  const Program& program = recipe_->program;
  // A sub-emitter stands as its best user does, so one that is shared outlasts the others.
  std::array<Standing, max_systems> best_user;
  best_user.fill(Standing::destroyed);
  for (std::uint32_t index = 0; index < systems_.size(); ++index) {
    const System& system = program.systems[index];
    LiveSystem& live = systems_[index];
    live.standing = std::max(
        {live.own_standing, system.has(Feature::sub_emitter) ? best_user[index] : Standing::active,
         system.parent != no_system ? systems_[system.parent].standing : Standing::active});
    for (const SubEmitter& slot : program.items(system.sub_emitters)) {
      if (!slot.is_empty()) {
        best_user[slot.system] = std::min(best_user[slot.system], live.standing);
      }
    }
    if (live.standing != Standing::active) {
      clear(index);
      live.playing = false;
    }
  }
}

bool Instance::settle() {
  const Program& program = recipe_->program;
  // A system is busy while it emits or has particles, and is fed while a user is busy or fed.
  SystemSet busy;
  SystemSet fed;
  bool any_busy = false;
  for (std::size_t index = 0; index < systems_.size(); ++index) {
    busy[index] = systems_[index].is_busy();
    if (busy[index] || fed[index]) {
      add_sub_emitters(program, index, fed);
    }
    if (strips && strips->lingers(index)) {
      busy[index] = true;
    }
    any_busy |= busy[index];
  }
  // It waits for its descendants too, but not for what other users may yet emit into them.
  const bool unreported = std::exchange(stops_unreported_, false);
  bool any_stopped = false;
  for (std::size_t index = systems_.size(); index-- > 0;) {
    const System& system = program.systems[index];
    for (const SubEmitter& slot : program.items(system.sub_emitters)) {
      busy[index] = busy[index] || (!slot.is_empty() && busy[slot.system]);
    }
    LiveSystem& live = systems_[index];
    const bool goes_on = busy[index] || (fed[index] && live.playing);
    if (goes_on && system.parent != no_system) {
      busy[system.parent] = true;
    }
    live.just_stopped = unreported && live.just_stopped;
    if (live.playing && !goes_on) {
      live.playing = false;
      live.just_stopped = true;
      live.own_standing = system.after_stop;
      any_stopped = true;
    }
  }
  if (any_stopped) {
    spread_standings();
  }
  // An effect with no systems stops as a whole all the same.
  const bool was_playing = std::exchange(playing_, any_busy);
  return any_stopped || unreported || was_playing != playing_;
}

}  // namespace kiln::particles
