// Reads UTF-8, and tells where a line may break: a small part of Unicode's line breaking algorithm,
// enough for scripts that use spaces and for Chinese, Japanese and Korean.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace kiln {

/// Reads the character at byte `at`, which is within `text`, and moves past it. A byte that begins
/// no valid character is passed alone, and gives nothing.
std::optional<char32_t> read_character(std::string_view text, std::size_t& at);

bool ends_line(char32_t character);
/// Whether it is a space after which a line may break. Those at a line's end take no room.
bool is_breaking_space(char32_t character);
/// Whether it is a space of any kind.
bool is_space(char32_t character);
/// Whether it has no glyph and no width, as controls and joiners do.
bool is_invisible(char32_t character);
/// Whether a line may break between two characters, of which the second is no breaking space.
bool may_break(char32_t before, char32_t after);

}  // namespace kiln
