// Finds the target of every link, and checks that nothing contains itself.
#pragma once

#include <span>

#include "check/definitions.h"

namespace kiln {

/// A link that is wrong keeps a null target, and so does the one that closes a loop.
void resolve_links(std::span<SourceDefinition> all, const Definitions& definitions,
                   Diagnostics& diagnostics);

}  // namespace kiln
