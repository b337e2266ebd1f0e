// C++ from schemas: views that read records in place, the verifier's tables, and drafts.
#pragma once

#include <span>
#include <string>

#include "types/schema.h"

namespace kiln {

/// The enums and view classes of `types`, to stand in their namespace.
std::string emit_views(std::span<const NamedType* const> types);

/// The tables of `types`, to stand after their views. `linkage` is "inline " in a header.
std::string emit_tables(std::span<const NamedType* const> types, std::string_view linkage);

/// The whole header of views, source of tables, or header of drafts, of a built-in file.
std::string emit_views_header(const SchemaFile& file);
std::string emit_tables_source(const SchemaFile& file);
std::string emit_drafts_header(const SchemaFile& file);

/// The source that lists the built-in definition types.
std::string emit_registry_source(const Schema& schema);

}  // namespace kiln
