#include "snapshot/file_names.h"

#include <utf8proc.h>

#include <algorithm>

#include "kiln/id.h"
#include "snapshot/snapshot.h"
#include "source/path.h"

namespace kiln {
namespace {

/// Leaves room, within the 260 characters of a Windows path, for the folders above.
constexpr std::size_t longest_stem = 80;

bool is_safe_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
         (letter >= '0' && letter <= '9') || letter == '_';
}

bool names_a_windows_device(std::string_view id) {
  const std::string name = lower_case(id.substr(0, id.find('.')));
  return name == "con" || name == "prn" || name == "aux" || name == "nul" ||
         (name.size() == 4 && (name.starts_with("com") || name.starts_with("lpt")) &&
          name[3] >= '0' && name[3] <= '9');
}

bool is_safe_stem(std::string_view id) {
  const auto is_safe = [](char letter) {
    return is_safe_letter(letter) || letter == '-' || letter == '.';
  };
  return id.size() <= longest_stem && is_safe_letter(id.front()) &&
         std::ranges::all_of(id, is_safe) && !names_a_windows_device(id);
}

/// Keeps the letters and digits of every script, and puts `_` for the rest.
std::string readable_part(std::string_view id) {
  std::string part;
  while (!id.empty() && part.size() < longest_stem - 20) {
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t size =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(id.data()),
                         static_cast<utf8proc_ssize_t>(id.size()), &code);
    const utf8proc_category_t kind = size > 0 ? utf8proc_category(code) : UTF8PROC_CATEGORY_CN;
    const bool is_kept = (kind >= UTF8PROC_CATEGORY_LU && kind <= UTF8PROC_CATEGORY_LO) ||
                         kind == UTF8PROC_CATEGORY_ND;
    part += is_kept ? id.substr(0, size) : "_";
    id.remove_prefix(std::max<utf8proc_ssize_t>(size, 1));
  }
  return part;
}

std::size_t count_alike(const std::unordered_map<std::string, std::size_t>& counts,
                        std::string_view name) {
  const auto found = counts.find(lower_case(name));
  return found != counts.end() ? found->second : 0;
}

}  // namespace

SnapshotNames::SnapshotNames(const std::vector<std::string>& stems,
                             const std::vector<std::string_view>& ids)
    : stems_(stems.begin(), stems.end()) {
  for (const std::string& stem : stems) {
    ++folded_stems_[lower_case(stem)];
    if (const std::size_t mark = stem.rfind('~'); mark != std::string::npos) {
      stems_by_tag_.emplace(stem.substr(mark), stem);
    }
  }
  for (const std::string_view id : ids) {
    ++folded_ids_[lower_case(id)];
  }
}

std::string SnapshotNames::stem_of(std::string_view id) const {
  const std::string tag = '~' + spell_hash(Id(id).hash);
  if (const auto tagged = stems_by_tag_.find(tag); tagged != stems_by_tag_.end()) {
    return tagged->second;
  }
  // Of ids that differ only in case, the one that had the plain name first keeps it.
  const std::size_t files_alike = count_alike(folded_stems_, id);
  const bool has_plain_name = stems_.contains(std::string(id))
                                  ? files_alike == 1
                                  : files_alike == 0 && count_alike(folded_ids_, id) <= 1;
  return has_plain_name && is_safe_stem(id) ? std::string(id) : readable_part(id) + tag;
}

}  // namespace kiln
