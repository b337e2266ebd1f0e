// Most particles only fall and spin. Their whole step is one pass, of which this is the plan.
#pragma once

#include "particles/pool.h"

namespace kiln::particles {

struct Flight {
  bool is_whole_step = false;  ///< Otherwise a step needs the separate stages.
  bool spins = false;
  bool is_pulled_aside = false;  ///< Gravity is not along the pool's Y.
  float slowest_spin = 0;
  float fastest_spin = 0;
  Vector3 pull;  ///< Changes velocities each second.
};

/// All but the pull, which changes as the effect turns.
Flight flight_of(const System& system, const Layout& layout);
/// `gravity` is in the pool's space.
void set_pull(Flight& flight, const System& system, Vector3 gravity);

}  // namespace kiln::particles
