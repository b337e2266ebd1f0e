// Turns the paths that a command is given into a project or packs.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cli/command.h"
#include "inspect/pack_set.h"

namespace kiln {

/// Whether `path` is a file that is named as a pack, or starts like one.
bool is_pack(const std::string& path);

/// `path` if it is a pack, or the packs in it if it is a folder with no YAML beside them.
std::vector<std::string> packs_at(const std::string& path);

/// `path` if it is any file, or else `packs_at`. Throws `UsageError` if that is none.
std::vector<std::string> packs_given(const std::string& path);

/// The project that `path` is or lies in. Throws `UsageError` for a pack.
ProjectLocation project_at(const std::string& path);

/// One pack of all that a compilation made, whatever its `Packs` say. It has succeeded.
std::vector<std::byte> pack_whole_project(const Compilation& compilation);

/// Opens each pack, and compiles each project in memory. If a project has errors, it prints them
/// and returns null.
std::unique_ptr<PackSet> open_content(const std::vector<std::string>& paths,
                                      Invocation& invocation);

}  // namespace kiln
