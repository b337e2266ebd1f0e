// Which file holds the snapshot of an id. Names must survive a checkout on any system, also one
// that ignores letter case or respells accents, and no definition may move another's file.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace kiln {

inline constexpr std::string_view snapshot_extension = ".snap";

/// A stem is a file's name without its extension. It is the id itself where that is safe, and
/// otherwise what is safe of the id, then `~` and its hash.
class SnapshotNames {
 public:
  /// `stems` are those of the snapshots that exist, and `ids` those that are to have one.
  SnapshotNames(const std::vector<std::string>& stems, const std::vector<std::string_view>& ids);

  std::string stem_of(std::string_view id) const;

 private:
  std::unordered_set<std::string> stems_;
  std::unordered_map<std::string, std::string> stems_by_tag_;
  /// How many are alike but for letter case.
  std::unordered_map<std::string, std::size_t> folded_stems_;
  std::unordered_map<std::string, std::size_t> folded_ids_;
};

}  // namespace kiln
