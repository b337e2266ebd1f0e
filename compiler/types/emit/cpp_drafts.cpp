#include <unordered_set>

#include "kiln/view.h"
#include "types/emit/cpp.h"
#include "types/emit/cpp_text.h"
#include "types/typed.h"

namespace kiln {
namespace {

bool has_draft(const NamedType& type) {
  return (type.kind == Kind::record || type.kind == Kind::choice) && type.base == nullptr &&
         !type.is_abstract && type.file->drafts != Exposure::none;
}

/// A draft leaves out what it cannot hold, and that is then written as null or empty.
bool is_drafted(const Member& member, const NamedType& owner) {
  const TypeRef leaf = member.type.leaf();
  return (leaf.kind() != Kind::record && leaf.kind() != Kind::choice) ||
         (has_draft(*leaf.named) && leaf.named->file->drafts >= owner.file->drafts);
}

std::string float_list(std::span<const float> numbers) {
  std::string out;
  for (const float number : numbers) {
    out += (out.empty() ? "" : ", ") + cpp_float(number);
  }
  return out;
}

std::string initializer(const Value& value, TypeRef type);

std::string keys_text(std::span<const std::byte> bytes, Kind kind) {
  std::string out;
  for (std::size_t at = 0; at < bytes.size(); at += sizeof(CurveKey)) {
    static_assert(sizeof(CurveKey) == sizeof(GradientKey));
    const auto key = layout::load<std::array<float, 5>>(&bytes[at]);
    const std::span<const float> parts(key);
    out += kind == Kind::curve
               ? fmt::format("{{{}, {}}}, ", float_list(parts.first(4)),
                             layout::load<CurveKey>(&bytes[at]).has_tangents)
               : fmt::format("{{{}, {{{}}}}}, ", cpp_float(key[0]), float_list(parts.last(4)));
  }
  return out;
}

/// What stands between the braces of a value that is not a plain number.
std::string braced_part(const Value& value, TypeRef type) {
  std::string out;
  switch (type.kind()) {
    case Kind::list:
      for (const Value* item : value.items()) {
        out += initializer(*item, type.inner()) + ", ";
      }
      return out;
    case Kind::map:
      for (const MapEntry& entry : value.entries()) {
        out += fmt::format("{{{}, {}}}, ", cpp_string(entry.key),
                           initializer(*entry.value, type.inner()));
      }
      return out;
    case Kind::record:
      for (const Member* field : type.named->fields) {
        if (const Value* written = value.items()[field->index]) {
          out +=
              fmt::format(".{} = {}, ", cpp_name(field->name), initializer(*written, field->type));
        }
      }
      return out;
    case Kind::choice: {
      const auto [index, held] = value.held();
      return fmt::format(
          "{}::Held(std::in_place_index<{}>{})", cpp_type(type, true), index,
          held != nullptr ? ", " + initializer(*held, type.named->members[index].type) : "");
    }
    case Kind::curve:
    case Kind::gradient:
      return keys_text(value.keys(), type.kind());
    case Kind::text:
    case Kind::asset:
    case Kind::link:
      return value.text().empty() ? "" : cpp_string(value.text());
    case Kind::vector2:
      return float_list(std::span(value.floats()).first(2));
    case Kind::vector3:
      return float_list(std::span(value.floats()).first(3));
    case Kind::vector4:
    case Kind::color:
      return float_list(value.floats());
    case Kind::blob:
      return "";
    default:
      return std::to_string(value.integer());
  }
}

std::string initializer(const Value& value, TypeRef type) {
  switch (type.kind()) {
    case Kind::optional:
      return Typed(&value, type) ? initializer(value, type.inner()) : "std::nullopt";
    case Kind::boolean:
      return value.integer() != 0 ? "true" : "false";
    case Kind::int32:
    case Kind::uint32:
    case Kind::int64:
      return std::to_string(value.integer());
    case Kind::real:
    case Kind::duration:
      return cpp_float(value.floats()[0]);
    case Kind::enumeration:
      return fmt::format("{}::{}", cpp_type(type, true), cpp_name(Typed(&value, type).text()));
    default:
      return fmt::format("{}{{{}}}", cpp_type(type, true), braced_part(value, type));
  }
}

std::string record_body(const NamedType& type) {
  std::string out;
  for (const Member& field : type.members) {
    if (!is_drafted(field, type)) {
      continue;
    }
    const std::string spelled = cpp_type(field.type, true);
    const std::string value =
        field.required ? spelled + "{}" : initializer(*field.default_value, field.type);
    out += cpp_comment("  ", field.doc, field.unit);
    out += fmt::format(
        "  {} {}{};\n", spelled, cpp_name(field.name),
        value.starts_with(spelled + '{') ? value.substr(spelled.size()) : " = " + value);
  }
  out += fmt::format("\n  static constexpr std::uint32_t block_size = {};\n", type.block_size);
  out +=
      "  template <class Visit>\n  void each_field([[maybe_unused]] Visit visit_field) const {\n";
  for (const Member* field : type.stored) {
    if (is_drafted(*field, type)) {
      out += fmt::format("    visit_field({}, {});\n", field->place, cpp_name(field->name));
    }
  }
  return out + "  }\n";
}

std::string choice_body(const NamedType& type) {
  std::string types;
  std::string numbers;
  for (const Member& member : type.members) {
    types += (types.empty() ? "" : ", ") + cpp_type(member.type, true);
    numbers += fmt::format("{}{}", numbers.empty() ? "" : ", ", member.place);
  }
  return fmt::format(
      "  using Held = std::variant<{}>;\n  Held held;\n\n"
      "  static constexpr std::uint32_t case_numbers[] = {{{}}};\n",
      types, numbers);
}

class DraftWriter {
 public:
  explicit DraftWriter(const SchemaFile& file) : file_(file), headers_{views_header(file)} {}

  std::string write_file() {
    for (const NamedType* type : file_.types) {
      write(*type);
    }
    return "#include <string>\n#include <utility>\n#include <variant>\n#include <vector>\n\n" +
           cpp_includes(headers_) + "\nnamespace kiln::draft {\n" + out_ +
           "\n}  // namespace kiln::draft\n";
  }

 private:
  void write(const NamedType& type) {
    if (!has_draft(type) || !begun_.insert(&type).second) {
      return;
    }
    if (type.file != &file_) {
      headers_.insert(drafts_header(*type.file));
      return;
    }
    for (const Member& member : type.members) {
      const NamedType* named = member.type.named;
      if (named != nullptr && member.type.leaf().kind() != Kind::link && is_drafted(member, type)) {
        headers_.insert(views_header(*named->file));
        write(*named);
      }
    }
    out_ += fmt::format("\n{}struct {} {{\n{}}};\n", cpp_comment("", type.doc), type.name,
                        type.kind == Kind::choice ? choice_body(type) : record_body(type));
  }

  const SchemaFile& file_;
  std::set<std::string> headers_;
  std::unordered_set<const NamedType*> begun_;
  std::string out_;
};

}  // namespace

std::string emit_drafts_header(const SchemaFile& file) {
  return generated_file(file.source.path, true, DraftWriter(file).write_file());
}

}  // namespace kiln
