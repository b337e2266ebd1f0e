// Applies the fixes that diagnostics are certain of.
#pragma once

#include <vector>

#include "build/compilation.h"
#include "edit/edited_files.h"

namespace kiln {

/// Fixes until no fix is left, since one mistake can hide another, and then saves. A fix is left
/// out if what it writes would itself be an error, such as a repeated key or a loop.
std::vector<FileChange> fix_project(const ProjectLocation& location, CompileOptions options);

}  // namespace kiln
