// Layers, by which a module chooses among the game's fields and colliders.
#pragma once

#include <cstdint>

namespace kiln::particles {

/// A layer above 31 is on no mask.
constexpr bool is_on(std::uint32_t mask, std::uint32_t layer) {
  return layer < 32 && (mask >> layer & 1U) != 0;
}

}  // namespace kiln::particles
