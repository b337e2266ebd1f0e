// A value together with its type: the way to look inside a definition by name.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "types/schema.h"

namespace kiln {

/// It sees through optionals, and an unwritten field is its default. Whatever is null, switched
/// off, broken or not a field of this type is false, and so is everything looked up within it.
class Typed {
 public:
  Typed() = default;
  Typed(const Value* value, TypeRef type);

  explicit operator bool() const { return value_ != nullptr; }
  /// A record's field, a map's entry, or a union's value if `name` is the case that it holds.
  Typed operator[](std::string_view name) const;
  /// Whether content wrote the field `name`, here or in a parent.
  bool has_written(std::string_view name) const;
  /// A list's items, or a map's values. Each of those has its key as `key()`.
  std::vector<Typed> items() const;
  /// The member that an enum or union holds.
  const Member* held() const;

  /// Text, a link's id, an asset's path, or the name of an enum's value or a union's case.
  std::string_view text() const;
  /// A number or a time; 1 or 0 for a bool.
  double number() const;
  bool is_true() const { return number() != 0; }

  const Value* value() const { return value_; }
  TypeRef type() const { return type_; }
  std::string_view key() const { return key_; }
  Span span() const { return value_ != nullptr ? value_->span : Span(); }

 private:
  const Value* value_ = nullptr;
  TypeRef type_;
  std::string_view key_;
};

/// Whether `record` has a `Switch` field that is false.
bool is_switched_off(const Value& record, const NamedType& type);

/// One value met by `walk`.
struct Visit {
  const Value& value;
  TypeRef type;          ///< Never an optional.
  const Member* member;  ///< The nearest field or case that holds it; null at the top.
  bool switched_off;     ///< It lies in a record that will be packed as null.
};

/// Calls `visit` for `value`, and for each written value and default link within it, outermost
/// first. It passes over what holds nothing. Like `Typed`, it sees `Value::checked` if that is set.
void walk(const Value& value, TypeRef type, const std::function<void(const Visit&)>& visit);

}  // namespace kiln
