// A whole build or check of a project, which does only the work that the cache cannot spare it.
// Its result is always that of a clean one.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "build/compilation.h"
#include "build/observed_files.h"
#include "build/packing.h"

namespace kiln {

struct BuildRequest {
  ProjectLocation location;
  CompileOptions options;  ///< No pack is written if it is only checking, or has a shard.
  bool staged = false;     ///< Reads the git index, not the disk.
  bool explains = false;   ///< Fills in the report's `reasons`.
};

/// Why some work was done.
struct Reason {
  std::string id;  ///< The definition that was baked. Empty if it is about the project.
  std::string text;
};

struct BuildReport {
  std::string root;  ///< Absolute.
  Diagnostics diagnostics;
  CompileStats stats;
  std::vector<WrittenPack> packs;
  std::vector<std::string> removed_packs;  ///< The paths of those that the project no longer makes.
  std::vector<Reason> reasons;
  /// Every file that was read or looked for and every folder that was listed, also after an error.
  Observations inputs;
  bool was_up_to_date = false;          ///< No input had changed, and no pack needed writing.
  bool found_content = false;           ///< False if an error in kiln.yaml or a schema came first.
  std::shared_ptr<const void> sources;  ///< Owns the files that the diagnostics point into.

  bool succeeded() const { return !diagnostics.has_errors(); }
};

/// It keeps no state but the cache. Throws `UsageError` or `EnvironmentError`.
BuildReport run_build(const BuildRequest& request);

}  // namespace kiln
