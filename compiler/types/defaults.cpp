#include "types/defaults.h"

#include <unordered_map>
#include <utility>

#include "types/completeness.h"
#include "types/value_reader.h"

namespace kiln {
namespace {

/// The default of a field that states none. Null if its type or range allows none.
const Value* natural_default(const Member& field, bool for_fallback, Arena& arena) {
  const bool zero_fits = field.range.least() <= 0 && field.range.max >= 0;
  const NamedType* named = field.type.named;
  switch (field.type.kind()) {
    case Kind::boolean:
    case Kind::int32:
    case Kind::uint32:
    case Kind::int64:
    case Kind::flags:
    case Kind::blob:
      return zero_fits ? arena.make(Value{std::int64_t{0}}) : nullptr;
    case Kind::real:
    case Kind::duration:
    case Kind::vector2:
    case Kind::vector3:
    case Kind::vector4:
      return zero_fits ? arena.make(Value{Floats{}}) : nullptr;
    case Kind::color:
      return arena.make(Value{Floats{1, 1, 1, 1}});
    case Kind::enumeration:
      // The fallback stays with the value that was first when the enum was locked.
      return arena.make(Value{std::int64_t{for_fallback ? 0 : named->members.front().place}});
    case Kind::text:
      return arena.make(Value{std::string_view()});
    case Kind::optional:
      return arena.make(Value{});
    case Kind::list:
      return arena.make(Value{Values()});
    case Kind::map:
      return arena.make(Value{std::span<const MapEntry>()});
    case Kind::record:
      return arena.make(Value{Values(arena.make_array<const Value*>(named->fields.size()))});
    default:
      return nullptr;
  }
}

bool lacks_required(const NamedType& type) {
  return std::any_of(type.fields.begin(), type.fields.end(),
                     [](const Member* field) { return field->required; });
}

/// Finds records whose defaults would hold a record of the same type, and so never end.
class EndlessDefaults {
 public:
  explicit EndlessDefaults(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

  void check(const NamedType& type) {
    if (!open_.emplace(&type, true).second) {
      return;
    }
    for (const Member* field : type.fields) {
      for (const Value* value : {field->default_value, field->fallback_value}) {
        if (value != nullptr) {
          walk(*value, field->type, [&](const Visit& visit) { follow(*field, visit.type); });
        }
      }
    }
    open_[&type] = false;
  }

 private:
  void follow(const Member& field, TypeRef held) {
    if (held.kind() != Kind::record) {
      return;
    }
    if (const auto known = open_.find(held.named); known != open_.end() && known->second) {
      diagnostics_
          .report(Code::invalid_schema, field.span, "through {}, every `{}` would hold another",
                  quote(field.name), held.named->name)
          .help = "make the field `Optional` or a `List`, with no default";
    }
    check(*held.named);
  }

  Diagnostics& diagnostics_;
  std::unordered_map<const NamedType*, bool> open_;
};

void read_field_default(Member& field, const Schema& schema, Arena& arena,
                        Diagnostics& diagnostics) {
  const auto read = [&](const Node* node, const Range& range, bool for_fallback) {
    return node != nullptr ? ValueReader(arena, diagnostics, &schema)
                                 .read(*node, {field.name, field.type, range}, nullptr)
                           : natural_default(field, for_fallback, arena);
  };
  field.default_value = field.required ? nullptr : read(field.default_node, field.range, false);
  field.required = field.default_value == nullptr;
  if (!field.required) {
    field.fallback_value = read(field.fallback_node, {.is_seconds = field.range.is_seconds}, true);
  }
}

}  // namespace

void read_defaults(std::deque<NamedType>& types, const Schema& schema, Arena& arena,
                   Diagnostics& diagnostics) {
  std::vector<Member*> fields;
  for (NamedType& type : types) {
    for (Member& field :
         std::span(type.members).first(type.kind == Kind::record ? type.members.size() : 0)) {
      read_field_default(field, schema, arena, diagnostics);
      fields.push_back(&field);
    }
  }
  EndlessDefaults endless(diagnostics);
  for (const NamedType& type : types) {
    endless.check(type);
  }
  // A record with a required field has no natural default, nor then has a record that holds it.
  for (bool changed = !diagnostics.has_errors(); std::exchange(changed, false);) {
    for (Member* field : fields) {
      if (!field->required && field->default_node == nullptr &&
          field->type.kind() == Kind::record && lacks_required(*field->type.named)) {
        field->required = changed = true;
        field->default_value = field->fallback_value = nullptr;
      }
    }
  }
  for (const Member* field : fields) {
    if (field->is_late && (field->required || field->baked)) {
      diagnostics
          .report(Code::invalid_schema, field->span,
                  "the new field {} is required, but existing packs lack it", quote(field->name))
          .help = "give it a `Default`, or make it `Optional`";
    }
    if (field->default_node != nullptr) {
      walk(*field->default_value, field->type,
           [&](const Visit& visit) { check_complete(visit, field->name, diagnostics); });
    }
  }
}

}  // namespace kiln
