// Copies one particle out of its pool for a game to read.
#pragma once

#include "kiln/effects.h"
#include "particles/kernels.h"

namespace kiln::particles {

/// Particle `index` of the job's pool, in world space.
Particle snapshot(const Job& job, std::size_t index);

}  // namespace kiln::particles
