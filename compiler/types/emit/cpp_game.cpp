// The header that a game compiles to read its own types.

#include "types/emit/cpp.h"
#include "types/emit/cpp_text.h"
#include "types/members.h"

namespace kiln {
namespace {

using Types = std::vector<const NamedType*>;

std::set<std::string> needed_headers(const Types& types, Diagnostics& diagnostics) {
  std::set<std::string> headers{"kiln/view.h"};
  const auto need = [&](const NamedType* used, Span span) {
    if (used == nullptr || !used->file->builtin) {
      return;
    }
    if (used->file->views != Exposure::published) {
      diagnostics
          .report(Code::invalid_schema, span, "{} is internal to Kiln, so a game cannot read it",
                  quote(used->name))
          .help = "declare a type of your own for it";
    }
    headers.insert(views_header(*used->file));
  };
  for (const NamedType* type : types) {
    need(type->base, type->span);
    for (const Member& member : type->members) {
      need(member.type.named, member.span);
    }
  }
  return headers;
}

/// Any name may be a macro of the game's or the system's, so `body` is shielded from them all.
std::string without_macros(const Types& types, const std::string& body) {
  std::set<std::string> names;
  for (const NamedType* type : types) {
    names.insert(cpp_type_name(*type));
    for (const Member& member : type->members) {
      names.insert({cpp_name(member.name), accessor_name(*type, member)});
    }
  }
  std::string before;
  std::string after;
  for (const std::string& name : names) {
    before += fmt::format("#pragma push_macro(\"{0}\")\n#undef {0}\n", name);
    after += fmt::format("#pragma pop_macro(\"{}\")\n", name);
  }
  return fmt::format("\n{}\n{}\n{}", before, body, after);
}

std::string type_list(const Types& types, std::string_view scope) {
  std::string rows;
  std::size_t count = 0;
  for (const NamedType* type : types) {
    if (type->is_definition && !type->is_abstract) {
      rows += fmt::format("    &{}::layout_type,\n", qualified_name(*type, scope));
      ++count;
    }
  }
  return fmt::format(
      "\n/// Hand this to `world.content().add_types`.\n"
      "inline constexpr std::array<const kiln::layout::Type*, {}> definition_types{{{{\n{}}}}};\n",
      count, rows);
}

}  // namespace

bool is_free_namespace(std::string_view name) {
  const std::size_t separator = name.find("::");
  const std::string_view first = name.substr(0, separator);
  Diagnostics ignored;
  return check_identifier({.text = first}, ignored) && !is_taken_name(first) &&
         (separator == std::string_view::npos || is_free_namespace(name.substr(separator + 2)));
}

std::string emit_game_header(const Schema& schema, std::string_view name_space,
                             Diagnostics& diagnostics) {
  Types types = schema.all_types();
  std::erase_if(
      types, [](const NamedType* type) { return type->file->builtin || type->is_self_describing; });
  const std::string scope = fmt::format("::{}::", name_space);
  const std::string body =
      fmt::format("namespace {0} {{\n\n{1}{2}{3}\n}}  // namespace {0}\n", name_space,
                  emit_views(types, scope), emit_tables(types, scope), type_list(types, scope));
  return generated_file(
      "the game's schemas by `kiln schema`", true,
      cpp_includes(needed_headers(types, diagnostics)) + without_macros(types, body));
}

}  // namespace kiln
