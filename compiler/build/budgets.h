// Holds content to the `Budgets` of kiln.yaml.
#pragma once

#include "build/packing.h"
#include "build/project_view.h"

namespace kiln {

/// Reports each of `budgets` that a definition is over. `record` may be empty, and `budgets` false.
void check_definition_budgets(const SourceDefinition& definition, std::span<const std::byte> record,
                              const Typed& budgets, Diagnostics& diagnostics);

/// Reports each pack that is too large. They are measured only if `diagnostics` has no error.
void check_pack_budgets(ProjectView& view, const PackSource& source,
                        std::span<const PlannedPack> packs, Diagnostics& diagnostics);

}  // namespace kiln
