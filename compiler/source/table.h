// Reads a CSV or TSV table into nodes: a row is a definition, and a column a field.
#pragma once

#include <optional>
#include <vector>

#include "diagnostics/diagnostic.h"
#include "source/arena.h"
#include "source/node.h"

namespace kiln {

/// As `read_yaml`. A field's key is its cell of the header, which all rows share.
std::optional<std::vector<const Node*>> read_table(const SourceFile& file, Arena& arena,
                                                   Diagnostics& diagnostics);

/// Adds the row and column to each diagnostic that lies in a table, and drops the fixes that would
/// break a cell. Call it once, when all are there.
void name_table_cells(Diagnostics& diagnostics);

}  // namespace kiln
