#include "types/emit/pages.h"

#include <set>
#include <unordered_map>

#include "source/path.h"
#include "types/emit/facts.h"

namespace kiln {
namespace {

constexpr std::string_view notice = "<!-- Generated. Edit the schemas, not this file. -->\n";

/// In a table a bar ends the cell, even within code.
std::string table_row(std::initializer_list<std::string> cells) {
  std::string out = "|";
  for (const std::string& cell : cells) {
    out += ' ';
    for (const char letter : cell) {
      out += letter == '|' ? "\\|" : std::string(1, letter);
    }
    out += " |";
  }
  return out + '\n';
}

class PageWriter {
 public:
  explicit PageWriter(const Schema& schema) : types_(schema.all_types()) {
    for (const NamedType* type : types_) {
      if (type->is_definition || type->is_self_describing || !type->file->builtin ||
          type->name == "ProjectFile") {
        reach(*type, false);
      }
    }
    std::erase_if(types_, [&](const NamedType* type) {
      return !reached_.contains({type, false}) && !reached_.contains({type, true});
    });
    std::set<std::string> taken{"readme"};
    for (const NamedType* type : types_) {
      if (!stems_.contains(type->file)) {
        stems_.emplace(type->file, free_stem(*type->file, taken));
      }
    }
  }

  std::map<std::string, std::string> write() const {
    std::map<std::string, std::string> pages;
    std::string index = fmt::format("{}# Reference\n\n| Page | Types |\n| --- | --- |", notice);
    for (const NamedType* type : types_) {
      const std::string& stem = stems_.at(type->file);
      std::string& page = pages[stem + ".md"];
      index += page.empty() ? fmt::format("{}\n| [{}]({}.md) | ", pages.size() > 1 ? " |" : "",
                                          markdown_text(stem), stem)
                            : ", ";
      index += link(*type);
      if (page.empty()) {
        page = fmt::format("{}# {}\n\nThe types of {}. [All types](README.md).\n", notice,
                           markdown_text(stem), markdown_code(type->file->source.path));
      }
      page += section(*type);
    }
    pages["README.md"] = index + " |\n";
    return pages;
  }

 private:
  static std::string free_stem(const SchemaFile& file, std::set<std::string>& taken) {
    std::string stem = lower_case(file.stem());
    const auto is_unsafe = [](unsigned char c) { return c < 0x80 && std::isalnum(c) == 0; };
    std::replace_if(stem.begin(), stem.end(), is_unsafe, '_');
    while (!taken.insert(stem).second) {
      stem += '_';
    }
    return stem;
  }

  static bool is_shown(const Member& member, bool is_baked) {
    const bool is_internal =
        member.type.leaf().kind() == Kind::blob ||
        (member.type.named != nullptr && member.type.named->file->views == Exposure::internal);
    return !is_internal && (member.dumped || !(is_baked || member.baked));
  }

  void reach(const NamedType& type, bool is_baked) {
    if (!reached_.insert({&type, is_baked}).second) {
      return;
    }
    if (type.base != nullptr) {
      reach(*type.base, is_baked);
    }
    for (const Member& member : type.members) {
      const bool is_link = member.type.leaf().kind() == Kind::link;
      if (member.type.named != nullptr && !is_link && is_shown(member, is_baked)) {
        reach(*member.type.named, is_baked || member.baked);
      }
    }
  }

  std::string link(const NamedType& type) const {
    const auto stem = stems_.find(type.file);
    return stem == stems_.end()
               ? markdown_code(type.name)
               : fmt::format("[`{}`]({}.md#{})", type.name, stem->second, lower_case(type.name));
  }

  std::string type_text(TypeRef type) const {
    switch (type.kind()) {
      case Kind::none:
        return "";
      case Kind::optional:
        return "optional " + type_text(type.inner());
      case Kind::list:
        return "list of " + type_text(type.inner());
      case Kind::map:
        return "map of " + type_text(type.inner());
      case Kind::link:
        return "id of a " + link(*type.named);
      default:
        return type.named != nullptr ? link(*type.named) : markdown_code(type.spelling());
    }
  }

  std::string field_type_text(const Member& field) const {
    if (field.checked_as == nullptr) {
      return type_text(field.type);
    }
    return field.named_by.empty()
               ? "map from a type of " + link(*field.checked_as) + " to its fields"
               : fmt::format("the fields of the {} that `{}` names, or else {}",
                             link(*field.checked_as), field.named_by, type_text(field.type));
  }

  std::string record_notes(const NamedType& type) const {
    std::string out = !type.is_definition ? ""
                      : type.is_abstract  ? " An abstract definition."
                                          : " A definition.";
    if (type.base != nullptr) {
      out += fmt::format(" It also has the fields of {}.", link(*type.base));
    }
    std::string extending;
    for (const NamedType* other : types_) {
      if (other->base == &type) {
        extending += (extending.empty() ? "" : ", ") + link(*other);
      }
    }
    out += extending.empty() ? "" : fmt::format(" Extended by {}.", extending);
    if (type.main != nullptr) {
      out += fmt::format(" The value of `{}` alone is a short form.", type.main->name);
    }
    for (const auto [name, reason] : type.refused) {
      out +=
          fmt::format(" It has no {}: {}", markdown_code(name->text), markdown_text(reason->text));
      out += out.ends_with('.') ? "" : ".";
    }
    return out;
  }

  std::string field_table(const NamedType& type) const {
    const bool is_baked = !reached_.contains({&type, false});
    std::string rows;
    for (const Member& field : type.members) {
      const std::string written = default_text(field);
      const std::string otherwise = is_baked || field.baked ? "baked"
                                    : written.empty()       ? "required"
                                                            : markdown_code(written);
      if (is_shown(field, is_baked)) {
        rows += table_row({markdown_code(field.name), field_type_text(field), otherwise,
                           describe_member(field, field.range)});
      }
    }
    return rows.empty()
               ? ""
               : "\n| Field | Type | Default | Means |\n| --- | --- | --- | --- |\n" + rows;
  }

  std::string case_table(const NamedType& type) const {
    std::string out = "\n| Case | Type | Written as | Means |\n| --- | --- | --- | --- |\n";
    for (const Member& member : type.members) {
      const std::string form = member.is_inline ? "the value alone"
                               : member.type.kind() == Kind::none
                                   ? markdown_code(member.name)
                                   : fmt::format("`{{{}: value}}`", member.name);
      out += table_row({markdown_code(member.name), type_text(member.type), form,
                        describe_member(member, member.range)});
    }
    return out;
  }

  static std::string value_table(const NamedType& type) {
    std::string out = fmt::format("\n| {} | Means |\n| --- | --- |\n",
                                  type.kind == Kind::flags ? "Flag" : "Value");
    for (const Member& member : type.members) {
      out += table_row({markdown_code(member.name), markdown_text(member.doc)});
    }
    return out;
  }

  std::string section(const NamedType& type) const {
    std::string about = markdown_text(type.doc) + record_notes(type);
    about.erase(0, about.find_first_not_of(' '));
    return fmt::format("\n## `{}`\n{}{}", type.name, about.empty() ? "" : '\n' + about + '\n',
                       type.kind == Kind::record   ? field_table(type)
                       : type.kind == Kind::choice ? case_table(type)
                                                   : value_table(type));
  }

  std::vector<const NamedType*> types_;
  /// Each type that is shown, and whether that is as part of what a baker makes.
  std::set<std::pair<const NamedType*, bool>> reached_;
  std::unordered_map<const SchemaFile*, std::string> stems_;
};

}  // namespace

std::map<std::string, std::string> emit_pages(const Schema& schema) {
  return PageWriter(schema).write();
}

}  // namespace kiln
