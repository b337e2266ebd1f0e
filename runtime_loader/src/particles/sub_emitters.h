// Sub-emitters: particles that emit into another system while they live, hit or die.
#pragma once

#include "particles/instance.h"

namespace kiln::particles {

/// Schedules the births that the job's particles cause. It runs once they have been advanced, and
/// before their dead are removed. `systems` are all those of their effect.
void set_off_sub_emitters(const Job& job, std::span<LiveSystem> systems, const Kernels& kernels);

}  // namespace kiln::particles
