// The tables that describe how records lie in a pack. Generated code fills them in, and the
// verifier reads them. `kiln::layout` lasts for the sake of generated headers: a game's own code
// may not name it.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <span>

namespace kiln::layout {

/// How a value is stored. docs/pack-format.md gives the bytes of each.
enum class Kind : std::uint8_t {
  none,
  boolean,
  int32,
  uint32,
  int64,
  real,
  duration,
  vector2,
  vector3,
  vector4,
  color,
  text,
  asset,
  curve,
  gradient,
  blob,
  link,
  enumeration,
  flags,
  record,
  choice,
  optional,
  list,
  map,
};

/// A type, outermost first: `List<Link<T>>` is `{list, link}`.
using Shape = std::array<Kind, 4>;

struct Type;

/// A record's field, a union's case or an enum's value.
struct Member {
  const char* name = "";
  std::uint32_t place = 0;     ///< A field's offset in its block; otherwise the stored number.
  Shape shape{};               ///< Empty where there is no value.
  const Type* type = nullptr;  ///< The named type at the end of `shape`, if there is one.
  double min = -std::numeric_limits<double>::infinity();  ///< The least that a number may be.
  double max = std::numeric_limits<double>::infinity();   ///< The most that a number may be.
  bool inherits_range = false;  ///< The range is that of the field which holds this member.
  bool contains = false;        ///< Its links are made along with their owner, so cannot loop.
  bool required = false;        ///< No fallback stands in for it, and it is never null.
};

/// A record, union, enum or set of flags.
struct Type {
  const char* name = "";
  std::uint32_t id = 0;                     ///< Names a definition's type in a pack's index.
  const Type* base = nullptr;               ///< The record that this one extends.
  std::span<const Member> members;          ///< Its own, without those of its base.
  const std::uint32_t* fallback = nullptr;  ///< The block that stands in for absent fields.

  /// Whether this is `other`, or extends it.
  constexpr bool is_a(const Type& other) const {
    return id == other.id || (base != nullptr && base->is_a(other));
  }
};

}  // namespace kiln::layout
