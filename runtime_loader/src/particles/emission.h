// Decides when particles are born. What a stretch of an emitter's time yields depends only on its
// two ends, so nothing is lost or repeated however time is cut into steps.
#pragma once

#include "particles/kernels.h"

namespace kiln::particles {

/// The fractions of a particle that an emitter has earned but not yet emitted.
struct Debts {
  double time = 0;
  double distance = 0;
};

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
};

/// Schedules births in one system's pool, as far as there is room.
struct Emitter {
  const Program& program;
  const System& system;
  Pool& pool;
  const Kernels& kernels;
  float step_seconds;

  /// Runs the rates and the bursts.
  void emit(const Sweep& sweep, Debts& debts) const;
  /// Fires each burst once, at `origin`, `time` into the step.
  void fire_bursts(Vector3 origin, float time, std::uint32_t key) const;
};

/// Whether a system's emission is over by its own time `time`.
bool has_run_out(const System& system, double time, bool one_shot = false);
/// Its place in its cycle at that time, from 0 to 1.
float phase_at(const System& system, double time);

}  // namespace kiln::particles
