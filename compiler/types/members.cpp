#include "types/members.h"

#include "diagnostics/suggestion.h"

namespace kiln {
namespace {

Kind primitive_kind(std::string_view name) {
  for (const Primitive& primitive : primitives()) {
    if (primitive.name == name) {
      return primitive.kind;
    }
  }
  return Kind::none;
}

class MemberReader {
 public:
  MemberReader(NamedType& type, const Schema& schema, Diagnostics& diagnostics)
      : type_(type), schema_(schema), diagnostics_(diagnostics) {}

  void read_values(const Node& values) {
    for (const Node* name : values.items) {
      add(*name);
    }
    for (const auto [name, doc] : values.pairs) {
      add(*name).doc = doc->text;
    }
  }

  void read_case(const Pair& pair) {
    const Settings keys(*pair.value,
                        {"Type", "Doc", "Inline", "Contains", "Min", "Max", "Above", "Unit"},
                        diagnostics_);
    Member& member = read_typed(*pair.key, keys);
    member.is_inline = keys.flag("Inline");
    member.inherits_range = member.range.describe().empty() && member.unit.empty();
    if (member.is_inline && (member.type.kind() == Kind::none ||
                             member.type.without_optional().kind() == Kind::choice)) {
      fail(member.span, "an inline case needs a `Type`, which cannot be a union");
    }
  }

  void read_field(const Pair& pair) {
    if (pair.value->is_scalar()) {
      add(*pair.key).type = read_type(*pair.value);
      return;
    }
    const Settings keys(*pair.value,
                        {"Type", "Doc", "Unit", "Default", "Required", "Min", "Max", "Above",
                         "InheritRange", "NotAbove", "When", "Contains", "Baked", "Dump", "Short",
                         "CheckedAs", "NamedBy", "Layered"},
                        diagnostics_);
    Member& member = read_typed(*pair.key, keys);
    member.default_node = keys.node("Default");
    member.required = keys.flag("Required");
    member.inherits_range = keys.flag("InheritRange");
    member.not_above = keys.text("NotAbove");
    member.baked = keys.flag("Baked");
    member.dumped = keys.flag("Dump", true);
    member.short_form = keys.node("Short");
    member.named_by = keys.text("NamedBy");
    member.is_layered = keys.flag("Layered");
    if (const Node* base = keys.scalar("CheckedAs")) {
      member.checked_as = find_type(base->text, base->span, schema_, diagnostics_);
    }
    for (const auto& [field, values] : keys.pairs("When")) {
      Condition& condition = member.when.emplace_back(Condition{field->text});
      for (const Node* value : values->is_sequence() ? values->items : std::span(&values, 1)) {
        condition.values.push_back(value->text);
      }
    }
    if (keys.node("Type") == nullptr) {
      fail(member.span, fmt::format("the field {} has no `Type`", quote(member.name)));
    } else if (member.required && member.default_node != nullptr) {
      fail(member.span, "a field that is `Required` cannot have a `Default`");
    } else if (member.inherits_range && !member.range.describe().empty()) {
      fail(member.span, "a field with `InheritRange` cannot have a range of its own");
    } else if (member.baked && (!type_.file->builtin || member.name != "Baked" ||
                                member.type.shape != layout::Shape{Kind::optional, Kind::record})) {
      fail(member.span, "only an optional record named `Baked`, in a built-in type, can be baked");
    }
  }

 private:
  void fail(Span span, std::string message) {
    diagnostics_.add(Code::invalid_schema, span, std::move(message));
  }

  Member& add(const Node& name) {
    check_identifier(name, diagnostics_);
    return type_.members.emplace_back(
        Member{.name = name.text,
               .span = name.span,
               .index = static_cast<std::uint32_t>(type_.members.size())});
  }

  /// The keys that fields and cases share.
  Member& read_typed(const Node& name, const Settings& keys) {
    Member& member = add(name);
    member.doc = keys.text("Doc");
    member.unit = keys.text("Unit");
    member.contains = keys.flag("Contains");
    if (const Node* type = keys.scalar("Type")) {
      member.type = read_type(*type);
    }
    const std::optional<double> above = keys.number("Above");
    Range& range = member.range;
    range = {above.value_or(keys.number("Min").value_or(range.min)),
             keys.number("Max").value_or(range.max), above.has_value(), member.unit == "s"};
    if (range.min > range.max) {
      fail(member.span, fmt::format("the range of {} is empty", quote(member.name)));
    }
    return member;
  }

  TypeRef read_type(const Node& node) {
    TypeRef type;
    std::string_view rest = node.text;
    for (std::size_t depth = 0; depth < type.shape.size(); ++depth) {
      const std::string_view name = rest.substr(0, rest.find('<'));
      const Kind kind = primitive_kind(name);
      const bool is_container = TypeRef{{kind}}.is_container();
      const bool has_argument = name.size() < rest.size() && rest.ends_with('>');
      const bool doubles_optional =
          kind == Kind::optional && depth > 0 && type.shape[depth - 1] == kind;
      if (has_argument != (is_container || kind == Kind::link) || doubles_optional) {
        break;
      }
      rest = has_argument ? rest.substr(name.size() + 1, rest.size() - name.size() - 2) : rest;
      type.shape[depth] = kind;
      if (kind == Kind::none || kind == Kind::link) {
        type.named = find_type(rest, node.span, schema_, diagnostics_);
        type.shape[depth] = kind == Kind::none && type.named != nullptr ? type.named->kind : kind;
      }
      if (kind == Kind::blob && !type_.file->builtin) {
        fail(node.span, "only a built-in type can hold a `Blob`, since a baker must make it");
      }
      if (!is_container) {
        return type;
      }
    }
    diagnostics_.report(Code::invalid_schema, node.span, "{} is not a type", quote(node.text))
        .help = "write a name, `Link<Name>`, or up to three of `Optional<>`, `List<>` and `Map<>`";
    return {};
  }

  NamedType& type_;
  const Schema& schema_;
  Diagnostics& diagnostics_;
};

}  // namespace

void read_members(NamedType& type, const Settings& declaration, const Schema& schema,
                  Diagnostics& diagnostics) {
  MemberReader reader(type, schema, diagnostics);
  if (type.kind == Kind::record) {
    for (const Pair& pair : declaration.pairs("Fields")) {
      reader.read_field(pair);
    }
    return;
  }
  if (type.kind == Kind::choice) {
    for (const Pair& pair : declaration.pairs("Union")) {
      reader.read_case(pair);
    }
  } else {
    reader.read_values(*declaration.node(type.kind == Kind::flags ? "Flags" : "Enum"));
  }
  if (type.members.empty()) {
    diagnostics.report(Code::invalid_schema, type.span, "{} lists no values", quote(type.name));
  }
}

const NamedType* find_type(std::string_view name, Span span, const Schema& schema,
                           Diagnostics& diagnostics) {
  const NamedType* type = schema.find(name);
  if (type == nullptr) {
    std::vector<std::string_view> names;
    for (const NamedType* each : schema.visible_types()) {
      names.push_back(each->name);
    }
    for (const Primitive& primitive : primitives()) {
      names.push_back(primitive.name);
    }
    Diagnostic& error =
        diagnostics.report(Code::unknown_type, span, "there is no type {}", quote(name));
    if (!suggest(error, name, names)) {
      error.help = "declare it under `Types`; plain ones include `Text`, `Int`, `Float` and `Bool`";
    }
  }
  return type;
}

bool check_identifier(const Node& name, Diagnostics& diagnostics) {
  const auto is_letter = [](char c) { return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z'); };
  const auto is_allowed = [&](char c) {
    return is_letter(c) || (c >= '0' && c <= '9') || c == '_';
  };
  const bool fit = !name.text.empty() && is_letter(name.text[0]) &&
                   std::all_of(name.text.begin(), name.text.end(), is_allowed);
  if (!fit) {
    diagnostics.report(Code::invalid_schema, name.span, "{} cannot be a name", describe(name))
        .help = "it becomes a name in C++: use an ASCII letter, then letters, digits and `_`";
  }
  return fit;
}

}  // namespace kiln
