// Paths as plain text with forward slashes. `std::filesystem` is too slow for a hundred thousand.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kiln {

/// `a/b` for `a/b/c.yaml`; empty for `c.yaml`.
std::string_view folder_of(std::string_view path);
std::string_view file_name_of(std::string_view path);
/// In lower case, with its dot; empty if there is none.
std::string extension_of(std::string_view path);
/// Either side may be empty.
std::string join_path(std::string_view folder, std::string_view name);
/// Whether `path` is `folder` or lies below it. Everything is within the empty folder.
bool is_within(std::string_view path, std::string_view folder);

/// `relative`, with either kind of slash, followed from `folder`; `.` and `..` are resolved.
/// Nothing if it climbs above the root.
std::optional<std::string> follow_path(std::string_view folder, std::string_view relative);

/// Whether it starts with a drive, a network share or a URL's scheme.
bool names_another_root(std::string_view path);

/// ASCII letters in lower case, whatever the locale.
std::string lower_case(std::string_view text);

}  // namespace kiln
