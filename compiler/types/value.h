// A value that has been read against its type. It remembers where it was written, and shares
// whatever it inherited. Values are immutable and live in an arena.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <variant>

#include "diagnostics/span.h"

namespace kiln {

struct NamedType;
struct Value;

/// A union's case, by its index among the members.
struct HeldCase {
  std::uint32_t index = 0;
  const Value* value = nullptr;  ///< Null for a case that has none.
};

struct MapEntry {
  std::string_view key;
  const Value* value = nullptr;
};

/// A record of a self-describing type, as it was checked.
struct Checked {
  const NamedType* type = nullptr;
  const Value* record = nullptr;
};

/// A number, or the parts of a vector or colour.
using Floats = std::array<float, 4>;
/// A list's items, or a record's fields in the order of `NamedType::fields`: null where unwritten.
using Values = std::span<const Value* const>;

struct Value {
  /// By kind: nothing for a null optional, and otherwise an optional is its value; an integer for
  /// bools, enums and flags too; text for links and assets too; the keys of a curve or gradient
  /// as they are stored.
  std::variant<std::monostate, std::int64_t, Floats, std::string_view, std::span<const std::byte>,
               Values, std::span<const MapEntry>, HeldCase>
      data;
  Span span;
  Span key;  ///< The field name or map key before it, if there is one.
  /// An error has been reported here. It holds nothing, or is a record that lost a field.
  bool broken = false;
  bool is_short = false;  ///< A vector that was written in its field's `Short` form.
  /// If this holds a self-describing record as properties, the record that they were made from.
  const Checked* checked = nullptr;

  bool is_null() const { return std::holds_alternative<std::monostate>(data); }
  std::int64_t integer() const { return std::get<std::int64_t>(data); }
  const Floats& floats() const { return std::get<Floats>(data); }
  std::string_view text() const { return std::get<std::string_view>(data); }
  std::span<const std::byte> keys() const { return std::get<std::span<const std::byte>>(data); }
  Values items() const { return std::get<Values>(data); }
  std::span<const MapEntry> entries() const { return std::get<std::span<const MapEntry>>(data); }
  HeldCase held() const { return std::get<HeldCase>(data); }
};

}  // namespace kiln
