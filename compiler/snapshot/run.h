// Golden-file tests of a project's content: docs/snapshots.md describes them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "build/compilation.h"
#include "kiln/instruction_set.h"
#include "snapshot/verdict.h"

namespace kiln {

/// What follows a snapshot's stem in the names of the images that show a change.
inline constexpr std::string_view image_endings[] = {".before.png", ".after.png",
                                                     ".difference.png"};

struct SnapshotOptions {
  bool update = false;
  std::vector<std::string> patterns;  ///< Of the ids to look at; empty for all.
  /// For definitions of which no rule says. Unset, those have a picture that had one.
  std::optional<bool> pictures;
  std::string folder;         ///< From the project's root; empty for the one of kiln.yaml.
  std::string images_folder;  ///< Absolute.
  /// The compilation is of some loose files, so a snapshot with no definition may be another's.
  bool is_partial = false;
  std::optional<InstructionSet> instruction_set;
  unsigned threads = 0;  ///< 0 for one a processor.

  bool selects(std::string_view id) const;
};

/// `compilation` has succeeded, and must outlive the result. Throws `ContentError` for a pattern
/// that matches nothing or a folder that holds other files, and `EnvironmentError`.
SnapshotRun run_snapshots(const Compilation& compilation, const SnapshotOptions& options);

}  // namespace kiln
