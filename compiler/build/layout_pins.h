// What a pack says about the layout of a game's own types. See pack/layout_pins.h.
#pragma once

#include <cstdint>
#include <vector>

#include "types/schema.h"

namespace kiln {

/// The pins of the schema's own types, in order.
std::vector<std::uint64_t> layout_pins_of(const Schema& schema);

}  // namespace kiln
