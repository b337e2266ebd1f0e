// Takes one definition's snapshot, holds it against the recorded one, and may record it.
#pragma once

#include <string>

#include "build/compilation.h"
#include "inspect/pack_set.h"
#include "snapshot/folder.h"
#include "snapshot/reach.h"
#include "snapshot/rules.h"
#include "snapshot/run.h"

namespace kiln {

/// Any thread may use it, each for its own definitions.
class Judge {
 public:
  /// `compilation` has succeeded. All three must outlive this.
  Judge(const Compilation& compilation, const SnapshotFolder& folder,
        const SnapshotOptions& options);

  Verdict judge(const SourceDefinition& definition, const SnapshotPlan& plan,
                const std::string& stem) const;
  /// For a file that no definition has. Unchanged if it is not Kiln's, or is not asked about.
  Verdict judge_leftover(const std::string& stem) const;

  const Reach& reach() const { return reach_; }

 private:
  struct Case;

  void take(Case& one) const;
  void compare(Case& one) const;
  void compare_pictures(Case& one) const;
  void show_pictures(Case& one) const;
  void record(const Case& one) const;

  const Compilation& compilation_;
  const SnapshotFolder& folder_;
  const SnapshotOptions& options_;
  std::unique_ptr<PackSet> packs_;
  Reach reach_;
};

}  // namespace kiln
