// The part of a snapshot that needs no playing: what a definition says, and what it was baked into.
#pragma once

#include "build/compilation.h"
#include "snapshot/snapshot.h"
#include "types/tables.h"

namespace kiln {

/// Adds the fields that differ from their fallbacks, so that a field which a later schema adds
/// changes no snapshot. Threads may share `tables` once it has the definition's type.
void add_summary(const SourceDefinition& definition, const Compilation& compilation, Tables& tables,
                 Snapshot& snapshot);

}  // namespace kiln
