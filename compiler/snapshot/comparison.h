// How two snapshots of one definition differ, as data and in words.
#pragma once

#include <string>
#include <vector>

#include "snapshot/snapshot.h"

namespace kiln {

struct FactChange {
  std::string section;
  std::string key;
  std::string before;  ///< Empty if the fact is new.
  std::string after;   ///< Empty if it is gone.
};

/// In the order of the newer snapshot. Empty if only the order of their facts differs.
std::vector<FactChange> compare_snapshots(const Snapshot& before, const Snapshot& after);

/// Whether the definition itself was edited, or its asset, and not just something that it uses.
bool is_own_change(const FactChange& change);

/// How many of the moments that differ are told in full.
enum class Detail : std::uint8_t { first_moment, every_moment };

/// A line for each change that a reader can use: a hash gets one only where nothing else tells of
/// its moment. Changes of the picture get none.
std::vector<std::string> describe_changes(const std::vector<FactChange>& changes, Detail detail);

}  // namespace kiln
