#include "diagnostics/markup.h"

#include "diagnostics/render.h"

namespace kiln {

std::string escape_markup(std::string_view text) {
  static constexpr std::pair<std::string_view, std::string_view> replacements[] = {
      {"&", "&amp;"}, {"<", "&lt;"},         {">", "&gt;"},        {"\"", "&quot;"},
      {"'", "&#39;"}, {"\ufffe", "\\ufffe"}, {"\uffff", "\\uffff"}};
  const std::string visible = printable(text);
  std::string result;
  for (std::string_view rest = visible; !rest.empty();) {
    std::pair<std::string_view, std::string_view> next{rest.substr(0, 1), rest.substr(0, 1)};
    for (const auto& replacement : replacements) {
      next = rest.starts_with(replacement.first) ? replacement : next;
    }
    result += next.second;
    rest.remove_prefix(next.first.size());
  }
  return result;
}

}  // namespace kiln
