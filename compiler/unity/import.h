// Imports Unity's particle prefabs. docs/unity.md says what becomes of each part.
//
// A prefab's bytes become objects (unity_file), nested prefabs are expanded (prefab), the systems
// are found (hierarchy) and converted (effect, modules), and what they use is gathered (library).
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "diagnostics/diagnostic.h"

namespace kiln::unity {

/// An import that has not been written yet.
struct Import {
  std::map<std::string, std::string> files;  ///< Their bytes, by their paths in the output folder.
  std::size_t definitions = 0;
  std::size_t effects = 0;
  std::size_t skipped = 0;  ///< The prefabs of a folder that have no particle system.
  /// A prefab with an error gives no effect, but the others of its folder still do.
  Diagnostics diagnostics;
  std::vector<std::unique_ptr<SourceFile>> sources;  ///< What the diagnostics point into.
};

/// `path` is a prefab or a folder of them. Guids are looked up in its Unity project, and in
/// `asset_folders`. Throws `UsageError`.
Import import_prefabs(const std::string& path, const std::vector<std::string>& asset_folders);

/// Writes the files that are not there already, and returns their paths in `folder`. If one is
/// there with other content, and `overwrite` is false, it throws `UsageError` before it writes any.
std::vector<std::string> write_import(const Import& import, const std::string& folder,
                                      bool overwrite);

}  // namespace kiln::unity
