// Splits a CSV or TSV file into rows of cells, and finds its header.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "diagnostics/diagnostic.h"

namespace kiln {

struct Cell {
  Span span;  ///< Without its quotes and padding.
  bool quoted = false;

  bool is_empty() const { return span.begin == span.end; }
  /// With `""` as one quote, and LF for each line ending. `offsets` gets where in the file each
  /// byte came from, and then the end.
  std::string text(std::vector<std::uint32_t>* offsets = nullptr) const;
};

/// Never empty.
using Row = std::vector<Cell>;

struct TableGrid {
  char separator = ',';
  std::vector<Row> rows;  ///< As a spreadsheet numbers them, less one. None if no cell has text.
  std::size_t header = 0;
  std::size_t id_column = 0;
};

/// Nothing after an error.
std::optional<TableGrid> split_table(const SourceFile& file, Diagnostics& diagnostics);

/// As a spreadsheet names it: `A` for 0, `AA` for 26.
std::string column_letters(std::size_t column);

}  // namespace kiln
