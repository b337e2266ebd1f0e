// Finds the file that a path was meant to name. It goes by the folders' listings, so the answer is
// the same whether or not the file system minds letter case.
#pragma once

#include <optional>
#include <string>

#include "diagnostics/diagnostic.h"
#include "source/files.h"

namespace kiln {

/// `path` as the disk spells it, letter case and the composition of accents aside.
std::optional<std::string> spelling_on_disk(const Files& files, std::string_view path);

/// Whether two such spellings differ in more than how their accents are composed.
bool differs_in_case(std::string_view path, std::string_view on_disk);

/// The message for a path that does.
std::string describe_case_difference(std::string_view path, std::string_view on_disk);

/// Gives `error`, whose span spells the missing or miscased `path`, the likely one as its help, and
/// as its fix when that is certain.
void suggest_path(Diagnostic& error, std::string_view path, const Files& files);

}  // namespace kiln
