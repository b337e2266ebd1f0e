#include <cmath>

#include "types/emit/cpp.h"
#include "types/emit/cpp_text.h"
#include "types/tables.h"

namespace kiln {
namespace {

constexpr std::string_view kind_names[] = {
    "none",    "boolean",     "int32", "uint32", "int64",  "real",     "duration", "vector2",
    "vector3", "vector4",     "color", "text",   "asset",  "curve",    "gradient", "blob",
    "link",    "enumeration", "flags", "record", "choice", "optional", "list",     "map"};
static_assert(std::size(kind_names) == static_cast<std::size_t>(Kind::map) + 1);

std::string table_name(const NamedType& type, std::string_view scope) {
  return type.kind == Kind::record || type.kind == Kind::choice
             ? fmt::format("{}{}::layout_type", scope, cpp_type_name(type))
             : fmt::format("{}{}", scope, table_part_name("layout", type));
}

std::string table_address(const NamedType& type, std::string_view own_scope) {
  return '&' + table_name(type, type.file->builtin ? "kiln::content::" : own_scope);
}

std::string row_text(const Member& member, std::string_view scope) {
  const layout::Member row = table_row(member);
  std::string out = fmt::format("    {{.name = \"{}\", .place = {}", member.name, row.place);
  std::string shape;
  for (const Kind kind : row.shape) {
    if (kind != Kind::none) {
      shape += fmt::format("{}kiln::layout::Kind::{}", shape.empty() ? "" : ", ",
                           kind_names[static_cast<std::size_t>(kind)]);
    }
  }
  out += shape.empty() ? "" : fmt::format(", .shape = {{{}}}", shape);
  out +=
      member.type.named != nullptr ? ", .type = " + table_address(*member.type.named, scope) : "";
  out += std::isfinite(row.min) ? fmt::format(", .min = {:#}", row.min) : "";
  out += std::isfinite(row.max) ? fmt::format(", .max = {:#}", row.max) : "";
  out += row.inherits_range ? ", .inherits_range = true" : "";
  out += row.contains ? ", .contains = true" : "";
  out += row.required ? ", .required = true" : "";
  return out + "},\n";
}

std::string table_text(const NamedType& type, std::string_view scope) {
  const std::string_view linkage = scope.empty() ? "" : "inline ";
  std::string out = "\n";
  std::string members = "{}";
  std::string fallback = "nullptr";
  if (!type.members.empty()) {
    members = table_part_name("members", type);
    out += fmt::format("{}constexpr kiln::layout::Member {}[] = {{\n", linkage, members);
    for (const Member& member : type.members) {
      out += row_text(member, scope);
    }
    out += "};\n";
  }
  if (type.kind == Kind::record) {
    fallback = table_part_name("fallback", type);
    out += fmt::format("{}constexpr std::uint32_t {}[] = {{", linkage, fallback);
    std::size_t count = 0;
    for (const std::uint32_t word : fallback_words(type)) {
      out += count++ % 12 == 0 ? "\n    " : " ";
      out += word < 1024 ? fmt::format("{},", word) : fmt::format("{:#x},", word);
    }
    out += "\n};\n";
  }
  return out +
         fmt::format(
             "{}constinit const kiln::layout::Type {}{{\n    \"{}\", {:#010x}, {}, {}, {}}};\n",
             linkage, table_name(type, ""), type.name, type.id,
             type.base != nullptr ? table_address(*type.base, scope) : "nullptr", members,
             fallback);
}

}  // namespace

std::string emit_tables(std::span<const NamedType* const> types, std::string_view scope) {
  std::string out;
  for (const NamedType* type : types) {
    out += table_text(*type, scope);
  }
  return out;
}

std::string emit_tables_source(const SchemaFile& file) {
  std::set<std::string> headers{views_header(file)};
  for (const NamedType* type : file.types) {
    for (const Member& member : type->members) {
      if (member.type.named != nullptr) {
        headers.insert(views_header(*member.type.named->file));
      }
    }
  }
  return generated_file(file.source.path, false,
                        cpp_includes(headers) + "\nnamespace kiln::content {\n" +
                            emit_tables(file.types) + "\n}  // namespace kiln::content\n");
}

std::string emit_registry_source(const Schema& schema) {
  std::set<std::string> headers{"pack/builtin_types.h"};
  std::string rows;
  for (const NamedType* type : schema.all_types()) {
    if (type->is_definition && !type->is_abstract) {
      headers.insert(views_header(*type->file));
      rows += fmt::format("      &content::{}::layout_type,\n", type->name);
    }
  }
  return generated_file(
      "schema/", false,
      cpp_includes(headers) +
          "\nnamespace kiln {\n\nstd::span<const layout::Type* const> builtin_types() {\n"
          "  static constexpr const layout::Type* types[] = {\n" +
          rows + "  };\n  return types;\n}\n\n}  // namespace kiln\n");
}

}  // namespace kiln
