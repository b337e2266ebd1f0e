#include "edit/respelling.h"

#include <algorithm>

#include "diagnostics/json_writer.h"
#include "source/path.h"

namespace kiln {
namespace {

constexpr std::string_view blanks = " \t\r\n";
/// What other tools would not read as text.
constexpr std::string_view keywords[] = {"null", "true", "false", "yes", "no", "on", "off"};

/// Whether `name` needs no quotes anywhere in YAML or CSV.
bool is_plain(std::string_view name) {
  const auto starts_word = [](unsigned char letter) {
    return letter >= 0x80 || letter == '_' || ((letter | 0x20U) >= 'a' && (letter | 0x20U) <= 'z');
  };
  const auto continues_word = [&](char letter) {
    return starts_word(letter) ||
           std::string_view("0123456789-./ ").find(letter) != std::string::npos;
  };
  return !name.empty() && starts_word(name.front()) && !name.ends_with(' ') &&
         std::all_of(name.begin(), name.end(), continues_word) &&
         std::count(std::begin(keywords), std::end(keywords), lower_case(name)) == 0;
}

std::string doubled(std::string_view text, char mark) {
  std::string result;
  for (const char letter : text) {
    result.append(letter == mark ? 2 : 1, letter);
  }
  return result;
}

std::string enclosed(std::string_view text, char mark) {
  return mark + doubled(text, mark) + mark;
}

/// Leaves out the anchor, tag and comments that may come before a YAML scalar.
Span without_properties(Span span) {
  for (std::string_view text = span.text(); text.find_first_of("&!#") == 0; text = span.text()) {
    const std::size_t end = text.find_first_of(text.front() == '#' ? "\r\n" : blanks);
    span.begin += std::min(text.find_first_not_of(blanks, end), text.size());
  }
  return span;
}

Fix respell_yaml(Span whole, std::string_view from, std::string_view to) {
  Span span = without_properties(whole);
  const std::string_view text = span.text();
  if (text.find_first_of("|>") == 0) {
    span.end = span.begin + text.find_last_not_of(blanks) + 1;
    if (span.text().ends_with(from)) {
      span.begin = span.end - from.size();
      return {span, std::string(to)};
    }
  }
  if (text.starts_with('\'')) {
    return {span, enclosed(to, '\'')};
  }
  return {span, !text.starts_with('"') && is_plain(to) ? std::string(to) : json_string(to)};
}

Fix respell_csv(Span span, std::string_view from, std::string_view to) {
  const std::string_view before = std::string_view(span.file->text).substr(0, span.begin);
  const std::string_view text = span.text();
  if (const std::size_t at = text.find(from); is_plain(to) && at != std::string::npos) {
    span.begin += at;
    span.end = span.begin + from.size();
    return {span, std::string(to)};
  }
  const bool is_in_quotes = std::count(before.begin(), before.end(), '"') % 2 == 1;
  const std::size_t last = before.find_last_not_of(' ');
  const bool starts_cell =
      last == std::string::npos ||
      std::string_view(is_in_quotes ? "\"" : ",;\t\r\n").find(before[last]) != std::string::npos;
  // Within a cell, a list or mapping is YAML.
  const std::string value = starts_cell ? std::string(to) : enclosed(to, '\'');
  if (is_in_quotes) {
    return {span, doubled(value, '"')};
  }
  return {span, starts_cell ? enclosed(value, '"') : value};
}

}  // namespace

Fix respell(Span span, std::string_view from, std::string_view to) {
  const std::string extension = extension_of(span.file->path);
  // A JSON string is a YAML one.
  return extension == ".csv" || extension == ".tsv" ? respell_csv(span, from, to)
                                                    : respell_yaml(span, from, to);
}

}  // namespace kiln
