#include "scene/definition_fields.h"

namespace kiln {
namespace {

using layout::Kind;

/// Reads any field of a record by its place.
struct AnyRecord : Record {
  using Record::read_field;
  using Record::Record;
};

struct FieldPlace {
  AnyRecord record;
  const layout::Type* type;
  const layout::Member* member;

  /// Reads a `T`, or an optional one, and makes a property of it.
  template <class T, class Convert>
  Property read(Convert convert) const {
    int depth = 0;
    for (const layout::Type* base = type->base; base != nullptr; base = base->base) {
      ++depth;
    }
    const std::optional<T> value =
        member->shape[0] == Kind::optional
            ? record.read_field<std::optional<T>>(*type, depth, member->place)
            : record.read_field<T>(*type, depth, member->place);
    return value ? convert(*value) : Property();
  }
  template <class T, class As = T>
  Property read() const {
    return read<T>([](const T& value) { return Property(As(value)); });
  }
};

Property enumerator(const layout::Type& type, std::uint32_t number) {
  for (const layout::Member& member : type.members) {
    if (member.place == number) {
      return member.name;
    }
  }
  return {};
}

}  // namespace

std::optional<Property> read_member(const Definition& definition, const layout::Type& type,
                                    const layout::Member& member) {
  const FieldPlace field{AnyRecord(definition.bytes), &type, &member};
  const layout::Shape& shape = member.shape;
  switch (shape[shape[0] == Kind::optional ? 1 : 0]) {
    case Kind::boolean:
      return field.read<bool>();
    case Kind::int32:
      return field.read<std::int32_t>();
    case Kind::uint32:
    case Kind::flags:
      return field.read<std::uint32_t>();
    case Kind::int64:
      return field.read<std::int64_t>();
    case Kind::real:
    case Kind::duration:
      return field.read<float>();
    case Kind::vector2:
      return field.read<Vector2>();
    case Kind::vector3:
      return field.read<Vector3>();
    case Kind::vector4:
      return field.read<Vector4>();
    case Kind::color:
      return field.read<Color>();
    case Kind::text:
    case Kind::asset:
      return field.read<std::string_view>();
    case Kind::link:
      return field.read<Link<Record>, Id>();
    case Kind::enumeration:
      return field.read<std::uint32_t>(
          [&](std::uint32_t number) { return enumerator(*member.type, number); });
    default:
      return std::nullopt;
  }
}

}  // namespace kiln
