// The checks, beyond the verifier's tables, that built-in definitions must pass before use.
#pragma once

#include <span>

#include "pack/catalog.h"

namespace kiln {

/// What every catalog of playable content is given.
std::span<const DeepCheck> deep_checks();

}  // namespace kiln
