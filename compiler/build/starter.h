// Writes a new project that builds and plays.
#pragma once

#include <string>
#include <vector>

namespace kiln {

/// Returns the files that it wrote, from `folder`. If any of them is there already, it writes none
/// and throws `UsageError`.
std::vector<std::string> write_starter_project(const std::string& folder);

}  // namespace kiln
