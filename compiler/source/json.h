// Reads JSON into nodes. JSON libraries keep no places, and YAML parsers report in YAML's terms.
#pragma once

#include <optional>
#include <vector>

#include "diagnostics/diagnostic.h"
#include "source/arena.h"
#include "source/node.h"

namespace kiln {

/// As `read_yaml`. A top-level `$schema` is left out, and a JSON Schema has no documents.
std::optional<std::vector<const Node*>> read_json(const SourceFile& file, Arena& arena,
                                                  Diagnostics& diagnostics);

}  // namespace kiln
