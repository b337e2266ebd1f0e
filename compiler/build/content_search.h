// Finds a project's content, leaving out what Kiln itself writes into its folder.
#pragma once

#include <string>
#include <vector>

#include "check/project.h"

namespace kiln {

struct FoundContent {
  std::vector<std::string> paths;   ///< In order.
  std::vector<std::string> others;  ///< The rest of the files in the sources' folders.
};

/// The two folders are absolute.
FoundContent search_content(const Project& project, const std::string& output_folder,
                            const std::string& cache_folder, Diagnostics& diagnostics);

}  // namespace kiln
