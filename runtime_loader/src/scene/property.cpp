#include "kiln/property.h"

#include <utility>

#include "math/vector.h"
#include "pack/hash.h"
#include "scene/property_access.h"

namespace kiln {
namespace {

using Packed = content::PropertyValue;

template <class Item>
Item item_at(const std::byte* items, std::uint32_t index) {
  return layout::Slot<Item>::read(items + std::size_t{index} * layout::Slot<Item>::size);
}

/// Stores `found` if it is what was `wanted`.
template <class T>
bool give(bool wanted, T& value, const T& found) {
  if (wanted) {
    value = found;
  }
  return wanted;
}

}  // namespace

std::string_view name_of(Property::Type type) {
  constexpr std::string_view names[] = {"none",    "boolean", "integer", "real", "text", "vector2",
                                        "vector3", "vector4", "color",   "link", "list", "record"};
  static_assert(std::size(names) == static_cast<std::size_t>(Property::Type::record) + 1);
  const auto index = static_cast<std::size_t>(type);
  return index < std::size(names) ? names[index] : std::string_view();
}

std::uint32_t Property::size() const {
  return type_ == Type::list || type_ == Type::record ? static_cast<std::uint32_t>(integer_) : 0;
}

Property Property::item(std::uint32_t index) const {
  if (index >= size()) {
    return {};
  }
  return PropertyAccess::from_packed(type_ == Type::list
                                         ? item_at<Packed>(items_, index)
                                         : item_at<Entry<Packed>>(items_, index).value);
}

std::string_view Property::key(std::uint32_t index) const {
  return type_ == Type::record && index < size() ? item_at<Entry<Packed>>(items_, index).key
                                                 : std::string_view();
}

Property Property::field(std::string_view name) const {
  for (std::uint32_t index = 0; type_ == Type::record && index < size(); ++index) {
    if (key(index) == name) {
      return item(index);
    }
  }
  return {};
}

bool operator==(const Property& left, const Property& right) {
  const Vector4 a = left.numbers_;
  const Vector4 b = right.numbers_;
  if (left.type_ != right.type_ || left.integer_ != right.integer_ || a.x != b.x || a.y != b.y ||
      a.z != b.z || a.w != b.w ||
      (left.type_ == Property::Type::text && left.text_ != right.text_)) {
    return false;
  }
  for (std::uint32_t index = 0; index < left.size(); ++index) {
    if (left.key(index) != right.key(index) || left.item(index) != right.item(index)) {
      return false;
    }
  }
  return true;
}

bool Property::read(bool& value) const {
  return give(type_ == Type::boolean, value, integer_ != 0);
}

bool Property::read(std::int64_t& value) const {
  return give(type_ == Type::integer, value, integer_);
}

bool Property::read(int& value) const {
  return give(type_ == Type::integer && std::in_range<int>(integer_), value,
              static_cast<int>(integer_));
}

bool Property::read(float& value) const {
  return give(type_ == Type::real, value, numbers_.x) ||
         give(type_ == Type::integer, value, static_cast<float>(integer_));
}

bool Property::read(std::string_view& value) const {
  return give(type_ == Type::text, value, text_);
}

bool Property::read(Vector2& value) const {
  return give(type_ == Type::vector2, value, {numbers_.x, numbers_.y});
}

bool Property::read(Vector3& value) const {
  return give(type_ == Type::vector3, value, {numbers_.x, numbers_.y, numbers_.z});
}

bool Property::read(Vector4& value) const {
  return give(type_ == Type::vector4, value, numbers_);
}

bool Property::read(Color& value) const {
  return give(type_ == Type::color, value, {numbers_.x, numbers_.y, numbers_.z, numbers_.w});
}

bool Property::read(Id& value) const {
  return give(type_ == Type::link, value, Id(static_cast<std::uint64_t>(integer_), text_));
}

Property PropertyAccess::from_packed(Packed value) {
  using enum Packed::Case;
  switch (value.which()) {
    case none:
      break;
    case bool_:
      return *value.bool_();
    case int_:
      return *value.int_();
    case float_:
      return *value.float_();
    case text:
      return *value.text();
    case vector2:
      return *value.vector2();
    case vector3:
      return *value.vector3();
    case vector4:
      return *value.vector4();
    case color:
      return *value.color();
    case link:
      return Id(*value.link());
    case copy:
      return Id(value.copy()->link());
    case record:
      return from_packed(*value.record());
    case list: {
      Property items(value.list()->size());
      items.type_ = Property::Type::list;
      items.items_ = value.list()->begin().at;
      return items;
    }
  }
  return {};
}

Property PropertyAccess::from_packed(Map<Packed> fields) {
  Property items(fields.size());
  items.type_ = Property::Type::record;
  items.items_ = fields.begin().at;
  return items;
}

bool PropertyAccess::is_finite(const Property& value) {
  const auto [x, y, z, w] = value.numbers_;
  return kiln::is_finite({x, y, z}) && std::isfinite(w);
}

std::uint64_t PropertyAccess::hash(const Property& value, std::uint64_t seed) {
  seed += static_cast<std::uint64_t>(value.type_);
  seed = hash_bytes(std::as_bytes(std::span(&value.integer_, 1)), seed);
  seed = hash_bytes(std::as_bytes(std::span(&value.numbers_, 1)), seed);
  if (value.type_ == Property::Type::text) {
    seed = hash_bytes(std::as_bytes(std::span(value.text_)), seed);
  }
  for (std::uint32_t index = 0; index < value.size(); ++index) {
    seed = hash(value.item(index), seed + Id(value.key(index)).hash);
  }
  return seed;
}

}  // namespace kiln
