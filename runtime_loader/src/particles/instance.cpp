#include "particles/instance.h"

#include "math/functions.h"
#include "math/transform.h"
#include "pack/hash.h"
#include "particles/parallel.h"
#include "particles/random.h"
#include "particles/services/instance_services.h"
#include "particles/sub_emitters.h"

namespace kiln::particles {
namespace {

[[gnu::noinline]] void advance_in_pieces(const Kernels& kernels, const Job& job, Jobs& jobs) {
  in_pieces(&jobs, job.count, task_particles, [&](std::uint32_t offset, std::uint32_t count) {
    Job piece = part_of(job, offset, count);
    piece.dead += offset / 64;
    kernels.advance(piece);
  });
}

}  // namespace

Instance::Instance(Recipe& recipe, InstanceMemory memory, const Matrix& matrix, std::uint64_t seed)
    : recipe_(&recipe),
      memory_(std::move(memory)),
      systems_(reinterpret_cast<LiveSystem*>(memory_.data()), recipe.parts.size()),
      update_order_(memory_.allocator()),
      seed_(seed) {
  std::ranges::uninitialized_value_construct(orders());
  std::ranges::uninitialized_value_construct(parameters());
  for (std::size_t index = 0; index < systems_.size(); ++index) {
    const Recipe::Part& part = recipe.parts[index];
    const System& system = recipe.program.systems[index];
    LiveSystem& live = *std::construct_at(&systems_[index]);
    live.pool = {memory_.data() + part.offset, part.layout, system.capacity};
    live.setting.flight = flight_of(system, part.layout);
    live.setting.shape_mesh = part.shape_mesh.get();
    if (part.shape_pose_offset != 0) {
      live.setting.shape_pose = reinterpret_cast<Matrix*>(memory_.data() + part.shape_pose_offset);
      std::ranges::copy(part.shape_mesh->rest_pose(), live.setting.shape_pose);
    }
    // Keyed by name, so that adding a system leaves the others as they were.
    live.setting.key = system.has_seed != 0 ? derive(1, system.seed[0] | system.seed[1] << 16U)
                                            : derive(derive(0, seed), Id(part.name).hash);
    std::ranges::transform(system.multipliers, live.multipliers.begin(), &Multiplier::initial);
  }
  place(matrix, true);
  if (recipe.shared_system != no_system) {
    outbox.diagnose(EffectDiagnostic::shared_sub_emitter_order, recipe.shared_system,
                    "independent systems emit into this one, so their update order decides which "
                    "births find room; Unity has no fixed order");
  }
  if (recipe.delayed_prewarm != no_system) {
    outbox.diagnose(EffectDiagnostic::delayed_graph_prewarm, recipe.delayed_prewarm,
                    "three levels of systems are prewarmed with a start delay, which can stall "
                    "Unity; here they play on");
  }
}

std::span<Orders> Instance::orders() const {
  std::byte* const memory = reinterpret_cast<std::byte*>(systems_.data());
  return {reinterpret_cast<Orders*>(memory + recipe_->orders_offset), systems_.size()};
}

std::span<std::optional<float>> Instance::parameters() const {
  return {reinterpret_cast<std::optional<float>*>(orders().data() + systems_.size()),
          recipe_->parameter_count};
}

void Instance::restart(const Kernels& kernels) {
  for (std::uint32_t index = 0; index < systems_.size(); ++index) {
    clear(index);
    LiveSystem& live = systems_[index];
    orders()[index] = {};
    live.clock = 0;
    live.debts = {};
    live.emitted = 0;
    live.firings = 0;
    live.setting.emitter_velocity = {};
    live.setting.noise_scroll = 0;
    live.playing = false;
    live.just_stopped = false;
    live.own_standing = Standing::active;
    live.standing = Standing::active;
    live.setting.can_rewind = false;
  }
  if (strips) {
    strips->clear();
    outbox.rearm(EffectDiagnostic::trail_points_exhausted);
  }
  stops_unreported_ = false;
  culling.owed_steps = 0;
  outbox.restarted = true;
  play(kernels);
}

void Instance::stop(StopMode mode) {
  stopped_at_ = mode == StopMode::clear ? 0 : draining_ ? stopped_at_ : clock_;
  emitting_ = false;
  draining_ = true;
  for (std::uint32_t index = 0; index < systems_.size(); ++index) {
    systems_[index].emitting = false;
    systems_[index].setting.holds_age = false;
    if (mode == StopMode::clear) {
      clear(index);
    }
  }
  playing_ = playing_ && mode != StopMode::clear;
  outbox.cleared |= mode == StopMode::clear;
}

void Instance::clear(std::uint32_t index) {
  LiveSystem& live = systems_[index];
  live.pool.alive = 0;
  if (services != nullptr) {
    services->systems[index].lights.release();
  }
  live.emitting = false;
  if (strips) {
    strips->clear(index);
  }
}

bool Instance::step(const Kernels& kernels, double seconds) {
  if (steps_to_goal_ > 0) {
    approach_goal();
  }
  const bool moves = playing_ && speed > 0 && !paused;
  if (moves) {
    const LiveStep live_step(services);
    simulate(kernels, seconds * speed);
  }
  bool all_go_on = !systems_.empty();
  for (LiveSystem& live : systems_) {
    all_go_on = all_go_on && live.is_busy() && !live.just_stopped;
    live.arrive();
    live.setting.can_rewind = moves && live.pool.interpolates;
  }
  stepped_origin_ = matrix_.origin;
  // In most steps no system starts or stops.
  const bool is_steady = playing_ && all_go_on && !stops_unreported_;
  return (!is_steady && settle()) || outbox.has_news ||
         (services != nullptr && services->has_news());
}

void Instance::simulate(const Kernels& kernels, double seconds) {
  set_step_length(static_cast<float>(seconds));
  clock_ += seconds;
  if (!update_order_.empty() && warming_ == nullptr) {
    take_turns(kernels, seconds);
  } else {
    move_and_emit(kernels, seconds);
  }
  if (strips) {
    strips->follow(kernels, systems_, outbox);
  }
}

[[gnu::always_inline]] inline void Instance::move_and_emit(const Kernels& kernels, double seconds) {
  // Old particles move first, from the last system back, so a pool has made room before any user
  // emits into it. Births then go forwards, so even a newborn's children come in the same step.
  const auto count = static_cast<std::uint32_t>(systems_.size());
  for (std::uint32_t index = count; index-- > 0;) {
    move_old(kernels, index);
  }
  for (std::uint32_t index = 0; index < count; ++index) {
    emit(kernels, index, seconds);
    deliver(kernels, index);
  }
}

void Instance::take_turns(const Kernels& kernels, double seconds) {
  SystemSet moved;
  for (const std::uint32_t index : update_order_) {
    if (!moved[index]) {
      moved[index] = true;
      // Those that a user has already emitted move with the old, each by its share of the step.
      bear(kernels, index);
      move_old(kernels, index);
      emit(kernels, index, seconds);
    }
    deliver(kernels, index);
  }
  for (std::uint32_t index = 0; index < systems_.size(); ++index) {
    deliver(kernels, index);
    replace_oldest(kernels, index);
  }
}

float Instance::pace_of(std::uint32_t index) const {
  if (warming_ != nullptr) {
    return (*warming_)[index] ? 1 : 0;
  }
  return recipe_->program.systems[index].simulation_speed;
}

void Instance::set_step_length(float seconds) {
  if (std::exchange(step_length_, seconds) == seconds) {
    return;
  }
  for (std::uint32_t index = 0; index < systems_.size(); ++index) {
    const float own = seconds * pace_of(index);
    const double kept = math::power(1.0 - recipe_->program.systems[index].limit.dampen, 30.0 * own);
    Setting& setting = systems_[index].setting;
    setting.seconds = own;
    setting.dampen_rate = own > 1e-20F ? static_cast<float>((1 - kept) / own) : 0;
  }
}

[[gnu::always_inline]] inline void Instance::move_old(const Kernels& kernels, std::uint32_t index) {
  const System& system = recipe_->program.systems[index];
  LiveSystem& live = systems_[index];
  if (system.gravity.has_tracks()) {
    live.setting.phase = phase_at(system, live.clock + live.setting.seconds / 2);
  }
  if (system.follows_emitter != 0) {
    follow_emitter(recipe_->program, systems_, index);
  }
  if (warming_ == nullptr || (*warming_)[index]) {
    advance(kernels, index, 0);
  }
}

[[gnu::always_inline]] inline void Instance::advance(const Kernels& kernels, std::uint32_t index,
                                                     std::uint32_t first) {
  LiveSystem& live = systems_[index];
  if (live.pool.alive == first) {
    return;
  }
  Job job = whole_job(recipe_->program, index, live);
  job.first = first;
  job.count -= first;
  job.dead = live.pool.dead;
  if (first == 0) {
    job.next = index > 0 ? &systems_[index - 1].pool : next_pool;
  }
  if (jobs == nullptr) {
    kernels.for_count(job.count).advance(job);
  } else {
    advance_in_pieces(kernels, job, *jobs);
  }
  if (job.system->sub_emitters.count > 0) {
    set_off_sub_emitters(job, systems_, kernels);
  }
  bury(job, index);
}

[[gnu::always_inline]] inline void Instance::bury(const Job& job, std::uint32_t index) {
  if (strips && job.system->trails.lingers != 0) {
    strips->note_deaths(job, index);
  }
  systems_[index].pool.reap(job.first, jobs);
}

[[gnu::always_inline]] inline void Instance::emit(const Kernels& kernels, std::uint32_t index,
                                                  double seconds) {
  const Program& program = recipe_->program;
  const System& system = program.systems[index];
  LiveSystem& live = systems_[index];
  const Setting& setting = live.setting;
  const double from = live.clock;
  live.clock += seconds * pace_of(index);
  if (!live.emitting || !(setting.seconds > 1e-20F)) {
    return;
  }
  Sweep sweep{.from = from,
              .to = live.clock,
              .origin = live.last_in_pool,
              .key = setting.key,
              .one_shot = one_shot,
              .duration = system.duration};
  if (!(setting.system_to_pool.origin == live.last_in_pool &&
        setting.to_world.origin == live.last_origin)) {
    sweep.velocity = (setting.system_to_pool.origin - live.last_in_pool) / setting.seconds;
    sweep.speed = length((setting.to_world.origin - live.last_origin) / setting.seconds);
  }
  Emitter{program, system, live.pool, kernels, setting.seconds, setting.emission_factor * thinning}
      .emit(sweep, live.debts);
  live.emitting = !has_run_out(system, live.clock, one_shot);
}

inline std::uint32_t Instance::bear(const Kernels& kernels, std::uint32_t index) {
  const Program& program = recipe_->program;
  LiveSystem& live = systems_[index];
  Pool& pool = live.pool;
  const Job job{&program, &program.systems[index], &live.setting, &pool, pool.alive, pool.unborn};
  if (job.count > 0) {
    kernels.for_count(job.count).bear(job, static_cast<std::uint32_t>(live.emitted), live.rays);
    if (pool.layout.heritage != 0) {
      hand_down(job);
    }
    live.emitted += pool.unborn;
    pool.alive += std::exchange(pool.unborn, 0);
  }
  return job.first;
}

void Instance::deliver(const Kernels& kernels, std::uint32_t index) {
  if (systems_[index].pool.unborn > 0) {
    advance(kernels, index, bear(kernels, index));
    if (recipe_->program.systems[index].ring_size != 0) {
      replace_oldest(kernels, index);
    }
  }
}

void Instance::replace_oldest(const Kernels& kernels, std::uint32_t index) {
  LiveSystem& live = systems_[index];
  Pool& pool = live.pool;
  Job job = whole_job(recipe_->program, index, live);
  const std::uint32_t ring_size = job.system->ring_size;
  if (ring_size == 0 || live.emitted <= ring_size) {
    return;
  }
  // Each birth takes the place of the one `ring_size` before it.
  kernels.mark_elders(job, static_cast<std::uint32_t>(live.emitted), ring_size, pool.dead);
  job.dead = pool.dead;
  set_off_deaths(job, systems_, kernels);
  bury(job, index);
}

std::uint64_t Instance::hash(std::uint64_t seed) const {
  const auto add = [&](const auto& numbers) {
    seed = hash_bytes(std::as_bytes(std::span(numbers)), seed);
  };
  add(std::array<double, 3>{clock_, speed, thinning});
  add(std::array{emitting_, draining_, paused});
  add(std::span(&adjustments_, 1));
  add(update_order_);
  for (const LiveSystem& live : systems_) {
    add(std::span(&live.setting.to_world, 1));
    add(std::span(&live.setting.pool_to_world, 1));
    add(live.multipliers);
    if (live.setting.shape_pose != nullptr) {
      add(std::span(live.setting.shape_pose, live.setting.shape_mesh->rest_pose().size()));
    }
    add(std::array{live.firings, static_cast<std::uint32_t>(live.own_standing),
                   std::uint32_t{live.emitting}});
    add(std::array{live.clock, live.debts.time, live.debts.distance,
                   static_cast<double>(live.emitted)});
    for (std::uint32_t which = 0; which < live.pool.layout.streams; ++which) {
      if (live.pool.layout.is_state(which)) {
        add(std::span(live.pool[which], live.pool.alive));
      }
    }
  }
  return strips ? strips->hash(seed) : seed;
}

}  // namespace kiln::particles
