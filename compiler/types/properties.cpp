#include "types/properties.h"

#include "kiln/view.h"
#include "types/typed.h"

namespace kiln {
namespace {

enum class Fields : std::uint8_t { written, unwritten, all };

/// What it makes keeps the place of what it was made from, and shares its leaves.
class Describer {
 public:
  Describer(const NamedType& property, Arena& arena) : property_(property), arena_(arena) {}

  /// A `Map<PropertyValue>`.
  Value* fields(const Value& record, const NamedType& type, Fields wanted) {
    std::vector<MapEntry> entries;
    for (const Member* field : type.fields) {
      const Value* written = record.items()[field->index];
      const Value* value = written != nullptr ? written : field->default_value;
      if (value != nullptr &&
          wanted != (written != nullptr ? Fields::unwritten : Fields::written)) {
        entries.push_back({field->name, describe(*value, field->type)});
      }
    }
    return map(entries, record);
  }

 private:
  const Value* describe(const Value& value, TypeRef declared) {
    if (!Typed(&value, declared)) {
      return hold(Kind::none, nullptr, value);
    }
    const TypeRef type = declared.without_optional();
    if (type.kind() == Kind::choice) {
      return type.named == &property_ ? &value : choice(value, *type.named);
    }
    return hold(type.kind(), contents(value, type), value);
  }

  const Value* contents(const Value& value, TypeRef type) {
    std::vector<const Value*> items;
    std::vector<MapEntry> entries;
    switch (type.kind()) {
      case Kind::record:
        return fields(value, *type.named, Fields::all);
      case Kind::map:
        for (const MapEntry& entry : value.entries()) {
          entries.push_back({entry.key, describe(*entry.value, type.inner())});
        }
        return map(entries, value);
      case Kind::list:
        for (const Value* item : value.items()) {
          items.push_back(describe(*item, type.inner()));
        }
        return list(items, value);
      case Kind::enumeration:
        return arena_.make(Value{Typed(&value, type).text(), value.span});
      case Kind::flags:
        for (const Member& flag : type.named->members) {
          if ((value.integer() >> flag.place & 1) != 0) {
            items.push_back(leaf(Kind::text, flag.name, value));
          }
        }
        return list(items, value);
      case Kind::curve:
      case Kind::gradient:
        static_assert(sizeof(CurveKey) == sizeof(GradientKey));
        for (std::size_t at = 0; at < value.keys().size(); at += sizeof(CurveKey)) {
          const std::byte* key = &value.keys()[at];
          items.push_back(type.kind() == Kind::curve
                              ? curve_key(layout::load<CurveKey>(key), value)
                              : gradient_key(layout::load<GradientKey>(key), value));
        }
        return list(items, value);
      default:
        return &value;
    }
  }

  /// The case's name, or a record of that one field.
  const Value* choice(const Value& value, const NamedType& type) {
    const auto [index, held] = value.held();
    const Member& member = type.members[index];
    if (held == nullptr) {
      return leaf(Kind::text, member.name, value);
    }
    return hold(Kind::map, map({{member.name, describe(*held, member.type)}}, value), value);
  }

  const Value* curve_key(CurveKey key, const Value& origin) {
    return leaf(key.has_tangents != 0 ? Kind::vector4 : Kind::vector2,
                Floats{key.time, key.value, key.in_tangent, key.out_tangent}, origin);
  }

  const Value* gradient_key(GradientKey key, const Value& origin) {
    const auto [r, g, b, a] = key.color;
    const Value* pair = list(
        {leaf(Kind::real, Floats{key.time}, origin), leaf(Kind::color, Floats{r, g, b, a}, origin)},
        origin);
    return hold(Kind::list, pair, origin);
  }

  Value* map(const std::vector<MapEntry>& entries, const Value& origin) {
    return arena_.make(
        Value{std::span<const MapEntry>(arena_.copy<MapEntry>(entries)), origin.span});
  }

  const Value* list(const std::vector<const Value*>& items, const Value& origin) {
    return arena_.make(Value{Values(arena_.copy<const Value*>(items)), origin.span});
  }

  const Value* leaf(Kind kind, decltype(Value::data) data, const Value& origin) {
    return hold(kind, arena_.make(Value{data, origin.span}), origin);
  }

  const Value* hold(Kind kind, const Value* held, const Value& origin) {
    const std::uint32_t index = property_.find(property_case_name(kind))->index;
    return arena_.make(Value{HeldCase{index, held}, origin.span, origin.key});
  }

  const NamedType& property_;
  Arena& arena_;
};

}  // namespace

std::string_view property_case_name(Kind kind) {
  switch (kind) {
    case Kind::none:
      return "None";
    case Kind::int32:
    case Kind::uint32:
    case Kind::int64:
      return "Int";
    case Kind::duration:
      return "Float";
    case Kind::asset:
    case Kind::enumeration:
      return "Text";
    case Kind::flags:
    case Kind::curve:
    case Kind::gradient:
      return "List";
    case Kind::record:
    case Kind::map:
      return "Record";
    default:
      return std::ranges::find(primitives(), kind, &Primitive::kind)->name;
  }
}

Value* describe_record(Checked checked, TypeRef packed, Arena& arena) {
  const Value& record = *checked.record;
  Value* result = nullptr;
  if (packed.kind() == Kind::map) {
    result = Describer(*packed.named, arena).fields(record, *checked.type, Fields::all);
  } else {
    const Member& values = *packed.named->find("Values");
    Describer describer(*values.type.named, arena);
    const auto halves = arena.make_array<const Value*>(packed.named->fields.size());
    halves[values.index] = describer.fields(record, *checked.type, Fields::written);
    halves[packed.named->find("Defaults")->index] =
        describer.fields(record, *checked.type, Fields::unwritten);
    result = arena.make(Value{Values(halves), record.span});
  }
  result->key = record.key;
  result->checked = arena.make(checked);
  return result;
}

}  // namespace kiln
