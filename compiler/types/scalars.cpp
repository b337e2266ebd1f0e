#include "types/scalars.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

#include "source/path.h"

namespace kiln {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// Takes a leading sign off `text`, and returns whether it was a minus.
bool take_sign(std::string_view& text) {
  const bool negative = text.starts_with('-');
  text.remove_prefix(negative || text.starts_with('+') ? 1 : 0);
  return negative;
}

bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// `[days.]hours:minutes:seconds`, as .NET writes a time span.
std::optional<double> parse_clock(std::string_view text) {
  const bool negative = take_sign(text);
  const std::size_t first = text.find(':');
  const std::size_t second = text.rfind(':');
  std::string_view hours = text.substr(0, first);
  std::string_view days = "0";
  if (const std::size_t dot = hours.find('.'); dot != std::string_view::npos) {
    days = hours.substr(0, dot);
    hours.remove_prefix(dot + 1);
  }
  const std::string_view minutes = text.substr(first + 1, second - first - 1);
  const std::string_view seconds = text.substr(second + 1);
  if (!is_digits(days) || !is_digits(hours) || !is_digits(minutes) ||
      !is_digits(seconds.substr(0, 1))) {
    return std::nullopt;
  }
  const auto part = [](std::string_view digits) { return parse_number(digits).value_or(infinity); };
  if (part(minutes) >= 60 || part(seconds) >= 60) {
    return std::nullopt;
  }
  const double total = ((part(days) * 24 + part(hours)) * 60 + part(minutes)) * 60 + part(seconds);
  return negative ? -total : total;
}

}  // namespace

std::optional<bool> parse_bool(std::string_view text) {
  const std::string word = lower_case(text);
  if (word == "true" || word == "yes" || word == "on") {
    return true;
  }
  if (word == "false" || word == "no" || word == "off") {
    return false;
  }
  return std::nullopt;
}

std::optional<double> parse_number(std::string_view text) {
  const bool negative = take_sign(text);
  if (text.starts_with('-')) {
    return std::nullopt;
  }
  double number = 0;
  const auto [end, problem] = std::from_chars(text.begin(), text.end(), number);
  if (text.empty() || end != text.end()) {
    const std::string word = lower_case(text);
    return word == ".inf" || word == ".nan" ? std::optional(infinity) : std::nullopt;
  }
  if (problem == std::errc::result_out_of_range) {
    number = lower_case(text).find("e-") == std::string::npos ? infinity : 0;
  }
  // Adding zero turns -0 into 0, so that the two give one pack.
  return (negative ? -number : number) + 0.0;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
  const bool is_hex = text.starts_with("0x") || text.starts_with("0X");
  const std::string_view digits = text.substr(is_hex ? 2 : 0);
  std::int64_t integer = 0;
  const auto [end, problem] =
      std::from_chars(digits.begin(), digits.end(), integer, is_hex ? 16 : 10);
  if (problem == std::errc() && end == digits.end() && !(is_hex && integer < 0)) {
    return integer;
  }
  // Past 2^53 a double may not be the number that was written.
  const std::optional<double> number = parse_number(text);
  if (number && std::abs(*number) < 0x1p53 && *number == std::floor(*number)) {
    return static_cast<std::int64_t>(*number);
  }
  return std::nullopt;
}

std::optional<double> parse_duration(std::string_view text) {
  if (const std::optional<double> seconds = parse_number(text)) {
    return seconds;
  }
  if (std::count(text.begin(), text.end(), ':') == 2) {
    return parse_clock(text);
  }
  struct Unit {
    std::string_view suffix;
    double milliseconds;
  };
  for (const Unit unit : {Unit{"ms", 1}, {"s", 1000}, {"min", 60'000}, {"h", 3'600'000}}) {
    if (text.ends_with(unit.suffix)) {
      text.remove_suffix(unit.suffix.size());
      text.remove_suffix(text.ends_with(' ') ? 1 : 0);
      const std::optional<double> count = parse_number(text);
      return count ? std::optional(*count * unit.milliseconds / 1000) : std::nullopt;
    }
  }
  return std::nullopt;
}

}  // namespace kiln
