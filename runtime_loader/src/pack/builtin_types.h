// The tables of the definition types that the runtime is built with.
#pragma once

#include <span>

#include "kiln/layout.h"

namespace kiln {

/// Those that are not abstract. The list is generated from the schemas.
std::span<const layout::Type* const> builtin_types();

}  // namespace kiln
