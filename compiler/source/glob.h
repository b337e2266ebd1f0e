// Patterns for paths.
#pragma once

#include <string_view>

namespace kiln {

/// `*` and `?` match within one name, and a name `**` matches any number of folders. A pattern
/// that matches a folder matches all that is in it. Either kind of slash divides names.
bool matches_glob(std::string_view pattern, std::string_view path);

}  // namespace kiln
