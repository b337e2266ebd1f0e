// A typed value, as entities, behaviours and the arguments of actions hold them.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>

#include "kiln/detail/internals.h"
#include "kiln/geometry.h"
#include "kiln/id.h"

namespace kiln {

/// It borrows its text and its items. One that a world returns is valid until that property is
/// set again or its entity is freed.
class Property {
 public:
  /// What it holds. Only content makes lists and records.
  enum class Type : std::uint8_t {
    none,
    boolean,
    integer,
    real,
    text,
    vector2,
    vector3,
    vector4,
    color,
    link,
    list,
    record,
  };

  /// Nothing.
  Property() = default;
  /// A truth value.
  template <std::same_as<bool> Boolean>
  Property(Boolean value) : type_(Type::boolean), integer_(value) {}
  /// A whole number.
  template <std::integral Integer>
    requires(!std::same_as<Integer, bool>)
  Property(Integer value) : type_(Type::integer), integer_(static_cast<std::int64_t>(value)) {}
  /// A number.
  Property(float value) : type_(Type::real), numbers_{value} {}
  /// A number, which is kept as a `float`.
  Property(double value) : Property(static_cast<float>(value)) {}
  /// Text.
  template <std::convertible_to<std::string_view> Text>
  Property(const Text& value) : type_(Type::text), text_(value) {}
  /// A vector.
  Property(Vector2 value) : type_(Type::vector2), numbers_{value.x, value.y} {}
  /// A vector.
  Property(Vector3 value) : type_(Type::vector3), numbers_{value.x, value.y, value.z} {}
  /// A vector.
  Property(Vector4 value) : type_(Type::vector4), numbers_(value) {}
  /// A colour.
  Property(Color value) : type_(Type::color), numbers_{value.r, value.g, value.b, value.a} {}
  /// A link to a definition.
  Property(Id value)
      : type_(Type::link), integer_(static_cast<std::int64_t>(value.hash)), text_(value.name) {}

  /// What it holds.
  Type type() const { return type_; }
  /// False if it holds nothing.
  explicit operator bool() const { return type_ != Type::none; }

  /// The value, if it is a `T`: `bool`, `std::int64_t`, `float`, `std::string_view`, a vector,
  /// `Color` or `Id`. A whole number also reads as a `float`.
  template <class T>
  std::optional<T> as() const {
    T value{};
    return read(value) ? std::optional<T>(value) : std::nullopt;
  }
  /// The value, or `other` if it is of another type.
  template <class T>
  T value_or(T other) const {
    read(other);
    return other;
  }

  /// The items of a list, or the fields of a record; otherwise 0.
  std::uint32_t size() const;
  /// An item of a list, or a field of a record; nothing past the end.
  Property item(std::uint32_t index) const;
  /// The name of a record's field; otherwise empty.
  std::string_view key(std::uint32_t index) const;
  /// The field of a record; nothing if there is none.
  Property field(std::string_view name) const;

  /// Whether types and values are equal. Links are equal if their hashes are.
  friend bool operator==(const Property& left, const Property& right);

 private:
  friend struct detail::PropertyAccess;

  bool read(bool& value) const;
  bool read(std::int64_t& value) const;
  bool read(int& value) const;
  bool read(float& value) const;
  bool read(std::string_view& value) const;
  bool read(Vector2& value) const;
  bool read(Vector3& value) const;
  bool read(Vector4& value) const;
  bool read(Color& value) const;
  bool read(Id& value) const;

  Type type_ = Type::none;
  Vector4 numbers_;
  std::int64_t integer_ = 0;
  std::string_view text_;
  const std::byte* items_ = nullptr;
};

/// A property of an entity.
struct NamedProperty {
  std::string_view name;  ///< A behaviour's field is `Behaviour.Field`.
  Property value;         ///< What it holds.
};

/// The enumerator's spelling, such as "vector3".
std::string_view name_of(Property::Type type);

}  // namespace kiln
