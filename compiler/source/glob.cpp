#include "source/glob.h"

#include <algorithm>
#include <vector>

#include "diagnostics/span.h"

namespace kiln {
namespace {

std::vector<std::string_view> names_in(std::string_view path) {
  std::vector<std::string_view> names;
  while (!path.empty()) {
    const std::string_view name = path.substr(0, path.find_first_of("/\\"));
    path.remove_prefix(std::min(name.size() + 1, path.size()));
    if (!name.empty() && name != ".") {
      names.push_back(name);
    }
  }
  return names;
}

std::vector<std::string_view> characters_in(std::string_view name) {
  std::vector<std::string_view> characters;
  while (!name.empty()) {
    const auto size = std::find_if(name.begin() + 1, name.end(), starts_character) - name.begin();
    characters.push_back(name.substr(0, size));
    name.remove_prefix(size);
  }
  return characters;
}

/// Only the latest `any` need ever be tried again, so no pattern takes exponential time.
template <class Fits>
bool matches(const std::vector<std::string_view>& pattern,
             const std::vector<std::string_view>& parts, std::string_view any, Fits fits) {
  std::size_t next = 0;
  std::size_t after_any = 0;
  std::size_t resume = 0;
  for (std::size_t at = 0; at < parts.size();) {
    if (next < pattern.size() && pattern[next] == any) {
      after_any = ++next;
      resume = at;
    } else if (next < pattern.size() && fits(pattern[next], parts[at])) {
      ++next;
      ++at;
    } else if (after_any > 0) {
      next = after_any;
      at = ++resume;
    } else {
      return false;
    }
  }
  while (next < pattern.size() && pattern[next] == any) {
    ++next;
  }
  return next == pattern.size();
}

}  // namespace

bool matches_glob(std::string_view pattern, std::string_view path) {
  std::vector<std::string_view> names = names_in(pattern);
  names.emplace_back("**");
  return matches(names, names_in(path), "**", [](std::string_view wanted, std::string_view name) {
    return matches(characters_in(wanted), characters_in(name), "*",
                   [](std::string_view a, std::string_view b) { return a == "?" || a == b; });
  });
}

}  // namespace kiln
