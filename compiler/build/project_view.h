// What the checks of a whole project see of it. They go by its table, so they give the same
// whether every file has been compiled or only some.
#pragma once

#include <deque>
#include <map>

#include "build/definition_table.h"
#include "check/definitions.h"

namespace kiln {

/// It owns some of the files that its spans point into.
class ProjectView {
 public:
  /// `at_hand` has the files that are in memory already. All must outlive it.
  ProjectView(const Project& project, const DefinitionTable& table, const Definitions& at_hand)
      : project_(project), table_(table), at_hand_(at_hand) {}

  const Project& project() const { return project_; }
  const PackContent& content() const { return table_.content; }
  const std::vector<IndexedDefinition>& rows() const { return table_.rows; }

  /// Where a definition's id is written; for the default font, that of its first text.
  Span id_span(std::uint32_t row);
  /// Stands for a whole file that is no content.
  Span file_span(std::string path);

 private:
  const SourceFile& source_of(std::uint32_t file);

  const Project& project_;
  const DefinitionTable& table_;
  const Definitions& at_hand_;
  std::map<std::uint32_t, SourceFile> read_again_;
  std::deque<SourceFile> others_;
};

/// Warns of ids that differ only in letter case, or in how their accents are encoded.
void check_similar_ids(ProjectView& view, Diagnostics& diagnostics);

}  // namespace kiln
