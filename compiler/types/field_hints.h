// Help for a key that is no field of its record, and no misspelling of one either.
#pragma once

#include "types/schema.h"

namespace kiln {

/// Gives `error` the likeliest cause as its help. A list of the fields that it has already gives
/// way only to a cause that the list would not show.
void hint_at_field(Diagnostic& error, Pair pair, const NamedType& type);

}  // namespace kiln
