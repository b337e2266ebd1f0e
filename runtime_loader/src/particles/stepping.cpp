// One fixed step of every effect. Small effects share out the threads between them; a large one
// takes them all, a range of its particles each. Events are gathered afterwards, in slot order, so
// nothing depends on which thread did what.

#include <atomic>

#include "particles/lookahead.h"
#include "particles/parallel.h"
#include "particles/simulator.h"

namespace kiln::particles {
namespace {

/// Steps an instance as culling has decided. Returns whether it needs `follow_up`.
bool step_instance(Instance& instance, const Kernels& kernels, double seconds) {
  // A paused step keeps up with where the effect is, so that it leaves no trail behind.
  const bool was_paused = instance.paused;
  instance.paused |= instance.culling.paused;
  instance.has_news = instance.step(kernels, seconds);
  instance.paused = was_paused;
  return instance.has_news || (!instance.culling.paused && instance.culling.owed_steps > 0);
}

/// For a pool that nothing was worked on before: fetches as many particles as a small effect has.
[[gnu::always_inline]] inline void fetch_front(const Pool& pool) {
  const Lookahead front{pool.data, pool.stride};
  for (std::size_t at = 0; at < std::min(pool.alive, 128U); at += max_lanes) {
    front.fetch<stream::always>(0, at);
  }
}

}  // namespace

void Simulator::apply_culling(double seconds) {
  Census census;
  each_instance([&](Effect, Instance& instance) {
    instance.culling.paused = false;
    instance.thinning =
        sight_ ? cull(instance, *sight_, *kernels_, static_cast<float>(seconds)) : 1;
    census.add(instance.recipe().culling.priority, instance.culling.paused ? 0 : instance.alive());
  });
  if (budget_) {
    const std::int32_t lowest = census.lowest_emitting(*budget_);
    each_instance([&](Effect, Instance& instance) {
      instance.thinning = instance.recipe().culling.priority < lowest ? 0 : instance.thinning;
    });
  }
}

template <class Step>
void Simulator::step_slots(std::uint32_t first, std::uint32_t count, Step step) {
  const std::uint32_t end = first + count;
  const auto first_to_move = [](const Instance* instance) {
    return instance != nullptr && !instance->systems().empty() ? &instance->systems().back()
                                                               : nullptr;
  };
  Instance* next = in_slot(first);
  Instance* later = in_slot(first + 1);
  if (const LiveSystem* live = first_to_move(next)) {
    fetch_front(live->pool);
  }
  for (std::uint32_t slot = first; slot < end; ++slot) {
    Instance* const instance = std::exchange(next, std::exchange(later, in_slot(slot + 2)));
    if (const LiveSystem* live = first_to_move(later)) {
      prefetch(*later);
      prefetch(*live);
    }
    if (instance != nullptr) {
      // Other threads may be stepping the slots beyond, so those are fetched but not read.
      const LiveSystem* live = slot + 1 < end ? first_to_move(next) : nullptr;
      instance->next_pool = live != nullptr ? &live->pool : nullptr;
      step(*instance);
      instance->next_pool = nullptr;
    }
  }
}

bool Simulator::step_on_threads(double seconds) {
  // The caller visits instances only where it must, since the other threads wait meanwhile.
  std::atomic<std::uint64_t> shared_load = 0;
  std::atomic<bool> any_due = false;
  std::atomic<bool> any_news = false;
  const auto step = [&](Instance& instance) {
    if (step_instance(instance, *kernels_, seconds)) {
      any_news.store(true, std::memory_order_relaxed);
    }
    const std::uint64_t load = instance.alive() + system_overhead * instance.systems().size();
    instance.is_large = load >= 2 * task_particles;
    return load;
  };
  const std::uint32_t slots = instances_.slot_count();
  const std::uint64_t expected = std::max(shared_load_, std::uint64_t{system_overhead} * slots);
  in_pieces(jobs_, slots, grain_for(slots, expected),
            [&](std::uint32_t first, std::uint32_t count) {
              std::uint64_t load = 0;
              step_slots(first, count, [&](Instance& instance) {
                instance.is_due = instance.stays_on_caller || instance.is_large;
                if (instance.is_due) {
                  any_due.store(true, std::memory_order_relaxed);
                } else {
                  load += step(instance);
                }
              });
              shared_load += load;
            });
  shared_load_ = shared_load;
  if (any_due) {
    each_instance([&](Effect, Instance& instance) {
      if (instance.is_due) {
        instance.jobs = instance.stays_on_caller ? nullptr : jobs_;
        step(instance);
        instance.jobs = nullptr;
      }
    });
  }
  return any_news;
}

void Simulator::step(double seconds) {
  const FloatMode mode;
  time_ += seconds;
  // Once more after the viewpoint and the budget are taken away, to undo what they did.
  if (const bool culls = sight_ || budget_; std::exchange(culled_last_step_, culls) || culls) {
    apply_culling(seconds);
  }
  bool any_news = false;
  if (jobs_ != nullptr) {
    any_news = step_on_threads(seconds);
  } else {
    step_slots(0, instances_.slot_count(), [&](Instance& instance) {
      any_news |= step_instance(instance, *kernels_, seconds);
    });
  }
  if (any_news) {
    follow_up(seconds);
  }
  finish_step();
}

void Simulator::follow_up(double seconds) {
  each_instance([&](Effect effect, Instance& instance) {
    bool has_news = instance.has_news;
    // Each step's news is gathered before the next, so an effect catches up here, on one thread.
    for (CullingState& culling = instance.culling; !culling.paused && culling.owed_steps > 0;
         --culling.owed_steps) {
      if (instance.has_news) {
        gather_events(effect, instance);
      }
      step_instance(instance, *kernels_, seconds);
      has_news |= instance.has_news;
    }
    if (instance.has_news) {
      gather_events(effect, instance);
    }
    if (has_news && instance.destroy_when_finished && !instance.is_playing()) {
      destroy(effect);
    }
  });
}

}  // namespace kiln::particles
