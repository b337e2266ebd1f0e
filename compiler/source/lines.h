// Finds the lines of a text around an offset, for the readers' messages.
#pragma once

#include <algorithm>
#include <string_view>

#include "diagnostics/span.h"

namespace kiln {

/// Where the line that holds `offset` starts. A line ends in LF, CRLF or a lone CR.
inline std::size_t line_start(std::string_view text, std::size_t offset) {
  return offset == 0 ? 0 : text.find_last_of("\r\n", offset - 1) + 1;
}

/// Where that line's ending starts.
inline std::size_t line_end(std::string_view text, std::size_t offset) {
  return std::min(text.find_first_of("\r\n", offset), text.size());
}

/// The first offset from `offset` on that holds none of `skipped`, or the size.
inline std::size_t skip_over(std::string_view text, std::size_t offset, std::string_view skipped) {
  return std::min(text.find_first_not_of(skipped, offset), text.size());
}

/// How many spaces and tabs start the line that holds `offset`.
inline std::size_t indent_at(std::string_view text, std::size_t offset) {
  const std::size_t start = line_start(text, offset);
  return skip_over(text, start, " \t") - start;
}

/// The bytes from `begin` to `end` of `file`.
inline Span span_in(const SourceFile& file, std::size_t begin, std::size_t end) {
  return {&file, static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)};
}

/// The one character at `offset`; empty at the end of the file.
inline Span character_at(const SourceFile& file, std::size_t offset) {
  std::size_t end = std::min(offset + 1, file.text.size());
  while (!starts_character(file.text[end])) {
    ++end;
  }
  return span_in(file, offset, end);
}

}  // namespace kiln
