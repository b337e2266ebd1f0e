// Decides when particles are born. What a stretch of an emitter's time yields depends only on its
// two ends, so nothing is lost or repeated however time is cut into steps.
#pragma once

#include <algorithm>

#include "particles/kernels.h"
#include "particles/source.h"

namespace kiln::particles {

/// Sums of steps are rounded, so a debt this near a whole particle is one.
inline constexpr double debt_margin = 1e-4;

/// The fractions of a particle that an emitter has earned but not yet emitted.
struct Debts {
  double time = 0;
  double distance = 0;
  double cycle = 0;  ///< That of the latest sweep, and so most likely of the next. Only a hint.
};

/// What particles take from the particle that emits them.
struct Heritage {
  std::array<float, 4> color{1, 1, 1, 1};
  std::array<float, 3> size{1, 1, 1};
  std::array<float, 3> rotation{};
  float lifetime = 1;
};
/// A pool keeps each of these numbers in a stream.
using HeritageNumbers = std::array<float, stream::per_heritage>;

/// One emitter during one step.
struct Sweep {
  double from = 0;  ///< Its own time, which is 0 as its first cycle starts.
  double to = 0;
  float wait = 0;  ///< How far into the step `from` is.
  Vector3 origin;  ///< Where it is at `from`, in the pool's space.
  Vector3 velocity;
  float speed = 0;  ///< In the world.
  std::uint32_t key = 0;
  bool one_shot = false;  ///< It does not loop, whatever its system says.
  float duration = 0;     ///< Of a cycle.
};

/// Schedules births in one system's pool, as far as there is room.
struct Emitter {
  const Program& program;
  const System& system;
  Pool& pool;
  const Kernels& kernels;
  float step_seconds;
  float factor = 1;  ///< Multiplies rates and bursts.
  const Heritage* heritage = nullptr;
  Parent parent{};  ///< The particle that emits, in a sub-emitter.

  /// Runs the rates and the bursts.
  void emit(const Sweep& sweep, Debts& debts) const;
  /// Fires each burst once, at `origin`, `time` into the step.
  void fire_bursts(Vector3 origin, Vector3 velocity, float time, const Source& source) const;
  /// Schedules `wanted` births, rounded down. It sets the run's count and step.
  void add(Run run, double wanted, const Source& source) const;
  /// As `Kernels::schedule` for a run's first birth alone, in a pool that notes no source and no
  /// heritage. Most runs of a Birth sub-emitter are no longer.
  void add_one(const Run& run) const {
    if (pool.room() == 0) {
      return;
    }
    pool.make_way(1);
    const std::size_t at = pool.alive + pool.unborn++;
    const float time = std::min(std::max(run.first_time, 0.0F), step_seconds);
    pool[stream::age][at] = 0 - time;
    pool[stream::lifetime][at] = run.phase + time * run.phase_rate;
    pool[stream::position][at] = run.origin.x + run.velocity.x * time;
    pool[stream::position + 1][at] = run.origin.y + run.velocity.y * time;
    pool[stream::position + 2][at] = run.origin.z + run.velocity.z * time;
  }
};

/// How long the emitter that has `key` waits for its first cycle.
float delay_of(const Program& program, const System& system, std::uint32_t key);
/// Whether a system's emission is over by its own time `time`.
bool has_run_out(const System& system, double time, bool one_shot = false);
/// Its place in its cycle at that time, from 0 to 1.
float phase_at(const System& system, double time);

}  // namespace kiln::particles
