#include "types/declarations.h"

#include <unordered_set>

#include "diagnostics/suggestion.h"
#include "source/path.h"
#include "types/members.h"
#include "types/settings.h"
#include "types/short_vectors.h"

namespace kiln {
namespace {

constexpr int max_bases = 16;

/// The built-in types that the schema language gives a meaning to. A game may hide any other, so
/// this list cannot grow.
constexpr std::string_view language_types[] = {
    "GameData",  "PropertyValue",   "PropertyCopy",      "BehaviourSettings",
    "Behaviour", "ActionArguments", "ConditionArguments"};

Exposure read_exposure(const Settings& keys, std::string_view key, Exposure fallback,
                       Diagnostics& diagnostics) {
  const Node* node = keys.scalar(key);
  if (node == nullptr) {
    return fallback;
  }
  if (node->text == "None") {
    return Exposure::none;
  }
  if (node->text != "Public" && node->text != "Internal") {
    diagnostics.report(Code::invalid_schema, node->span, "`{}` is `Public`, `Internal` or `None`",
                       key);
  }
  return node->text == "Public" ? Exposure::published : Exposure::internal;
}

void read_body(NamedType& type, const Node& body, const Schema& schema, Diagnostics& diagnostics) {
  if (type.kind != Kind::record) {
    const std::string_view key = type.kind == Kind::choice  ? "Union"
                                 : type.kind == Kind::flags ? "Flags"
                                                            : "Enum";
    const Settings keys(body, {"Doc", key, type.kind == Kind::choice ? "Literal" : key},
                        diagnostics);
    type.is_literal = keys.flag("Literal");
    type.doc = keys.text("Doc");
    read_members(type, keys, schema, diagnostics);
    return;
  }
  const Settings keys(body,
                      {"Doc", "Fields", "Definition", "Extends", "Abstract", "Main", "Switch",
                       "Refused", "SelfDescribing"},
                      diagnostics);
  type.doc = keys.text("Doc");
  type.is_definition = keys.flag("Definition");
  type.is_abstract = keys.flag("Abstract");
  type.is_self_describing = keys.flag("SelfDescribing");
  type.is_any = type.is_builtin("GameData");
  type.refused = keys.pairs("Refused");
  read_members(type, keys, schema, diagnostics);
  const Node* name = keys.scalar("Extends");
  const NamedType* base =
      name != nullptr ? find_type(name->text, name->span, schema, diagnostics) : nullptr;
  if (base == nullptr) {
    return;
  }
  if (base->kind != Kind::record || base->is_a(type) || base->depth() >= max_bases) {
    diagnostics.report(Code::invalid_schema, name->span, "{} cannot extend {}, which {}",
                       quote(type.name), quote(base->name),
                       base->kind != Kind::record ? "is not a record"
                       : base->is_a(type)         ? "extends it in turn"
                                                  : "has too many bases");
    return;
  }
  type.base = base;
}

/// Lists the fields of `type` and its bases, and inherits `Definition` and `SelfDescribing`.
void gather_fields(NamedType& type) {
  for (const NamedType* level = &type; level != nullptr; level = level->base) {
    auto at = type.fields.begin();
    for (const Member& member : level->members) {
      at = type.fields.insert(at, &member) + 1;
    }
    type.is_definition |= level->is_definition;
    type.is_self_describing |= level->is_self_describing;
  }
  for (Member& member : type.members) {
    member.index += static_cast<std::uint32_t>(type.fields.size() - type.members.size());
  }
}

/// Checks what can be checked only once every type has been read.
class TypeChecker {
 public:
  TypeChecker(NamedType& type, Diagnostics& diagnostics) : type_(type), diagnostics_(diagnostics) {}

  void check(const Node& body) {
    if (const Node* name = body.find("Main")) {
      type_.main = sibling(name->text, name->span);
      if (type_.main != nullptr && type_.main->type.leaf().named == &type_) {
        fail(name->span, "the `Main` field cannot hold the record itself");
      }
    }
    if (const Node* name = body.find("Switch")) {
      type_.switch_field = sibling(name->text, name->span);
      if (type_.switch_field != nullptr && type_.switch_field->type.kind() != Kind::boolean) {
        fail(name->span, "the `Switch` field must be a `Bool`");
      }
    }
    if (type_.base != nullptr) {
      type_.main = type_.main != nullptr ? type_.main : type_.base->main;
      type_.switch_field =
          type_.switch_field != nullptr ? type_.switch_field : type_.base->switch_field;
      for (const Member* field : type_.base->fields) {
        cpp_names_.insert(snake_case(field->name));
      }
    }
    for (const Member& member : type_.members) {
      check_name(member);
      check_type(member);
      check_relations(member);
      check_description(member);
    }
    if (type_.is_self_describing && type_.is_definition) {
      fail(type_.span, "a `Definition` cannot be `SelfDescribing`");
    }
  }

 private:
  void fail(Span span, std::string message) {
    diagnostics_.add(Code::invalid_schema, span, std::move(message));
  }

  const Member* sibling(std::string_view name, Span span) {
    const Member* member = type_.find(name);
    if (member == nullptr) {
      suggest(diagnostics_.report(Code::invalid_schema, span, "{} has no field {}",
                                  quote(type_.name), quote(name)),
              name, type_.member_names());
    }
    return member;
  }

  void check_name(const Member& member) {
    if (!cpp_names_.insert(snake_case(member.name)).second) {
      fail(member.span, fmt::format("{} already has a member that C++ would call {}",
                                    quote(type_.name), quote(snake_case(member.name))));
    }
    for (const std::string_view reserved : {"Type", "Extends", "Abstract", "Allow"}) {
      if (type_.is_definition && member.name == reserved) {
        fail(member.span,
             fmt::format("every definition has the key `{}`, so no field can", reserved));
      }
    }
  }

  void check_type(const Member& member) {
    const TypeRef leaf = member.type.leaf();
    if (leaf.kind() == Kind::link && !leaf.named->is_definition) {
      fail(member.span, fmt::format("{} cannot be linked to, since it is not a `Definition`",
                                    quote(leaf.named->name)));
    } else if (leaf.kind() == Kind::record && leaf.named->is_definition) {
      fail(member.span, fmt::format("`{0}` cannot be held in a field: link to it, with `Link<{0}>`",
                                    leaf.named->name));
    } else if (leaf.kind() == Kind::record && leaf.named->is_abstract) {
      fail(member.span, fmt::format("{} cannot be held in a field: link to it, or use a union",
                                    quote(leaf.named->name)));
    } else if (leaf.kind() == Kind::record && leaf.named->is_self_describing) {
      fail(member.span, fmt::format("{} is self-describing, so a field holds it by `CheckedAs`",
                                    quote(leaf.named->name)));
    }
    if (member.short_form != nullptr && !has_valid_short_form(member)) {
      fail(member.span,
           "`Short` is for a vector: it names some parts and gives the others a number, as in `[X, "
           "Y, 0]`");
    }
  }

  void check_description(const Member& member) {
    const bool is_named = !member.named_by.empty();
    if (member.checked_as == nullptr) {
      if (is_named || member.is_layered) {
        fail(member.span, "`NamedBy` and `Layered` need `CheckedAs`");
      }
      return;
    }
    const std::string_view packed = is_named ? "Map<PropertyValue>" : "Map<BehaviourSettings>";
    const Member* name = is_named ? sibling(member.named_by, member.span) : nullptr;
    if (!member.checked_as->is_self_describing) {
      fail(member.span, fmt::format("{} is not `SelfDescribing`", quote(member.checked_as->name)));
    } else if (member.type.spelling() != packed || member.default_node != nullptr ||
               &member == type_.main) {
      fail(member.span, fmt::format("{} must be a `{}` with no `Default`, and cannot be `Main`",
                                    quote(member.name), packed));
    } else if (name != nullptr && (name->type.kind() != Kind::text || !name->required)) {
      fail(member.span, "`NamedBy` must name a `Text` field that is `Required`");
    }
  }

  void check_relations(const Member& member) {
    if (!member.not_above.empty()) {
      const Member* other = sibling(member.not_above, member.span);
      if (other != nullptr && other->type.spelling() != member.type.spelling()) {
        fail(member.span, "`NotAbove` must name a field of the same type");
      }
    }
    for (const Condition& condition : member.when) {
      const Member* other = sibling(condition.field, member.span);
      for (const std::string_view value : condition.values) {
        if (other != nullptr && !can_be(*other, value)) {
          fail(member.span, fmt::format("`When` asks whether {} is {}, which it cannot be",
                                        quote(other->name), quote(value)));
        }
      }
    }
  }

  static bool can_be(const Member& field, std::string_view value) {
    if (field.type.kind() == Kind::boolean) {
      return value == "true" || value == "false";
    }
    return field.type.kind() == Kind::enumeration && field.type.named->find(value) != nullptr;
  }

  NamedType& type_;
  Diagnostics& diagnostics_;
  std::unordered_set<std::string> cpp_names_;
};

}  // namespace

Pairs read_file_keys(const Node& root, SchemaFile& file, Diagnostics& diagnostics) {
  if (!file.builtin) {
    return Settings(root, {"Types"}, diagnostics).pairs("Types");
  }
  const Settings keys(root, {"Types", "Views", "Drafts"}, diagnostics);
  file.views = read_exposure(keys, "Views", file.views, diagnostics);
  file.drafts = read_exposure(keys, "Drafts", file.drafts, diagnostics);
  return keys.pairs("Types");
}

bool check_type_name(const Node& name, const SchemaFile& file, const NamedType* existing,
                     Diagnostics& diagnostics) {
  const bool is_primitive = std::any_of(primitives().begin(), primitives().end(),
                                        [&](const Primitive& p) { return p.name == name.text; });
  const bool may_hide = existing != nullptr && existing->file->builtin && !file.builtin &&
                        std::ranges::count(language_types, name.text) == 0;
  if ((existing == nullptr && !is_primitive) || may_hide) {
    return check_identifier(name, diagnostics);
  }
  Diagnostic& error = diagnostics.report(Code::invalid_schema, name.span,
                                         "there is a type {} already", quote(name.text));
  if (existing != nullptr) {
    error.related.push_back({existing->span, "declared here"});
  }
  return false;
}

NamedType declare_type(const Pair& declaration, const SchemaFile& file) {
  const Node& body = *declaration.value;
  const Kind kind = body.find("Enum") != nullptr    ? Kind::enumeration
                    : body.find("Flags") != nullptr ? Kind::flags
                    : body.find("Union") != nullptr ? Kind::choice
                                                    : Kind::record;
  return {
      .kind = kind, .name = declaration.key->text, .span = declaration.key->span, .file = &file};
}

void read_declarations(std::span<const Declaration> declarations, const Schema& schema,
                       Diagnostics& diagnostics) {
  for (const auto [type, body] : declarations) {
    read_body(*type, *body, schema, diagnostics);
  }
  if (diagnostics.has_errors()) {
    return;
  }
  std::vector<Declaration> bases_first(declarations.begin(), declarations.end());
  std::stable_sort(bases_first.begin(), bases_first.end(),
                   [](const auto& a, const auto& b) { return a.type->depth() < b.type->depth(); });
  for (const Declaration& declaration : bases_first) {
    if (declaration.type->kind == Kind::record) {
      gather_fields(*declaration.type);
    }
  }
  for (const auto [type, body] : bases_first) {
    TypeChecker(*type, diagnostics).check(*body);
  }
}

std::string snake_case(std::string_view name) {
  const auto between = [&](std::size_t at, char low, char high) {
    return at < name.size() && name[at] >= low && name[at] <= high;
  };
  std::string result;
  for (std::size_t at = 0; at < name.size(); ++at) {
    const bool after_lower = between(at - 1, 'a', 'z');
    const bool starts_word = between(at, 'A', 'Z') && (after_lower || between(at + 1, 'a', 'z'));
    const bool starts_dimension =
        between(at, '2', '3') && between(at + 1, 'D', 'D') && !between(at + 2, 'a', 'z');
    if (at > 0 && name[at - 1] != '_' && (starts_word || starts_dimension)) {
      result += '_';
    }
    result += name[at];
  }
  return lower_case(result);
}

}  // namespace kiln
