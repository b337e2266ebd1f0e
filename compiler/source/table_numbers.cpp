#include "source/table_numbers.h"

#include "source/lines.h"

namespace kiln {
namespace {

/// `text` spelled plainly, if it is a number whose decimals follow `mark`. A unit may follow it.
std::optional<std::string> read_with(std::string_view text, char mark) {
  const std::size_t begin = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
  const auto digits_end = [&](std::size_t from) { return skip_over(text, from, "0123456789"); };
  std::size_t at = digits_end(begin);
  if (at == begin) {
    return std::nullopt;
  }
  std::string result(text.substr(0, at));
  const std::string_view groupings[] = {mark == '.' ? "," : ".", "\u00a0", "\u202f", "'", "\u2019"};
  if (at - begin <= 3 && text[begin] != '0') {
    for (const std::string_view grouping : groupings) {
      while (text.substr(at).starts_with(grouping) &&
             digits_end(at + grouping.size()) == at + grouping.size() + 3) {
        result += text.substr(at + grouping.size(), 3);
        at += grouping.size() + 3;
      }
    }
  }
  if (text.substr(at).starts_with(mark) && digits_end(at + 1) > at + 1) {
    result.append(".").append(text.substr(at + 1, digits_end(at + 1) - at - 1));
    at = digits_end(at + 1);
  }
  const std::string_view rest = text.substr(at);
  return rest.find_first_not_of("0123456789eE+- msinh") == std::string_view::npos
             ? std::optional(result.append(rest))
             : std::nullopt;
}

}  // namespace

CellStyle style_of(const TableGrid& grid) {
  bool has_point = false;
  bool has_comma = false;
  for (std::size_t row = grid.header + 1; row < grid.rows.size(); ++row) {
    for (const Cell& cell : grid.rows[row]) {
      const bool as_point = read_with(cell.span.text(), '.').has_value();
      const bool as_comma = read_with(cell.span.text(), ',').has_value();
      has_point |= as_point && !as_comma;
      has_comma |= as_comma && !as_point;
    }
  }
  if (has_point != has_comma) {
    return has_point ? CellStyle::decimal_point : CellStyle::decimal_comma;
  }
  return has_point || grid.separator == ';' ? CellStyle::unknown : CellStyle::likely_point;
}

std::optional<std::string> plain_number(const Node& node, Diagnostics& diagnostics) {
  const std::optional<std::string> as_point = read_with(node.text, '.');
  const std::optional<std::string> as_comma = read_with(node.text, ',');
  if (!as_point || !as_comma || as_point == as_comma) {
    return as_point.value_or(as_comma.value_or(std::string(node.text)));
  }
  // One mark and three digits. It is a fraction if that is the table's decimal mark.
  const bool has_comma = node.text.find(',') != std::string_view::npos;
  const std::string& fraction = has_comma ? *as_comma : *as_point;
  if (has_comma ? node.cell == CellStyle::decimal_comma
                : node.cell == CellStyle::decimal_point || node.cell == CellStyle::likely_point) {
    return fraction;
  }
  diagnostics
      .report(Code::ambiguous_number, node.span, "{} could mean {} or {}", quote(node.text),
              fraction, has_comma ? *as_point : *as_comma)
      .help = "save the column without thousands separators, or with other than three decimals";
  return std::nullopt;
}

}  // namespace kiln
