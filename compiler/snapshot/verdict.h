// What a run of `kiln snapshot` finds, definition by definition.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "snapshot/comparison.h"

namespace kiln {

struct Verdict {
  enum class Kind : std::uint8_t {
    unchanged,
    changed,
    added,
    removed,
    invalid,  ///< Its files cannot be read, or are not Kiln's. An update mends the former.
  };
  /// Absolute paths, each empty if it was not written.
  struct Images {
    std::string before;
    std::string after;
    std::string difference;
  };

  Kind kind = Kind::unchanged;
  std::string id;
  std::string type;
  std::string file;  ///< Its snapshot, from the project's root.
  Span place;        ///< Where it is defined, if it is.
  std::vector<FactChange> changes;
  std::vector<std::string> causes;  ///< What it uses that has itself changed.
  std::vector<std::string> notes;   ///< Sentences on what `changes` do not tell.
  Images images;
  Diagnostics faults;                        ///< Why it is invalid.
  std::shared_ptr<const SourceFile> source;  ///< What `faults` point into.
};

struct SnapshotRun {
  std::string project;  ///< Its name.
  std::string root;     ///< Absolute.
  bool updated = false;
  std::vector<Verdict> verdicts;  ///< In order of id.
  Diagnostics diagnostics;        ///< Errors that kept it from starting.

  std::size_t count(Verdict::Kind kind) const;
  bool passed() const;
};

}  // namespace kiln
