// Who emits into whom. A root is a system that is not a sub-emitter.
#pragma once

#include <bitset>

#include "particles/recipe.h"

namespace kiln::particles {

/// A bit for each system of an effect.
using SystemSet = std::bitset<max_systems>;

/// Adds to `systems` those that system `user` emits into directly.
inline void add_sub_emitters(const Program& program, std::size_t user, SystemSet& systems) {
  for (const SubEmitter& slot : program.items(program.systems[user].sub_emitters)) {
    if (!slot.is_empty()) {
      systems[slot.system] = true;
    }
  }
}

/// `systems`, and all that they emit into at any depth.
SystemSet reach_of(const Program& program, SystemSet systems);

/// The first system that several roots reach, or `no_system`.
std::uint32_t first_shared_system(const Program& program);
/// The first root that prewarms a chain of three systems with a delay in it, or `no_system`.
std::uint32_t first_delayed_prewarm(const Program& program);

/// Whether `order` is empty, or lists each system once for each root that reaches it.
Status check_update_order(const Recipe& recipe, std::span<const std::uint32_t> order);

}  // namespace kiln::particles
