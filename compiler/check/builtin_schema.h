// Kiln's own types.
#pragma once

#include "types/schema.h"

namespace kiln {

/// Read once, from the copy of schema/ that is built in.
const Schema& builtin_schema();

}  // namespace kiln
