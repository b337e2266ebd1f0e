// Holds content to the `Budgets` of kiln.yaml.
#pragma once

#include "build/compilation.h"
#include "build/definition_table.h"

namespace kiln {

/// Reports each packed definition and each pack that is over a budget. Packs are measured only if
/// the compilation has no error so far, since they would lack what is broken.
void check_budgets(const Compilation& compilation, Diagnostics& diagnostics);
/// The same for one definition, whether or not it is packed.
void check_definition_budgets(const Compilation& compilation, const SourceDefinition& definition,
                              Diagnostics& diagnostics);

/// Whether every pack of `table` is within `PackBytes`, even if no estimated blobs turn out equal.
bool surely_fit_budget(const PackSource& source, std::span<const PlannedPack> packs,
                       const DefinitionTable& table);

}  // namespace kiln
