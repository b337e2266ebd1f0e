// Sub-emitters: particles that emit into another system while they live, hit or die.
#pragma once

#include "particles/instance.h"

namespace kiln::particles {

/// Schedules the births that the job's particles cause. It runs once they have been advanced, and
/// before their dead are removed. `systems` are all those of their effect.
void set_off_sub_emitters(const Job& job, std::span<LiveSystem> systems, const Kernels& kernels);
/// As that, for Death slots alone.
void set_off_deaths(const Job& job, std::span<LiveSystem> systems, const Kernels& kernels);
/// Fires the bursts of slot `number` from each of the job's particles, as the step ends.
/// `occasion` tells one firing from the next.
void fire_slot(const Job& job, std::uint32_t number, std::uint32_t occasion,
               std::span<LiveSystem> systems, const Kernels& kernels);
/// Applies to newborn particles what they take from their parents.
void hand_down(const Job& job);

}  // namespace kiln::particles
