// Numbers as spreadsheets write them in each country: `1.5`, `1,5`, `1,234.5` and `1.234,5`.
#pragma once

#include <optional>
#include <string>

#include "source/node.h"
#include "source/table_grid.h"

namespace kiln {

/// How the table's numbers mark their decimals, going by those that can be read only one way.
CellStyle style_of(const TableGrid& grid);

/// The text of the cell `node` with a decimal point and no grouping, or as it is if it is no
/// number. Nothing, after reporting it, if it could be a fraction as well as thousands.
std::optional<std::string> plain_number(const Node& node, Diagnostics& diagnostics);

}  // namespace kiln
