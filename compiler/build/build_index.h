// What the cache remembers of the last build that succeeded with the same options. It is two
// files: a journal, which is all that a build with nothing to do reads, and the definitions.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "build/build.h"
#include "build/cache_folder.h"
#include "build/definition_table.h"

namespace kiln {

struct Journal {
  Observations inputs;
  Diagnostics diagnostics;
  std::shared_ptr<const void> sources;  ///< Owns the files that the diagnostics point into.
  std::uint64_t definitions = 0;        ///< As the statistics count them.
  std::uint64_t table = 0;              ///< Tells its own table from that of another build.
  std::string receipt;                  ///< Of the packs that were written.
};

/// Loading discards a file that is damaged. Failing to save is no error.
class BuildIndex {
 public:
  BuildIndex(CacheFolder& folder, const BuildRequest& request);

  /// Nothing if there is none, or if it was another build of Kiln that saved it.
  std::optional<Journal> load_journal() const;
  std::optional<DefinitionTable> load_table(const Journal& journal) const;
  void save_journal(const Journal& journal) const;
  /// Returns the journal's `table`.
  std::uint64_t save_table(const DefinitionTable& table) const;

  /// The names of its files in the cache.
  std::string journal_file() const;
  std::string table_file() const;

 private:
  void replace(const std::string& name, std::string_view bytes) const;

  CacheFolder* folder_;
  std::uint64_t key_;
};

}  // namespace kiln
