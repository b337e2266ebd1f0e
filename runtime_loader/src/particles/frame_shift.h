// The motion that particles have from their space, and not from their own velocity.
#pragma once

#include "math/transform.h"
#include "particles/instance.h"

namespace kiln::particles {

/// How far this step carries a `Local` system's particles through the world; nothing for others.
inline Vector3 frame_shift(const System& system, const LiveSystem& live) {
  const bool is_local = !system.has(Feature::world_space) && system.custom_space == 0;
  return is_local ? live.setting.to_world.origin - live.last_origin : Vector3{};
}

}  // namespace kiln::particles
