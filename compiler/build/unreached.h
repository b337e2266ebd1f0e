// Warns of what a project holds but no pack does.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "build/compilation.h"

namespace kiln {

/// Reports the definitions that no pack reaches, and the assets among `other_files` that nothing
/// reads. It says nothing after an error, which may hide a link. The warnings point into `places`.
void check_unreached(const Compilation& compilation, std::vector<std::string> other_files,
                     std::deque<SourceFile>& places, Diagnostics& diagnostics);

}  // namespace kiln
