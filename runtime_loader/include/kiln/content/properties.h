// Generated from schema/properties.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include "kiln/view.h"

namespace kiln::content {

class GameData;
class PropertyCopy;
class PropertyValue;
class BehaviourSettings;

/// A definition of any type.
class GameData : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

};

/// A value of any type. Two to four numbers in a list are a vector, and quotes make text.
class PropertyValue : public kiln::Choice {
 public:
  using kiln::Choice::Choice;
  static const kiln::layout::Type layout_type;

  enum class Case : std::uint32_t {
    none = 0,
    bool_ = 1,
    int_ = 2,
    float_ = 3,
    text = 4,
    vector2 = 5,
    vector3 = 6,
    vector4 = 7,
    color = 8,
    link = 9,
    list = 10,
    record = 11,
    copy = 12,
  };
  Case which() const { return static_cast<Case>(held_case()); }
  /// `true` or `false`.
  std::optional<bool> bool_() const { return read_case<bool>(1); }
  /// A number with no point or exponent.
  std::optional<std::int64_t> int_() const { return read_case<std::int64_t>(2); }
  /// Any other number.
  std::optional<float> float_() const { return read_case<float>(3); }
  /// Any other word.
  std::optional<std::string_view> text() const { return read_case<std::string_view>(4); }
  /// Two numbers.
  std::optional<kiln::Vector2> vector2() const { return read_case<kiln::Vector2>(5); }
  /// Three numbers.
  std::optional<kiln::Vector3> vector3() const { return read_case<kiln::Vector3>(6); }
  /// Four numbers.
  std::optional<kiln::Vector4> vector4() const { return read_case<kiln::Vector4>(7); }
  /// A colour.
  std::optional<kiln::Color> color() const { return read_case<kiln::Color>(8); }
  /// A resource that all instances share.
  std::optional<kiln::Link<kiln::content::GameData>> link() const { return read_case<kiln::Link<kiln::content::GameData>>(9); }
  /// Any other list.
  template <class T = kiln::List<kiln::content::PropertyValue>>
  std::optional<T> list() const { return read_case<T>(10); }
  /// Values by name.
  template <class T = kiln::Map<kiln::content::PropertyValue>>
  std::optional<T> record() const { return read_case<T>(11); }
  /// A resource of which each instance has its own copy.
  template <class T = kiln::content::PropertyCopy>
  std::optional<T> copy() const { return read_case<T>(12); }
};

/// An instance's own copy of a resource, with some fields changed.
class PropertyCopy : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The resource.
  kiln::Link<kiln::content::GameData> link() const { return read_field<kiln::Link<kiln::content::GameData>>(layout_type, 0, 4); }
  /// The fields in which the copy differs.
  kiln::Map<kiln::content::PropertyValue> fields() const { return read_field<kiln::Map<kiln::content::PropertyValue>>(layout_type, 0, 20); }
};

/// The fields of a self-describing type, as they are packed.
class BehaviourSettings : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// What content wrote here.
  kiln::Map<kiln::content::PropertyValue> values() const { return read_field<kiln::Map<kiln::content::PropertyValue>>(layout_type, 0, 4); }
  /// The defaults of the other fields that have one.
  kiln::Map<kiln::content::PropertyValue> defaults() const { return read_field<kiln::Map<kiln::content::PropertyValue>>(layout_type, 0, 12); }
};

}  // namespace kiln::content
// NOLINTEND
