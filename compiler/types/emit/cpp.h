// C++ from schemas: views that read records in place, the verifier's tables, and drafts.
#pragma once

#include <span>
#include <string>

#include "types/schema.h"

namespace kiln {

/// The enums and view classes of `types`, to stand in their namespace. `scope` is that of a game's
/// own types, as in `::game::`.
std::string emit_views(std::span<const NamedType* const> types, std::string_view scope = "");

/// The tables of `types`, to stand after their views. With a `scope`, they suit a header.
std::string emit_tables(std::span<const NamedType* const> types, std::string_view scope = "");

/// The whole header of views, source of tables, or header of drafts, of a built-in file.
std::string emit_views_header(const SchemaFile& file);
std::string emit_tables_source(const SchemaFile& file);
std::string emit_drafts_header(const SchemaFile& file);

/// Whether a game's header can use the namespace `name`, such as `game` or `game::data`.
bool is_free_namespace(std::string_view name);

/// The header with the views and tables of a game's own types. It reports each of them that uses
/// a built-in type which has no public view.
std::string emit_game_header(const Schema& schema, std::string_view name_space,
                             Diagnostics& diagnostics);

/// The source that lists the built-in definition types.
std::string emit_registry_source(const Schema& schema);

}  // namespace kiln
