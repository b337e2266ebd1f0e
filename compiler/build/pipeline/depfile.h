// What tells Make and Ninja when to run a build again.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "build/build.h"

namespace kiln {

/// The absolute paths whose times change when the inputs of `report` do: its files, the folders
/// that it listed, and for each path that was not there the nearest folder that is. A folder ends
/// in `/`, so that Make does not take it for a target of the same name.
std::set<std::string> prerequisites_of(const BuildReport& report);

/// One rule, and an empty one for each prerequisite so that removing it is no error. A name that
/// the format cannot spell makes the targets always out of date.
std::string depfile_text(const std::vector<std::string>& targets,
                         const std::vector<std::string>& prerequisites);

/// Before a build: makes the stamp older than any input, so that it stays out of date if the build
/// fails or is killed.
void invalidate_stamp(const std::string& path);

/// After a build that succeeded: gives the stamp the present time, or removes it if an input has
/// changed since it was read.
void renew_stamp(const std::string& path, BuildReport& report, unsigned threads);

}  // namespace kiln
