// Lets a project set the level of a code, and a definition allow one.
#pragma once

#include "check/definitions.h"

namespace kiln {

/// Applies `Diagnostics` in kiln.yaml and each definition's `Allow` to what has been found, and
/// reports the mistakes in those. With `strict`, the warnings that are left become errors.
void apply_levels(const Project& project, const Definitions& definitions, bool strict,
                  Diagnostics& diagnostics);

}  // namespace kiln
