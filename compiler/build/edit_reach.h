// Works out which files must be compiled again after an edit.
//
// A definition's record, and whatever is found in it, follow from its text, its inputs and the
// definitions that it uses. So an edit can affect the definitions that it touches and all that use
// those, and compiling these takes all that they use in turn. The rest stay as the table has them.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "build/definition_table.h"
#include "source/files.h"

namespace kiln {

class EditReach {
 public:
  /// `table` is the last build's, and must outlive it. `paths` are the content files now, and
  /// `changed` the files whose bytes or kind differ since; both in order.
  EditReach(const DefinitionTable& table, std::span<const std::string> paths,
            std::span<const std::string> changed, const Files& files);

  /// Takes in the files that defined `keys`, and all that those use. False if it had them all.
  bool extend(std::span<const std::uint64_t> keys);
  /// The content files to compile, in order.
  std::vector<std::string> paths() const;
  /// The last build's table with `part`, that of those files, in place of all that was reached. It
  /// borrows from both.
  DefinitionTable splice(const DefinitionTable& part) const;

 private:
  /// Returns the table's files that have changed or are gone, and notes the gone and the added.
  std::vector<std::uint32_t> find_edited(std::span<const std::string> paths,
                                         std::span<const std::string> changed);
  /// Adds the rows that use them, however indirectly. Some come more than once.
  std::vector<std::uint32_t> with_users(std::vector<std::uint32_t> rows) const;
  /// With all that it uses.
  void add_file(std::uint32_t file);

  const DefinitionTable& table_;
  KeyIndex by_key_;
  /// For each of the table's files and then for the default font's, its first row; then the end.
  std::vector<std::uint32_t> first_rows_;
  std::vector<bool> is_reached_;  ///< By file, the default font's too.
  std::vector<bool> is_gone_;
  std::vector<std::string> added_;
};

}  // namespace kiln
