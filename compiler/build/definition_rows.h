// Describes a definition that has been compiled, for its table.
#pragma once

#include <vector>

#include "build/compiled_files.h"

namespace kiln {

/// Everything but its `file`. Without `server`, it has no `server_blobs`.
PackDefinition describe_for_packs(const SourceDefinition& definition,
                                  const CompiledDefinition& compiled, bool server, Arena& arena);

/// Everything but what it allows, and the texts that a font uses.
IndexedDefinition describe_for_index(const SourceDefinition& definition,
                                     const CompiledDefinition& compiled, Arena& arena);

/// Adds the keys of its parent and of the links that rules look through, found or not.
void add_uses(const SourceDefinition& definition, std::vector<std::uint64_t>& keys);

}  // namespace kiln
