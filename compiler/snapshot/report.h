// A run of `kiln snapshot` for people, for programs and for CI.
#pragma once

#include <string>
#include <vector>

#include "diagnostics/render.h"
#include "snapshot/verdict.h"

namespace kiln {

struct SnapshotStyle {
  TextStyle text;
  bool lists_all = false;  ///< Long lists are not cut short.
  /// The folder of images, as it can be opened from the working folder.
  std::string images_folder;
};

/// "changed", "new" and so on.
std::string_view name_of(Verdict::Kind kind);
/// What happened to it and why, a sentence a line. Users' text in them is as they wrote it.
std::vector<std::string> explain_verdict(const Verdict& verdict,
                                         Detail detail = Detail::every_moment);

std::string snapshots_as_text(const SnapshotRun& run, const SnapshotStyle& style);
/// An annotation of GitHub Actions at each definition that fails, and then the totals.
std::string snapshots_for_github(const SnapshotRun& run, const SnapshotStyle& style);
std::string snapshots_as_json(const SnapshotRun& run);
/// A test case for each definition, and one for all that kept the run from starting.
std::string snapshots_as_junit(const SnapshotRun& run, const SnapshotStyle& style);

}  // namespace kiln
