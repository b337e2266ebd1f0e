// Reads YAML into nodes.
#pragma once

#include <optional>
#include <vector>

#include "diagnostics/diagnostic.h"
#include "source/arena.h"
#include "source/node.h"

namespace kiln {

/// One node a document, empty documents aside; nothing after a syntax error. A document's own keys
/// may repeat, but no deeper ones do. The nodes refer to `file` and `arena`.
std::optional<std::vector<const Node*>> read_yaml(const SourceFile& file, Arena& arena,
                                                  Diagnostics& diagnostics);

/// For a file of settings: one mapping with no repeated key, which is empty if the file is. Null
/// after an error.
const Node* read_yaml_mapping(const SourceFile& file, Arena& arena, Diagnostics& diagnostics);

}  // namespace kiln
