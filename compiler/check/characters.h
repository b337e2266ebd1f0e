// The characters of a text, as a font sees them.
#pragma once

#include <set>
#include <string>
#include <string_view>

namespace kiln {

/// Whether it is one like a tab or line break, which steers layout and has no glyph.
constexpr bool is_control(char32_t character) {
  return character < 0x20 || (character >= 0x7f && character < 0xa0);
}

/// Whether Unicode gives it a meaning, and it is no control.
bool is_assigned(char32_t character);

/// Those in UTF-8 `text` that are no controls. A stray byte is U+FFFD.
std::set<char32_t> characters_of(std::string_view text);

/// One character as UTF-8.
std::string spelling_of(char32_t character);

}  // namespace kiln
