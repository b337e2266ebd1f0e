// The part of `ValueReader` for fields with `CheckedAs`: it reads a value as the self-describing
// type that a key or another field names, and hands it back as properties.

#include <utility>

#include "diagnostics/suggestion.h"
#include "types/properties.h"
#include "types/value_reader.h"

namespace kiln {
namespace {

/// Null unless `name` is a type that can be written where a `base` is wanted.
const NamedType* find_declared(const Schema& schema, std::string_view name, const NamedType& base) {
  const NamedType* type = schema.find(name);
  return type != nullptr && type->is_a(base) && !type->is_abstract ? type : nullptr;
}

std::vector<std::string_view> declared_names(const Schema& schema, const NamedType& base) {
  std::vector<std::string_view> names;
  for (const NamedType* type : schema.concrete_types(base)) {
    names.push_back(type->name);
  }
  return names;
}

/// A name that nothing declares is allowed, so a slip in it would switch off every check.
void warn_of_near_miss(const Value& name, const Schema& schema, const NamedType& base,
                       Diagnostics& diagnostics) {
  const std::optional<Suggestion> meant = nearest(name.text(), declared_names(schema, base));
  if (meant && meant->certain) {
    diagnostics
        .report(Code::suspicious_value, name.span, "{} has no declared `{}`, but {} has",
                quote(name.text()), base.name, quote(meant->name))
        .help = "correct the name, or declare this one too";
  }
}

}  // namespace

Value* ValueReader::read_checked(const Node& node, const NamedType& type, Span name, TypeRef packed,
                                 const Value* inherited) {
  const Checked* before = inherited != nullptr ? inherited->checked : nullptr;
  Value* record = read(node, {type.name, type.ref()}, before != nullptr ? before->record : nullptr);
  record->key = name;
  return record->is_null() ? record : describe_record({&type, record}, packed, arena_);
}

Value* ValueReader::read_checked_entry(Pair pair, const NamedType& base, TypeRef packed,
                                       const Value* inherited) {
  const std::string_view name = pair.key->text;
  if (const NamedType* type = find_declared(*schema_, name, base)) {
    return read_checked(*pair.value, *type, pair.key->span, packed, inherited);
  }
  Diagnostic& error = diagnostics_.report(Code::unknown_type, pair.key->span, "there is no `{}` {}",
                                          base.name, quote(name));
  if (!hint_at_accidental_key(error, pair) &&
      !suggest(error, name, declared_names(*schema_, base))) {
    error.help = fmt::format("declare it in the game's schema, with `Extends: {}`", base.name);
  }
  return arena_.make(broken(*pair.value));
}

const Value* ValueReader::read_named_field(const Pair* pair, const Member& field,
                                           const Expected& expected, Value& record) {
  const Value* inherited = record.items()[field.index];
  const Value* name = record.items()[expected.type.named->find(field.named_by)->index];
  if (name == nullptr || name->broken) {
    if (name == nullptr && pair != nullptr && !std::exchange(record.broken, true)) {
      diagnostics_.report(Code::missing_field, pair->key->span, "`{}` needs `{}` beside it",
                          field.name, field.named_by);
    }
    return nullptr;
  }
  const NamedType* type = find_declared(*schema_, name->text(), *field.checked_as);
  if (inherited != nullptr &&
      (inherited->checked != nullptr ? inherited->checked->type : nullptr) != type) {
    inherited = nullptr;
  }
  if (type == nullptr) {
    warn_of_near_miss(*name, *schema_, *field.checked_as, diagnostics_);
    return pair != nullptr ? read_field(*pair, field, expected, inherited) : inherited;
  }
  const bool is_reset = pair != nullptr && is_directive(*pair->value, "$reset");
  const Node nothing{.kind = Node::Kind::mapping, .span = name->span};
  return read_checked(pair != nullptr && !is_reset ? *pair->value : nothing, *type, name->span,
                      field.type, is_reset ? nullptr : inherited);
}

}  // namespace kiln
