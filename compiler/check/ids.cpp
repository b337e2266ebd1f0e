#include "check/ids.h"

#include <utf8proc.h>

#include <cstdlib>

#include "kiln/id.h"
#include "source/path.h"

namespace kiln {
namespace {

constexpr std::size_t max_id_size = 255;

std::string folded(std::string_view id) {
  if (std::all_of(id.begin(), id.end(), starts_character)) {
    return lower_case(id);
  }
  utf8proc_uint8_t* mapped = nullptr;
  const auto size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(id.data()),
                   static_cast<utf8proc_ssize_t>(id.size()), &mapped,
                   static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
  return size < 0 ? std::string(id) : std::string(reinterpret_cast<const char*>(mapped), size);
}

}  // namespace

std::string fault_of_id(const Node& key) {
  const std::string_view id = key.text;
  if (id.empty() || key.is_null()) {
    return "is empty";
  }
  if (id.size() > max_id_size) {
    return fmt::format("is longer than {} bytes", max_id_size);
  }
  if (id.starts_with('$') || id.starts_with(' ') || id.ends_with(' ')) {
    return "starts with `$`, or starts or ends with a space";
  }
  const auto is_control = [](unsigned char letter) { return letter < ' ' || letter == 0x7f; };
  return std::any_of(id.begin(), id.end(), is_control) ? "has a control character" : "";
}

void report_similar_ids(std::span<const SourceDefinition> all, Diagnostics& diagnostics) {
  std::vector<std::pair<std::uint64_t, std::uint32_t>> keys;
  keys.reserve(all.size());
  for (const SourceDefinition& definition : all) {
    keys.emplace_back(Id(folded(definition.id)).hash, definition.index);
  }
  std::sort(keys.begin(), keys.end());
  for (std::size_t at = 1; at < keys.size(); ++at) {
    const SourceDefinition& first = all[keys[at - 1].second];
    const SourceDefinition& second = all[keys[at].second];
    if (keys[at - 1].first == keys[at].first && first.id != second.id) {
      Diagnostic& warning = diagnostics.report(Code::similar_id, second.key->span,
                                               "{} differs from {} only in letter case",
                                               quote(second.id), quote(first.id));
      warning.related.push_back({first.key->span, "defined here"});
      warning.help = "a slip in a link would silently pick the other: rename one of them";
    }
  }
}

}  // namespace kiln
