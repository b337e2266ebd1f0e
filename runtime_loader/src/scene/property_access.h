// What the runtime may do with a `Property`, and a game may not.
#pragma once

#include <cstdint>
#include <string_view>

#include "kiln/content/properties.h"
#include "kiln/property.h"

namespace kiln {

using detail::PropertyAccess;

struct detail::PropertyAccess {
  /// Borrows from the verified bytes of `value`. A `Copy` reads as its link.
  static Property from_packed(content::PropertyValue value);
  /// A record that borrows `fields`.
  static Property from_packed(Map<content::PropertyValue> fields);

  /// The text that it borrows: its own, or the name of its link.
  static std::string_view text(const Property& value) { return value.text_; }
  /// The same value, with a copy of that text.
  static Property with_text(Property value, std::string_view copy) {
    value.text_ = copy;
    return value;
  }
  /// Looks at no items.
  static bool is_finite(const Property& value);
  static std::uint64_t hash(const Property& value, std::uint64_t seed);
};

}  // namespace kiln
