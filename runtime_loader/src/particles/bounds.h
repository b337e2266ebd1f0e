// The box round an effect's particles. Nothing keeps it: it costs a pass for whoever asks.
#pragma once

#include "particles/instance.h"

namespace kiln::particles {

/// In the world, as of the last step, sizes included. Without particles it is the point where the
/// first system stands.
Bounds bounds_of(const Instance& instance, const Kernels& kernels);

}  // namespace kiln::particles
