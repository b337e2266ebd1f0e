// Warns of what a project holds but no pack does.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "build/pack_plan.h"
#include "build/project_view.h"

namespace kiln {

/// Reports the definitions that no pack reaches, and the assets among `other_files` that nothing
/// reads. The project must have no error.
void check_unreached(ProjectView& view, std::span<const PlannedPack> packs,
                     std::vector<std::string> other_files, Diagnostics& diagnostics);

}  // namespace kiln
