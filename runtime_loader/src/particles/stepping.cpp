// One fixed step of every effect. Small effects share out the threads between them; a large one
// takes them all, a range of its particles each. Events are gathered afterwards, in slot order, so
// nothing depends on which thread did what.

#include "particles/lookahead.h"
#include "particles/parallel.h"
#include "particles/simulator.h"

namespace kiln::particles {
namespace {

/// Steps an instance as culling has decided.
void step_instance(Instance& instance, const Kernels& kernels, double seconds) {
  // A paused step keeps up with where the effect is, so that it leaves no trail behind.
  const bool was_paused = instance.paused;
  instance.paused |= instance.culling.paused;
  instance.has_news = instance.step(kernels, seconds);
  instance.paused = was_paused;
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
  // Only these slots are looked into, since other threads may be stepping the rest.
  const std::uint32_t end = first + count;
  const auto at = [&](std::uint32_t slot) {
    return slot < end ? instances_.find(instances_.handle_at(slot)) : nullptr;
  };
  const auto first_to_move = [](const Instance* instance) {
    return instance != nullptr && !instance->systems().empty() ? &instance->systems().back()
                                                               : nullptr;
  };
  Instance* next = at(first);
  Instance* later = at(first + 1);
  for (std::uint32_t slot = first; slot < end; ++slot) {
    Instance* const instance = std::exchange(next, std::exchange(later, at(slot + 2)));
    if (const LiveSystem* live = first_to_move(later)) {
      prefetch(*later);
      prefetch(*live);
    }
    if (instance != nullptr) {
      const LiveSystem* live = first_to_move(next);
      instance->next_pool = live != nullptr ? &live->pool : nullptr;
      step(*instance);
      instance->next_pool = nullptr;
    }
  }
}

void Simulator::step_on_threads(double seconds) {
  std::uint64_t shared_load = 0;
  each_instance([&](Effect, Instance& instance) {
    instance.is_shared_out = !instance.stays_on_caller && instance.load < 2 * task_particles;
    shared_load += instance.is_shared_out ? std::max(instance.load, system_overhead) : 0;
  });
  const auto step = [&](Instance& instance) {
    step_instance(instance, *kernels_, seconds);
    instance.load =
        static_cast<std::uint32_t>(instance.alive() + system_overhead * instance.systems().size());
  };
  const std::uint32_t slots = instances_.slot_count();
  in_pieces(jobs_, slots, grain_for(slots, shared_load),
            [&](std::uint32_t first, std::uint32_t count) {
              step_slots(first, count, [&](Instance& instance) {
                if (instance.is_shared_out) {
                  step(instance);
                }
              });
            });
  each_instance([&](Effect, Instance& instance) {
    if (!instance.is_shared_out) {
      instance.jobs = instance.stays_on_caller ? nullptr : jobs_;
      step(instance);
      instance.jobs = nullptr;
    }
  });
}

void Simulator::step(double seconds) {
  const FloatMode mode;
  time_ += seconds;
  // Once more after the viewpoint and the budget are taken away, to undo what they did.
  if (const bool culls = sight_ || budget_; std::exchange(culled_last_step_, culls) || culls) {
    apply_culling(seconds);
  }
  if (jobs_ != nullptr) {
    step_on_threads(seconds);
  } else {
    step_slots(0, instances_.slot_count(),
               [&](Instance& instance) { step_instance(instance, *kernels_, seconds); });
  }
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
  finish_step();
}

}  // namespace kiln::particles
