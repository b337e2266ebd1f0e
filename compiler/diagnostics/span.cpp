#include "diagnostics/span.h"

#include <algorithm>

namespace kiln {
namespace {

constexpr std::uint32_t block_size = 256;

std::uint32_t count_characters(std::string_view text) {
  return static_cast<std::uint32_t>(std::ranges::count_if(text, starts_character));
}

std::vector<std::uint32_t> count_before_blocks(std::string_view text) {
  std::vector<std::uint32_t> counts{0};
  for (std::size_t at = 0; at < text.size(); at += block_size) {
    counts.push_back(counts.back() + count_characters(text.substr(at, block_size)));
  }
  return counts;
}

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
  Index& index = indices_[&file];
  if (index.line_starts.empty()) {
    index = {find_line_starts(file.text), count_before_blocks(file.text)};
  }
  const std::vector<std::uint32_t>& starts = index.line_starts;
  const auto size = static_cast<std::uint32_t>(file.text.size());
  offset = std::min(offset, size);
  const auto next = std::upper_bound(starts.begin(), starts.end(), offset);
  const std::uint32_t begin = *(next - 1);
  std::uint32_t end = next == starts.end() ? size : *next;
  while (end > begin && (file.text[end - 1] == '\n' || file.text[end - 1] == '\r')) {
    --end;
  }
  const auto characters_before = [&](std::uint32_t at) {
    return index.characters_before_block[at / block_size] +
           count_characters(Span{&file, at - at % block_size, at}.text());
  };
  return {static_cast<std::uint32_t>(next - starts.begin()),
          characters_before(offset) - characters_before(begin) + 1,
          {&file, begin, end}};
}

}  // namespace kiln
