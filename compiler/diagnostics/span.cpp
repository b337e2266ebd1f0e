#include "diagnostics/span.h"

#include <algorithm>

namespace kiln {
namespace {

/// A line ends in LF, CRLF or a lone CR.
std::vector<std::uint32_t> find_line_starts(const std::string& text) {
  std::vector<std::uint32_t> starts{0};
  for (std::uint32_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n')) {
      starts.push_back(at + 1);
    }
  }
  return starts;
}

}  // namespace

Position Locator::locate(const SourceFile& file, std::uint32_t offset) {
  std::vector<std::uint32_t>& starts = line_starts_[&file];
  if (starts.empty()) {
    starts = find_line_starts(file.text);
  }
  const auto size = static_cast<std::uint32_t>(file.text.size());
  offset = std::min(offset, size);
  const auto next = std::upper_bound(starts.begin(), starts.end(), offset);
  const std::uint32_t begin = *(next - 1);
  std::uint32_t end = next == starts.end() ? size : *next;
  while (end > begin && (file.text[end - 1] == '\n' || file.text[end - 1] == '\r')) {
    --end;
  }
  const auto characters =
      std::count_if(file.text.begin() + begin, file.text.begin() + offset, starts_character);
  return {static_cast<std::uint32_t>(next - starts.begin()),
          static_cast<std::uint32_t>(characters) + 1,
          {&file, begin, end}};
}

}  // namespace kiln
