// Finds what content puts on which model, as the runtime will.
#pragma once

#include "rules/facts.h"

namespace kiln {

/// Uses all of `facts` but its placements.
std::vector<Placement> find_placements(const Facts& facts);

}  // namespace kiln
