// The spellings of numbers, times and colours. None depends on the locale.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "types/value.h"

namespace kiln {

/// `true`, `yes` or `on` and their opposites, in any letter case.
std::optional<bool> parse_bool(std::string_view text);

/// A decimal number. The result is not finite for `.inf`, `.nan` and whatever is too large.
std::optional<double> parse_number(std::string_view text);

/// Decimal, even with a leading zero, or hexadecimal after `0x`; also a whole `5.0` or `1e3`.
std::optional<std::int64_t> parse_integer(std::string_view text);

/// Seconds, from `1.5`, `1.5s`, `1500ms`, `2min`, `1h` or `[days.]00:00:01.5`.
std::optional<double> parse_duration(std::string_view text);

/// `#rgb`, `#rgba`, `#rrggbb`, `#rrggbbaa`, or a CSS name in any letter case.
std::optional<Floats> parse_color(std::string_view text);
std::vector<std::string_view> color_names();

}  // namespace kiln
