#include "cli/values.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "diagnostics/diagnostic.h"
#include "types/scalars.h"

namespace kiln {

std::uint64_t whole_argument(std::string_view name, std::string_view text, std::uint64_t least,
                             std::uint64_t most) {
  std::uint64_t number = 0;
  const auto [end, problem] = std::from_chars(text.begin(), text.end(), number);
  if (problem != std::errc() || end != text.end() || number < least || number > most) {
    throw UsageError(fmt::format("{} must be a whole number from {} to {}, but is {}", name, least,
                                 most, quote(text)));
  }
  return number;
}

double number_argument(std::string_view name, std::string_view text, double least, double most) {
  const std::optional<double> number = parse_number(text);
  if (!number || !(*number >= least && *number <= most)) {
    throw UsageError(fmt::format("{} must be a number from {} to {}, but is {}", name, least, most,
                                 quote(text)));
  }
  return *number;
}

double time_argument(std::string_view name, std::string_view text, double least, double most) {
  const std::size_t slash = text.find('/');
  const std::optional<double> whole = parse_duration(text.substr(0, slash));
  const std::optional<double> parts =
      slash == std::string_view::npos ? 1 : parse_number(text.substr(slash + 1));
  if (!whole || !parts || *parts <= 0 || !(*whole / *parts >= least && *whole / *parts <= most)) {
    throw UsageError(fmt::format("{} must be a time from {} to {} seconds, but is {}", name, least,
                                 most, quote(text)));
  }
  return *whole / *parts;
}

Vector3 vector_argument(std::string_view name, std::string_view text) {
  constexpr double largest = 1e9;
  Vector3 vector;
  std::string_view rest = text;
  for (float* part : {&vector.x, &vector.y, &vector.z}) {
    rest.remove_prefix(std::min(rest.find_first_not_of(' '), rest.size()));
    const std::string_view digits = part == &vector.z ? rest : rest.substr(0, rest.find(','));
    const std::optional<double> number = parse_number(digits);
    if (!number || !(std::abs(*number) <= largest)) {
      throw UsageError(fmt::format("{} must be three numbers X,Y,Z within {} of zero, but is {}",
                                   name, largest, quote(text)));
    }
    *part = static_cast<float>(*number);
    rest.remove_prefix(std::min(digits.size() + 1, rest.size()));
  }
  return vector;
}

Extent extent_argument(std::string_view name, std::string_view text, std::uint32_t most) {
  const auto side = [&](std::string_view digits) {
    std::uint32_t number = 0;
    const auto [end, problem] = std::from_chars(digits.begin(), digits.end(), number);
    if (problem != std::errc() || end != digits.end() || number < 1 || number > most) {
      throw UsageError(fmt::format("{} must be like 640x480, with sides from 1 to {}, but is {}",
                                   name, most, quote(text)));
    }
    return number;
  };
  const std::size_t cross = text.find_first_of("xX");
  return {side(text.substr(0, cross)),
          side(cross == std::string_view::npos ? text : text.substr(cross + 1))};
}

Color color_argument(std::string_view name, std::string_view text) {
  for (const std::string& spelling : {std::string(text), "#" + std::string(text)}) {
    if (const std::optional<Floats> parts = parse_color(spelling)) {
      return {(*parts)[0], (*parts)[1], (*parts)[2], (*parts)[3]};
    }
  }
  throw UsageError(
      fmt::format("{} must be a colour's name or like #203040, but is {}", name, quote(text)));
}

}  // namespace kiln
