#include "particles/instance.h"

#include <bitset>

#include "math/functions.h"
#include "math/transform.h"
#include "pack/hash.h"
#include "particles/random.h"
#include "particles/sub_emitters.h"

namespace kiln::particles {
namespace {

constexpr Vector3 gravity{0, -9.81F, 0};

void place_system(const System& system, const Matrix& effect, Setting& setting) {
  const Matrix matrix = effect * system.matrix;
  setting.to_world = matrix;
  setting.scale = std::sqrt(
      std::max({dot(matrix.x, matrix.x), dot(matrix.y, matrix.y), dot(matrix.z, matrix.z)}));
  const bool is_local = !system.has(Feature::world_space);
  setting.pool_to_world = is_local ? matrix : Matrix{};
  setting.world_to_pool = is_local ? inverse(matrix).value_or(Matrix{}) : Matrix{};
  setting.system_to_pool = is_local ? Matrix{} : matrix;
  setting.gravity = transform_direction(setting.world_to_pool, gravity);
}

}  // namespace

Instance::Instance(Recipe& recipe, InstanceMemory memory, const Matrix& matrix, std::uint64_t seed)
    : recipe_(&recipe),
      memory_(std::move(memory)),
      systems_(reinterpret_cast<LiveSystem*>(memory_.data()), recipe.parts.size()) {
  for (std::size_t index = 0; index < systems_.size(); ++index) {
    const Recipe::Part& part = recipe.parts[index];
    LiveSystem& live = *std::construct_at(&systems_[index]);
    live.pool = {memory_.data() + part.offset, part.layout, recipe.program.systems[index].capacity};
    // Keyed by name, so that adding a system leaves the others as they were.
    live.setting.key = derive(derive(0, seed), Id(part.name).hash);
  }
  place(matrix, true);
}

void Instance::place(const Matrix& matrix, bool teleport) {
  for (std::size_t index = 0; index < systems_.size(); ++index) {
    LiveSystem& live = systems_[index];
    place_system(recipe_->program.systems[index], matrix, live.setting);
    if (teleport) {
      live.last_origin = live.setting.to_world.origin;
    }
  }
}

void Instance::play(const Kernels& kernels) {
  const bool empty =
      std::ranges::all_of(systems_, [](const LiveSystem& live) { return live.pool.alive == 0; });
  for (LiveSystem& live : systems_) {
    live.last_origin = live.setting.to_world.origin;
    live.debts = {};
    live.playing = true;
  }
  emitting_ = true;
  playing_ = true;
  // Prewarming would age the particles that playing again is to keep.
  const double steps = empty && !one_shot ? prewarm_steps(recipe_->program) : 0;
  clock_ = -steps * prewarm_step;
  for (auto left = static_cast<std::uint32_t>(steps); left > 0; --left) {
    simulate(kernels, prewarm_step);
  }
  clock_ = 0;
}

void Instance::restart(const Kernels& kernels) {
  for (LiveSystem& live : systems_) {
    live.pool.alive = 0;
    live.emitted = 0;
  }
  play(kernels);
}

void Instance::stop(StopMode mode) {
  emitting_ = false;
  if (mode == StopMode::clear) {
    for (LiveSystem& live : systems_) {
      live.pool.alive = 0;
    }
    playing_ = false;
  }
}

bool Instance::step(const Kernels& kernels, double seconds) {
  if (playing_ && speed > 0) {
    simulate(kernels, seconds * speed);
  }
  for (LiveSystem& live : systems_) {
    live.last_origin = live.setting.to_world.origin;
  }
  return settle() || outbox.has_news;
}

void Instance::simulate(const Kernels& kernels, double seconds) {
  set_step_length(static_cast<float>(seconds));
  const double from = clock_;
  clock_ += seconds;
  // Old particles move first, from the last system back, so a pool has made room before any user
  // emits into it. Births then go forwards, so even a newborn's children come in the same step.
  const auto count = static_cast<std::uint32_t>(systems_.size());
  for (std::uint32_t index = count; index-- > 0;) {
    const System& system = recipe_->program.systems[index];
    if (system.gravity.has_tracks()) {
      systems_[index].setting.phase = phase_at(system, from + seconds / 2 - system.delay);
    }
    advance(kernels, index, 0);
  }
  for (std::uint32_t index = 0; index < count; ++index) {
    emit(kernels, index, from);
  }
}

void Instance::set_step_length(float seconds) {
  if (std::exchange(step_length_, seconds) == seconds) {
    return;
  }
  for (std::size_t index = 0; index < systems_.size(); ++index) {
    const double kept =
        math::power(1.0 - recipe_->program.systems[index].limit.dampen, 30.0 * seconds);
    Setting& setting = systems_[index].setting;
    setting.seconds = seconds;
    setting.dampen_rate = seconds > 1e-20F ? static_cast<float>((1 - kept) / seconds) : 0;
  }
}

void Instance::advance(const Kernels& kernels, std::uint32_t index, std::uint32_t first) {
  LiveSystem& live = systems_[index];
  if (live.pool.alive == first) {
    return;
  }
  Job job = whole_job(recipe_->program, index, live);
  job.first = first;
  job.count -= first;
  job.dead = live.pool.dead;
  kernels.advance(job);
  if (job.system->sub_emitters.count > 0) {
    set_off_sub_emitters(job, systems_, kernels);
  }
  live.pool.reap(first);
}

void Instance::emit(const Kernels& kernels, std::uint32_t index, double from) {
  const Program& program = recipe_->program;
  const System& system = program.systems[index];
  LiveSystem& live = systems_[index];
  Pool& pool = live.pool;
  const bool warming_others = from < 0 && system.prewarm_cycles == 0;
  if (emitting_ && !system.has(Feature::sub_emitter) && !warming_others && step_length_ > 0) {
    const Vector3 velocity = (live.setting.to_world.origin - live.last_origin) / step_length_;
    Sweep sweep{.from = from - system.delay,
                .to = clock_ - system.delay,
                .speed = length(velocity),
                .key = live.setting.key,
                .one_shot = one_shot};
    if (system.has(Feature::world_space)) {
      sweep.origin = live.last_origin;
      sweep.velocity = velocity;
    }
    Emitter{program, system, pool, kernels, step_length_}.emit(sweep, live.debts);
  }
  if (pool.unborn > 0) {
    const std::uint32_t first = pool.alive;
    kernels.bear({&program, &system, &live.setting, &pool, first, pool.unborn},
                 static_cast<std::uint32_t>(live.emitted));
    live.emitted += pool.unborn;
    pool.alive += std::exchange(pool.unborn, 0);
    advance(kernels, index, first);
  }
}

bool Instance::settle() {
  const Program& program = recipe_->program;
  // A system may yet emit while any of its users is busy...
  std::bitset<max_systems> busy;
  for (std::size_t index = 0; index < systems_.size(); ++index) {
    const System& system = program.systems[index];
    const bool emits = emitting_ && !system.has(Feature::sub_emitter) &&
                       !has_run_out(system, clock_ - system.delay, one_shot);
    if (busy[index] || emits || systems_[index].pool.alive > 0) {
      busy[index] = true;
      for (const SubEmitter& slot : program.items(system.sub_emitters)) {
        busy[slot.system] = true;
      }
    }
  }
  // ...and it plays on while any of its descendants does.
  bool any_stopped = false;
  for (std::size_t index = systems_.size(); index-- > 0;) {
    const System& system = program.systems[index];
    for (const SubEmitter& slot : program.items(system.sub_emitters)) {
      busy[index] = busy[index] || busy[slot.system];
    }
    if (busy[index] && system.parent != no_system) {
      busy[system.parent] = true;
    }
    LiveSystem& live = systems_[index];
    live.just_stopped = std::exchange(live.playing, busy[index]) && !busy[index];
    any_stopped |= live.just_stopped;
  }
  // An effect with no systems stops as a whole all the same.
  const bool was_playing = std::exchange(playing_, busy.any());
  return any_stopped || was_playing != playing_;
}

std::uint64_t Instance::hash(std::uint64_t seed) const {
  const auto add = [&](const auto& numbers) {
    seed = hash_bytes(std::as_bytes(std::span(numbers)), seed);
  };
  add(std::array<double, 3>{clock_, speed, emitting_ ? 1.0 : 0.0});
  for (const LiveSystem& live : systems_) {
    add(std::span(&live.setting.to_world, 1));
    add(std::array{live.debts.time, live.debts.distance, static_cast<double>(live.emitted)});
    for (std::uint32_t which = 0; which < live.pool.layout.streams; ++which) {
      add(std::span(live.pool[which], live.pool.alive));
    }
  }
  return seed;
}

}  // namespace kiln::particles
