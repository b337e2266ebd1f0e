// Gives a definition another id, and with it everything that names it.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "build/compilation.h"
#include "edit/edited_files.h"

namespace kiln {

/// A renaming that has been worked out and checked, but not saved.
struct Renaming {
  EditedFiles files;
  std::vector<FileChange> changes;
  /// If it is not null, this is a project whose errors could hide a link, and nothing is edited.
  std::unique_ptr<Compilation> unreadable;
};

/// Throws `ContentError` if nothing has the id `from`, or if the result would be wrong.
Renaming plan_renaming(const ProjectLocation& location, CompileOptions options,
                       const std::string& from, const std::string& to);

}  // namespace kiln
