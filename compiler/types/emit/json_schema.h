// JSON Schema (draft-07) from schemas, for an editor's completion, hover text and first checks.
// It accepts whatever the compiler does. What needs other definitions or files is not its job.
#pragma once

#include <string>

#include "types/schema.h"

namespace kiln {

/// The names that the two are saved under.
inline constexpr std::string_view content_schema_name = "kiln.schema.json";
inline constexpr std::string_view project_schema_name = "kiln-project.schema.json";

/// For content files.
std::string emit_content_schema(const Schema& schema);
/// For kiln.yaml.
std::string emit_project_schema(const Schema& schema);

}  // namespace kiln
