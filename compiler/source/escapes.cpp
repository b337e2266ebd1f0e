#include "source/escapes.h"

#include <charconv>

#include "source/lines.h"
#include "source/path.h"

namespace kiln {
namespace {

constexpr std::size_t unit_size = 6;

std::optional<std::uint32_t> unit_at(std::string_view text) {
  std::uint32_t unit = 0;
  if (text.size() < unit_size || !text.starts_with("\\u") ||
      std::from_chars(&text[2], text.data() + unit_size, unit, 16).ptr != text.data() + unit_size) {
    return std::nullopt;
  }
  return unit;
}

}  // namespace

std::optional<UnicodeEscape> unicode_escape_at(std::string_view text) {
  const std::optional<std::uint32_t> first = unit_at(text);
  if (!first) {
    return std::nullopt;
  }
  if (*first < 0xd800 || *first > 0xdfff) {
    return UnicodeEscape{*first, unit_size};
  }
  const std::uint32_t low = unit_at(text.substr(unit_size)).value_or(0) - 0xdc00;
  if (*first >= 0xdc00 || low >= 0x400) {
    return std::nullopt;
  }
  return UnicodeEscape{0x10000 + ((*first - 0xd800) << 10U) + low, 2 * unit_size};
}

Diagnostic describe_bad_escape(Span whole, std::size_t offset) {
  const SourceFile& file = *whole.file;
  Diagnostic error{.span = span_in(file, offset, character_at(file, offset + 1).end)};
  if (unit_at(std::string_view(file.text).substr(offset))) {
    error.span = span_in(file, offset, offset + unit_size);
    error.message = fmt::format("{} is only half of a character", quote(error.span.text()));
    error.help = "write both halves, as in `\\ud83d\\ude00`, or the character itself";
    return error;
  }
  error.message = fmt::format("in double quotes `\\` starts an escape, and {} is not one",
                              quote(error.span.text()));
  error.help = "write `/` in a path, or `\\\\` for a backslash";
  std::string path(whole.text());
  const std::size_t extension_size = extension_of(path).size();
  if (extension_size > 2 && extension_size < 8 && path.find("\\\"") == std::string::npos) {
    std::replace(path.begin(), path.end(), '\\', '/');
    error.fix = {whole, path};
  }
  return error;
}

}  // namespace kiln
