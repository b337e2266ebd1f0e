// Works out which part of a project must be compiled again after some files' bytes have changed.
//
// A definition's record, and whatever is found in it, follow from it and from what it links to and
// extends. So the part is the changed files, the files that need those, and all that these need.
// The checks that span the project see only the files' shapes. If the part compiles to the same
// shapes, and nothing was or is found in it, the last result holds but for the part's records.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "build/definition_table.h"
#include "build/observed_files.h"

namespace kiln {

struct EditReach {
  /// Indices of the table's files, in order. The last may be the default font's.
  std::vector<std::uint32_t> files;
  std::string obstacle;  ///< Why the whole project must be compiled instead; empty if it need not.
};

/// `changed` are indices of `inputs`.
EditReach find_reach(const DefinitionTable& table, const Observations& inputs,
                     std::span<const std::size_t> changed);

/// The paths of the reach's content files.
std::vector<std::string> paths_of(const EditReach& reach, const DefinitionTable& table);

/// Replaces the reach's definitions in `table` with those of `part`, which it then borrows from,
/// and returns their indices in order. If it cannot, it sets the obstacle and changes nothing else.
std::vector<std::uint32_t> splice(const Compilation& part, EditReach& reach,
                                  DefinitionTable& table);

/// "`a.yaml` changed", "the folder `fx` and 2 more changed"
std::string describe_changes(const Observations& inputs, std::span<const std::size_t> changed);

}  // namespace kiln
