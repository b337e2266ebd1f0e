#include "fuzz/targets/input.h"

#include <algorithm>
#include <cctype>

namespace kiln::fuzz {
namespace {

constexpr std::string_view marker = "\n--8<-- ";
constexpr std::size_t max_parts = 32;

bool is_safe_name(std::string_view name) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_' || letter == '.' || letter == '/';
  };
  return !name.empty() && name.size() < 100 && std::ranges::all_of(name, is_plain) &&
         std::isalnum(name.front()) != 0 && std::isalnum(name.back()) != 0 &&
         name.find("/.") == std::string_view::npos && name.find("//") == std::string_view::npos;
}

}  // namespace

Parts split_input(std::string_view input) {
  const std::string whole = '\n' + std::string(input);
  Parts parts;
  for (std::size_t at = whole.find(marker); at != std::string::npos && parts.size() < max_parts;) {
    const std::size_t begin = at + marker.size();
    at = whole.find(marker, begin);
    const std::string_view part = std::string_view(whole).substr(begin, at - begin);
    const std::string_view name = part.substr(0, part.find('\n'));
    if (is_safe_name(name)) {
      parts.push_back(
          {std::string(name), std::string(part.substr(std::min(name.size() + 1, part.size())))});
    }
  }
  return parts;
}

std::string join_input(const Parts& parts) {
  std::string input;
  for (const Part& part : parts) {
    input.append(marker).append(part.name).append("\n").append(part.bytes);
  }
  return input.erase(0, 1);
}

const Part* find_part(const Parts& parts, std::string_view name) {
  const auto found = std::ranges::find(parts, name, &Part::name);
  return found != parts.end() ? &*found : nullptr;
}

}  // namespace kiln::fuzz
