// Spreads work over the host's threads, where there is enough of it to pay.
#pragma once

#include <algorithm>

#include "kiln/jobs.h"
#include "math/float_mode.h"

namespace kiln::particles {

/// The particles in one task: some tens of microseconds. It is a whole number of kernel blocks.
inline constexpr std::uint32_t task_particles = 8192;

/// What a system costs whether or not it has particles, counted in particles.
inline constexpr std::uint32_t system_overhead = 64;

/// How many of `items` make a task, if together they cost as much as `load` particles. A particle
/// costs about twice as much in a small system, and threads wait for the end of the last task.
inline std::uint32_t grain_for(std::uint32_t items, std::uint64_t load) {
  return static_cast<std::uint32_t>(items / (2 * load / task_particles + 1) + 1);
}

/// Calls `work(first, count)` for pieces of the range below `total`, each `grain` long but the
/// last. With no `jobs` there is one piece.
template <class Work>
void in_pieces(Jobs* jobs, std::uint32_t total, std::uint32_t grain, const Work& work) {
  if (jobs == nullptr || total <= grain) {
    work(0U, total);
    return;
  }
  auto piece = [&](std::uint32_t index) {
    const FloatMode mode;
    work(index * grain, std::min(grain, total - index * grain));
  };
  jobs->run(
      (total - 1) / grain + 1,
      [](void* context, std::uint32_t index) { (*static_cast<decltype(piece)*>(context))(index); },
      &piece);
}

}  // namespace kiln::particles
