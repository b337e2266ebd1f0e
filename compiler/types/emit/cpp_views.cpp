#include <unordered_set>

#include "types/emit/cpp.h"
#include "types/emit/cpp_text.h"

namespace kiln {
namespace {

bool is_class(const NamedType& type) {
  return type.kind == Kind::record || type.kind == Kind::choice;
}

std::string forward_declaration(const NamedType& type) {
  return is_class(type) ? fmt::format("class {};\n", cpp_type_name(type))
                        : fmt::format("enum class {} : std::uint32_t;\n", cpp_type_name(type));
}

std::string enumerators(const NamedType& type, std::string_view indent) {
  std::string out;
  for (const Member& member : type.members) {
    out += type.kind == Kind::choice ? "" : cpp_comment(indent, member.doc);
    out += fmt::format("{}{} = {}{},\n", indent, cpp_name(member.name),
                       type.kind == Kind::flags ? "1U << " : "", member.place);
  }
  return out;
}

/// Parentheses keep the macros `min` and `max` of windows.h from expanding.
std::string declarator(const std::string& accessor) {
  return accessor == "min" || accessor == "max" ? fmt::format("({})", accessor) : accessor;
}

class ViewWriter {
 public:
  ViewWriter(std::span<const NamedType* const> types, std::string_view scope)
      : scope_(scope), pending_(types.begin(), types.end()) {}

  /// Writes what `type` holds before it, where no loop prevents that.
  void write(const NamedType& type) {
    if (!pending_.contains(&type) || waits_for_base(type) || !begun_.insert(&type).second) {
      return;
    }
    if (type.base != nullptr) {
      write(*type.base);
    }
    for (const Member& member : type.members) {
      if (member.type.named != nullptr && member.type.leaf().kind() != Kind::link) {
        write(*member.type.named);
      }
    }
    out_ += '\n' + cpp_comment("", type.doc);
    out_ += is_class(type) ? view_class(type)
                           : fmt::format("enum class {} : std::uint32_t {{\n{}}};\n",
                                         cpp_type_name(type), enumerators(type, "  "));
    pending_.erase(&type);
  }

  const std::string& output() const { return out_; }

 private:
  bool waits_for_base(const NamedType& type) const {
    return type.base != nullptr && pending_.contains(type.base) &&
           (begun_.contains(type.base) || waits_for_base(*type.base));
  }

  /// A template puts off the need for a complete type until the accessor is called.
  std::string accessor(const NamedType& owner, const Member& member) const {
    const NamedType* named = member.type.named;
    const bool incomplete = named != nullptr && is_class(*named) &&
                            member.type.leaf().kind() != Kind::link &&
                            (pending_.contains(named) || named->file->views < owner.file->views);
    const std::string type = cpp_type(member.type, false, scope_);
    const std::string held = incomplete ? "T" : type;
    const std::string name = declarator(accessor_name(owner, member));
    std::string out = cpp_comment("  ", member.doc, member.unit);
    out += incomplete ? fmt::format("  template <class T = {}>\n", type) : "";
    if (owner.kind == Kind::choice) {
      return out +
             fmt::format("  std::optional<{0}> {1}() const {{ return read_case<{0}>({2}); }}\n",
                         held, name, member.place);
    }
    return out +
           fmt::format("  {0} {1}() const {{ return read_field<{0}>(layout_type, {2}, {3}); }}\n",
                       held, name, owner.depth(), member.place);
  }

  std::string view_class(const NamedType& type) const {
    const std::string_view root = type.kind == Kind::choice ? "Choice" : "Record";
    const std::string base =
        type.base != nullptr ? qualified_name(*type.base, scope_) : fmt::format("kiln::{}", root);
    std::string out =
        fmt::format("class {} : public {} {{\n public:\n  using {}::{};\n", cpp_type_name(type),
                    base, base, type.base != nullptr ? cpp_type_name(*type.base) : root);
    out += "  static const kiln::layout::Type layout_type;\n\n";
    if (type.kind == Kind::choice) {
      out +=
          fmt::format("  enum class Case : std::uint32_t {{\n{}  }};\n", enumerators(type, "    "));
      out += "  Case which() const { return static_cast<Case>(held_case()); }\n";
    }
    for (const Member& member : type.members) {
      out += member.type.kind() != Kind::none ? accessor(type, member) : "";
    }
    return out + "};\n";
  }

  std::string_view scope_;
  std::unordered_set<const NamedType*> pending_;
  std::unordered_set<const NamedType*> begun_;
  std::string out_;
};

}  // namespace

std::string emit_views(std::span<const NamedType* const> types, std::string_view scope) {
  std::string declarations;
  ViewWriter writer(types, scope);
  for (const NamedType* type : types) {
    declarations += forward_declaration(*type);
    if (!is_class(*type)) {
      declarations +=
          fmt::format("extern const kiln::layout::Type {};\n", table_part_name("layout", *type));
    }
    writer.write(*type);
  }
  return declarations + writer.output();
}

std::string emit_views_header(const SchemaFile& file) {
  std::set<std::string> headers{"kiln/view.h"};
  std::set<std::string> declarations;
  for (const NamedType* type : file.types) {
    if (type->base != nullptr && type->base->file != &file) {
      headers.insert(views_header(*type->base->file));
    }
    for (const Member& member : type->members) {
      const NamedType* named = member.type.named;
      if (named == nullptr || named->file == &file) {
        continue;
      }
      if (member.type.leaf().kind() == Kind::link || named->file->views < file.views) {
        declarations.insert(forward_declaration(*named));
      } else {
        headers.insert(views_header(*named->file));
      }
    }
  }
  std::string body = cpp_includes(headers) + "\nnamespace kiln::content {\n\n";
  for (const std::string& declaration : declarations) {
    body += declaration;
  }
  body += emit_views(file.types) + "\n}  // namespace kiln::content\n";
  return generated_file(file.source.path, true, body);
}

}  // namespace kiln
