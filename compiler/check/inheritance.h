// Works out each definition's parent and type from its `Extends`, `Type` and `Abstract` keys.
#pragma once

#include <span>
#include <vector>

#include "check/definitions.h"

namespace kiln {

/// Definitions whose parents are all in earlier generations, so that they can be read together.
using Generation = std::vector<SourceDefinition*>;

/// Returns those whose type is known. The rest are marked broken.
std::vector<Generation> resolve_inheritance(std::span<SourceDefinition> all,
                                            const Definitions& definitions, const Schema& schema,
                                            Diagnostics& diagnostics);

}  // namespace kiln
