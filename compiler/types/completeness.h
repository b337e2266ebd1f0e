// The checks that need a value whole, with all that it inherits.
#pragma once

#include "types/typed.h"

namespace kiln {

/// If `visit` is a record, reports a required field that nobody wrote, a field above its
/// `NotAbove`, and one that is written where its `When` gives it no effect. `name` is what to
/// call the outermost value. An entry of a `Layered` field is left to whoever knows the layers.
void check_complete(const Visit& visit, std::string_view name, Diagnostics& diagnostics);

}  // namespace kiln
