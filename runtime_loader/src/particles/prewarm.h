// How long a system prewarms.
#pragma once

#include <span>

#include "kiln/content/particles.h"
#include "particles/program.h"

namespace kiln::particles {

/// Gives each system that prewarms the whole cycles that cover the time from a particle's birth to
/// the death of the last that it leads to. `systems` are otherwise compiled, and `tables` theirs.
void plan_prewarm(content::GameDataParticle effect, const Tables& tables,
                  std::span<System> systems);

}  // namespace kiln::particles
