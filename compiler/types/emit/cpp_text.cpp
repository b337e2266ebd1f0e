#include "types/emit/cpp_text.h"

#include "diagnostics/render.h"
#include "types/declarations.h"

namespace kiln {
namespace {

/// Keywords, names that systems define as macros, and the names that views and drafts use. Games'
/// code spells the result, so this list is frozen.
constexpr std::string_view taken_names =
    " alignas alignof and and_eq asm assert auto bitand bitor block_size bool break case "
    "case_numbers catch char char16_t char32_t char8_t class co_await co_return co_yield compl "
    "concept const const_cast consteval constexpr constinit continue decltype default delete do "
    "double dynamic_cast each_field else enum errno explicit export extern false far float for "
    "friend goto held held_case if inline int interface layout_type linux long mutable namespace "
    "near new noexcept not not_eq nullptr operator or or_eq private protected public read_case "
    "read_field register reinterpret_cast requires return short signed sizeof small static "
    "static_assert static_cast stderr stdin stdout struct switch template this thread_local throw "
    "true try typedef typeid typename typeof union unix unsigned using virtual void volatile "
    "wchar_t which while xor xor_eq "
    "emit foreach forever signals slots "
    "Case DEBUG EOF INFINITY NAN NDEBUG NULL T defined definition_types kiln std ";

std::string_view without_last_underscores(std::string_view name) {
  return name.substr(0, name.find_last_not_of('_') + 1);
}

std::string header_path(const SchemaFile& file, Exposure exposure, std::string_view suffix) {
  return fmt::format("{}/{}{}.h",
                     exposure == Exposure::published ? "kiln/content" : "pack/generated",
                     file.stem(), suffix);
}

}  // namespace

bool is_taken_name(std::string_view name) {
  return taken_names.find(fmt::format(" {} ", without_last_underscores(name))) !=
         std::string_view::npos;
}

std::string cpp_name(std::string_view name) {
  const std::string spelled = snake_case(name);
  return is_taken_name(spelled) ? spelled + '_' : spelled;
}

std::string cpp_type_name(const NamedType& type) {
  return fmt::format("{}{}", type.name, is_taken_name(type.name) ? "_" : "");
}

std::string table_part_name(std::string_view part, const NamedType& type) {
  return fmt::format("{}{}_of_{}", type.file->builtin ? "" : "_", part, type.name);
}

std::string accessor_name(const NamedType& owner, const Member& member) {
  const std::string name = cpp_name(member.name);
  const std::string class_name = cpp_type_name(owner);
  const bool is_class_name = name.starts_with(class_name) &&
                             without_last_underscores(name) == without_last_underscores(class_name);
  return is_class_name ? name + '_' : name;
}

std::string cpp_comment(std::string_view indent, std::string_view doc, std::string_view unit) {
  std::string text = printable(doc);
  if (!unit.empty()) {
    text += fmt::format("{}Unit: {}.", text.empty() ? "" : " ", printable(unit));
  }
  // A backslash at the end, however it is spelled, would take the next line into the comment.
  text.erase(text.find_last_not_of(' ') + 1);
  if (text.ends_with('\\') || text.ends_with("?\?/")) {
    text += '.';
  }
  return text.empty() ? "" : fmt::format("{}/// {}\n", indent, text);
}

std::string cpp_string(std::string_view text) {
  std::string result = "\"";
  for (const char letter : text) {
    const bool is_plain =
        letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\' && letter != '?';
    result += is_plain ? std::string(1, letter)
                       : fmt::format("\\{:03o}", static_cast<unsigned char>(letter));
  }
  return result + '"';
}

std::string cpp_float(float number) {
  const std::string digits = fmt::format("{}", number);
  return digits + (digits.find_first_of(".e") == std::string::npos ? ".0F" : "F");
}

std::string qualified_name(const NamedType& type, std::string_view scope) {
  return fmt::format("{}{}", type.file->builtin ? "kiln::content::" : scope, cpp_type_name(type));
}

std::string cpp_type(TypeRef type, bool drafting, std::string_view scope) {
  switch (type.kind()) {
    case Kind::none:
      return "std::monostate";
    case Kind::boolean:
      return "bool";
    case Kind::int32:
      return "std::int32_t";
    case Kind::uint32:
      return "std::uint32_t";
    case Kind::int64:
      return "std::int64_t";
    case Kind::real:
    case Kind::duration:
      return "float";
    case Kind::text:
    case Kind::asset:
      return drafting ? "std::string" : "std::string_view";
    case Kind::curve:
    case Kind::gradient:
      return fmt::format(fmt::runtime(drafting ? "std::vector<kiln::{}Key>" : "kiln::{}"),
                         type.spelling());
    case Kind::link:
      return fmt::format("kiln::Link<{}>", qualified_name(*type.named, scope));
    case Kind::enumeration:
    case Kind::flags:
      return qualified_name(*type.named, scope);
    case Kind::record:
    case Kind::choice:
      return drafting ? fmt::format("kiln::draft::{}", type.named->name)
                      : qualified_name(*type.named, scope);
    case Kind::optional:
      return fmt::format("std::optional<{}>", cpp_type(type.inner(), drafting, scope));
    case Kind::list:
      return fmt::format("{}<{}>", drafting ? "std::vector" : "kiln::List",
                         cpp_type(type.inner(), drafting, scope));
    case Kind::map:
      return drafting ? fmt::format("std::vector<std::pair<std::string, {}>>",
                                    cpp_type(type.inner(), true))
                      : fmt::format("kiln::Map<{}>", cpp_type(type.inner(), false, scope));
    default:
      return "kiln::" + type.spelling();
  }
}

std::string views_header(const SchemaFile& file) {
  return header_path(file, file.views, "");
}

std::string drafts_header(const SchemaFile& file) {
  return header_path(file, file.drafts, "_draft");
}

std::string cpp_includes(const std::set<std::string>& headers) {
  std::string out;
  for (const std::string& header : headers) {
    out += fmt::format("#include \"{}\"\n", header);
  }
  return out;
}

std::string generated_file(std::string_view source, bool is_header, std::string_view body) {
  return fmt::format(
      "// Generated from {}. Edit the schema, not this file.\n// clang-format off\n"
      "// NOLINTBEGIN\n{}\n{}// NOLINTEND\n",
      printable(source), is_header ? "#pragma once\n" : "", body);
}

}  // namespace kiln
