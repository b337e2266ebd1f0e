// Puts an effect's systems in an order where each follows its parent and all that emit into it.
#pragma once

#include <array>
#include <bitset>

#include "kiln/content/particles.h"
#include "particles/problem.h"
#include "particles/program.h"

namespace kiln::particles {

using WrittenSystems = Map<content::ParticleSystem>;

struct SystemOrder {
  std::array<std::uint32_t, max_systems> written{};  ///< By rank: the index in the definition.
  std::array<std::uint32_t, max_systems> rank{};     ///< By index in the definition.
  std::bitset<max_systems> is_sub_emitter;           ///< By index in the definition.
  /// By index in the definition: the `Properties` of all the slots that name it.
  std::array<std::uint32_t, max_systems> inherited{};
};

/// The index in the definition of the system called `name`, or `no_system`.
std::uint32_t index_of(WrittenSystems systems, std::string_view name);

/// Keeps the written order where it can. Reports unknown names and loops, and leaves those links
/// out. There must be at most `max_systems`.
SystemOrder order_systems(WrittenSystems systems, Problems& problems);

}  // namespace kiln::particles
