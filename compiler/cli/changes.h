// Prints the edits that a command made.
#pragma once

#include <string>
#include <vector>

#include "diagnostics/json_writer.h"
#include "edit/edited_files.h"

namespace kiln {

/// A line each. `root` is the absolute folder of their project.
std::string changes_as_text(const std::vector<FileChange>& changes, const std::string& root);
/// Writes the `changes` key of an object that is open.
void write_changes(const std::vector<FileChange>& changes, JsonWriter& json);

}  // namespace kiln
