#include "source/table_grid.h"

#include "source/lines.h"
#include "source/path.h"
#include "source/tree_builder.h"

namespace kiln {
namespace {

constexpr std::size_t max_rows_above_header = 100;
/// As many as a spreadsheet has.
constexpr std::size_t max_columns = 16384;

Span trimmed(Span span) {
  for (Span before; before != span && span.begin < span.end;) {
    before = span;
    for (const std::string_view padding : {" ", "\t", "\r", "\n", "\u00a0", "\u3000", "\u200b"}) {
      const auto size = static_cast<std::uint32_t>(padding.size());
      span.begin += span.text().starts_with(padding) ? size : 0;
      span.end -= span.text().ends_with(padding) ? size : 0;
    }
  }
  return span;
}

class RowReader {
 public:
  RowReader(const SourceFile& file, std::size_t start, char separator)
      : file_(file), text_(file.text), stops_{separator, '\r', '\n'}, at_(start) {}

  bool at_end() const { return at_ >= text_.size(); }
  /// The first opening quote that had no proper end, if any.
  Span bad_quote() const { return bad_quote_; }

  /// Stops one cell past the most that a row may have.
  Row next() {
    Row row{cell()};
    while (file_.text[at_] == stops_[0] && row.size() <= max_columns) {
      ++at_;
      row.push_back(cell());
    }
    at_ += text_.substr(at_).starts_with("\r\n") ? 2 : 1;
    return row;
  }

 private:
  std::size_t stop_from(std::size_t offset) const {
    return std::min(text_.find_first_of(stops_, offset), text_.size());
  }

  Cell cell() {
    const std::size_t begin = skip_over(text_, at_, " ");
    if (file_.text[begin] == '"' && !bad_quote_) {
      std::size_t close = text_.find('"', begin + 1);
      while (close != std::string_view::npos && file_.text[close + 1] == '"') {
        close = text_.find('"', close + 2);
      }
      if (close != std::string_view::npos &&
          trimmed(span_in(file_, close + 1, stop_from(close))).text().empty()) {
        at_ = stop_from(close);
        return {trimmed(span_in(file_, begin + 1, close)), true};
      }
      bad_quote_ = character_at(file_, begin);
    }
    at_ = stop_from(begin);
    return {trimmed(span_in(file_, begin, at_))};
  }

  const SourceFile& file_;
  std::string_view text_;
  std::string stops_;
  std::size_t at_;
  Span bad_quote_;
};

/// Tries each separator, and keeps the one that gives the earliest row with `Id` among its cells.
std::optional<TableGrid> find_header(const SourceFile& file, std::size_t start,
                                     std::string_view separators) {
  std::optional<TableGrid> best;
  for (const char separator : separators) {
    RowReader reader(file, start, separator);
    for (std::size_t index = 0;
         index < (best ? best->header : max_rows_above_header) && !reader.at_end(); ++index) {
      const Row row = reader.next();
      const auto id = std::find_if(row.begin(), row.end(), [](const Cell& cell) {
        return lower_case(cell.span.text()) == "id";
      });
      if (id != row.end() && row.size() > 1) {
        best = {separator, {}, index, static_cast<std::size_t>(id - row.begin())};
      }
    }
  }
  return best;
}

}  // namespace

std::string Cell::text(std::vector<std::uint32_t>* offsets) const {
  const std::string& source = span.file->text;
  std::string result;
  for (std::uint32_t at = span.begin; at < span.end; ++at) {
    if (offsets != nullptr) {
      offsets->push_back(at);
    }
    result += source[at] == '\r' ? '\n' : source[at];
    at += (quoted && source[at] == '"') || (source[at] == '\r' && source[at + 1] == '\n') ? 1 : 0;
  }
  if (offsets != nullptr) {
    offsets->push_back(span.end);
  }
  return result;
}

std::optional<TableGrid> split_table(const SourceFile& file, Diagnostics& diagnostics) {
  const std::string_view text = file.text;
  std::string_view separators = ",;\t|";
  std::size_t start = 0;
  if (const std::size_t at = text.starts_with('"') ? 1 : 0;
      lower_case(text.substr(at, 4)) == "sep=" && line_end(text, 0) > at + 4) {
    separators = text.substr(at + 4, 1);
    start = line_end(text, 0) + (text.substr(line_end(text, 0)).starts_with("\r\n") ? 2 : 1);
  }
  const std::size_t first = skip_over(text, start, " \t\r\n,;\"");
  if (first == text.size()) {
    return TableGrid();
  }
  std::optional<TableGrid> grid = find_header(file, start, separators);
  if (!grid) {
    diagnostics
        .add(Code::invalid_table, span_in(file, first, line_end(text, first)),
             "this table has no header with an `Id` column")
        .help = "name the columns in a row above the definitions: `Id`, `Type`, and a field each";
    return std::nullopt;
  }
  RowReader reader(file, start, grid->separator);
  for (std::size_t cells = 0; !reader.at_end() && !reader.bad_quote();) {
    const Row& row = grid->rows.emplace_back(reader.next());
    cells += row.size();
    if (row.size() > max_columns || cells > max_written_nodes) {
      diagnostics
          .report(Code::limit_exceeded, row.back().span,
                  "this table has more than {} columns or {} cells", max_columns, max_written_nodes)
          .help = "delete its empty rows and columns, or split it into several files";
      return std::nullopt;
    }
  }
  if (reader.bad_quote()) {
    diagnostics
        .report(Code::syntax, reader.bad_quote(),
                "the quote that opens this cell of row {} is not closed at the cell's end",
                grid->rows.size())
        .help = R"(end the cell with `"`, and write a quote within it as `""`)";
    return std::nullopt;
  }
  return grid;
}

std::string column_letters(std::size_t column) {
  return (column < 26 ? "" : column_letters(column / 26 - 1)) +
         static_cast<char>('A' + column % 26);
}

}  // namespace kiln
