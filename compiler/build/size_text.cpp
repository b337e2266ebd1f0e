#include "build/size_text.h"

#include <algorithm>

#include "source/path.h"
#include "types/scalars.h"

namespace kiln {

std::optional<std::uint64_t> parse_size(std::string_view text) {
  static constexpr std::pair<std::string_view, double> units[] = {
      {"kib", 0x1p10}, {"mib", 0x1p20}, {"gib", 0x1p30}, {"kb", 1e3},
      {"mb", 1e6},     {"gb", 1e9},     {"b", 1},        {"", 1}};
  const std::string lower = lower_case(text);
  const auto* unit =
      std::ranges::find_if(units, [&](const auto& each) { return lower.ends_with(each.first); });
  text.remove_suffix(unit->first.size());
  const double bytes =
      parse_number(text.substr(0, text.find_last_not_of(' ') + 1)).value_or(0) * unit->second;
  return bytes >= 1 && bytes < 0x1p63 ? std::optional(static_cast<std::uint64_t>(bytes))
                                      : std::nullopt;
}

}  // namespace kiln
