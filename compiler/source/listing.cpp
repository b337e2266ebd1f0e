#include "source/listing.h"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "diagnostics/span.h"
#include "source/path.h"

namespace kiln {

std::string normalized_name(std::string_view name, bool folds_case) {
  if (std::all_of(name.begin(), name.end(), starts_character)) {
    return folds_case ? lower_case(name) : std::string(name);
  }
  utf8proc_uint8_t* mapped = nullptr;
  const auto size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name),
                   &mapped, folds_case ? UTF8PROC_CASEFOLD : UTF8PROC_COMPOSE);
  const std::unique_ptr<void, void (*)(void*)> owner(mapped, std::free);
  if (size < 0) {
    return std::string(name);
  }
  const std::string result(reinterpret_cast<const char*>(mapped), size);
  return folds_case ? normalized_name(result, false) : result;
}

Listing::Listing(std::vector<system::FolderEntry> entries) : entries_(std::move(entries)) {
  names_.reserve(entries_.size());
  for (const system::FolderEntry& entry : entries_) {
    names_.push_back(entry.name);
  }
}

const system::FolderEntry* Listing::find(std::string_view name) const {
  const auto exact = std::ranges::lower_bound(names_, name);
  if (exact != names_.end() && *exact == name) {
    return &entries_[exact - names_.begin()];
  }
  std::call_once(folded_once_, [&] {
    for (const system::FolderEntry& entry : entries_) {
      by_folded_name_.emplace(normalized_name(entry.name, true), &entry);
    }
  });
  const auto alike = by_folded_name_.find(normalized_name(name, true));
  return alike == by_folded_name_.end() ? nullptr : alike->second;
}

}  // namespace kiln
