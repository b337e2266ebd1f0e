// Gives each field of a schema its default and its fallback, as values.
#pragma once

#include <deque>

#include "types/schema.h"

namespace kiln {

/// A field with neither a written default nor a natural one becomes required.
void read_defaults(std::deque<NamedType>& types, const Schema& schema, Arena& arena,
                   Diagnostics& diagnostics);

}  // namespace kiln
