// A project's files as the git index has them: what a checkout of the next commit would hold.
#pragma once

#include <memory>
#include <string>

#include "source/files.h"

namespace kiln {

/// `root` is absolute. Throws `UsageError` outside a repository, and `EnvironmentError` without
/// git.
std::unique_ptr<Files> open_staged_files(const std::string& root);

}  // namespace kiln
