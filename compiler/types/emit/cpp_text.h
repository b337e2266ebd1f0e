// The pieces of C++ that the generators of views, tables and drafts share.
#pragma once

#include <set>
#include <string>

#include "types/schema.h"

namespace kiln {

/// A schema's name as a function, member or enumerator. It is never a keyword.
std::string cpp_name(std::string_view name);

/// Whether `name` is a keyword, a common macro or a name that generated code needs, apart from any
/// underscores at its end. Such a name gains one more, so no two names become one.
bool is_taken_name(std::string_view name);

/// The name of a type's view or enum.
std::string cpp_type_name(const NamedType& type);

/// The name of a type's `layout`, `members` or `fallback` table. That of a game's type starts with
/// an underscore, as no name in a schema can.
std::string table_part_name(std::string_view part, const NamedType& type);

/// The name of a member's accessor. It is never that of its class.
std::string accessor_name(const NamedType& owner, const Member& member);

/// A `///` line with the doc and unit, or nothing. The text cannot escape the comment.
std::string cpp_comment(std::string_view indent, std::string_view doc, std::string_view unit = "");

std::string cpp_string(std::string_view text);
std::string cpp_float(float number);

/// The C++ type of a value. `drafting` asks for the owning type and not the view.
std::string cpp_type(TypeRef type, bool drafting, std::string_view scope = "");

/// The name by which generated code reaches a type's view or enum, from any namespace.
/// `scope` is that of a game's own types, as in `::game::`.
std::string qualified_name(const NamedType& type, std::string_view scope = "");

/// How a built-in schema file's generated header is included.
std::string views_header(const SchemaFile& file);
std::string drafts_header(const SchemaFile& file);

/// `#include` lines, in order.
std::string cpp_includes(const std::set<std::string>& headers);

/// `body` as a whole generated file. `source` names what it was generated from.
std::string generated_file(std::string_view source, bool is_header, std::string_view body);

}  // namespace kiln
