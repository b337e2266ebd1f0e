// The formats that definitions are written in. A file's extension tells which it has.
#pragma once

#include <optional>
#include <vector>

#include "diagnostics/diagnostic.h"
#include "source/arena.h"
#include "source/node.h"

namespace kiln {

enum class SourceFormat : std::uint8_t { yaml, json, table };

/// Nothing if it is none of them.
std::optional<SourceFormat> format_of(std::string_view path);

/// As `read_yaml`, in the file's own format. One with an unknown extension is YAML.
std::optional<std::vector<const Node*>> read_documents(const SourceFile& file, Arena& arena,
                                                       Diagnostics& diagnostics);

}  // namespace kiln
