// Holds content to the `Budgets` of kiln.yaml.
#pragma once

#include "build/compilation.h"

namespace kiln {

/// Reports each packed definition and each pack that is over a budget. Packs are measured only if
/// the compilation has no error so far, since they would lack what is broken.
void check_budgets(const Compilation& compilation, Diagnostics& diagnostics);
/// The same for one definition, whether or not it is packed.
void check_definition_budgets(const Compilation& compilation, const SourceDefinition& definition,
                              Diagnostics& diagnostics);

}  // namespace kiln
