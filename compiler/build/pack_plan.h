// Decides which definitions go into which pack.
#pragma once

#include <string>
#include <vector>

#include "check/definitions.h"

namespace kiln {

struct PlannedPack {
  std::string name;  ///< Safe as a file's name.
  std::vector<const SourceDefinition*> definitions;
};

/// A pack holds what its `Include` and `Roots` name, and all that those link to, but for what
/// another pack's `Include` names. Without `Packs`, one pack holds everything.
std::vector<PlannedPack> plan_packs(const Project& project, const Definitions& definitions,
                                    Diagnostics& diagnostics);

/// Every definition but the templates.
PlannedPack plan_whole_project(const Definitions& definitions, std::string_view name);

}  // namespace kiln
