// A folder's entries, which can be found by a name that is spelled a little differently.
#pragma once

#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "source/system.h"

namespace kiln {

/// `name` with its accents composed, and with `folds_case` also without letter case.
std::string normalized_name(std::string_view name, bool folds_case);

/// Any thread may call any method.
class Listing {
 public:
  /// `entries` are in order of name.
  explicit Listing(std::vector<system::FolderEntry> entries);

  const std::vector<system::FolderEntry>& entries() const { return entries_; }
  const std::vector<std::string_view>& names() const { return names_; }
  /// The entry of this name, or else the first that differs from it only in letter case and the
  /// composition of accents. Null if there is neither.
  const system::FolderEntry* find(std::string_view name) const;

 private:
  std::vector<system::FolderEntry> entries_;
  std::vector<std::string_view> names_;
  // Made at the first miss, which a sound project never has.
  mutable std::once_flag folded_once_;
  mutable std::unordered_map<std::string, const system::FolderEntry*> by_folded_name_;
};

}  // namespace kiln
