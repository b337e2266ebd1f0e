// The box round one system's trails, ribbons and beams, for culling.
#pragma once

#include <optional>

#include "particles/strips.h"

namespace kiln::particles {

/// In the world, as of the latest step; nothing if it has none. `job` is all of system `system`.
std::optional<Bounds> strip_bounds(const Strips& strips, const Job& job, std::uint32_t system);

}  // namespace kiln::particles
