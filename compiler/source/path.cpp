#include "source/path.h"

#include <algorithm>

namespace kiln {

std::string_view folder_of(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  return slash == std::string_view::npos ? "" : path.substr(0, std::max<std::size_t>(slash, 1));
}

std::string_view file_name_of(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

std::string extension_of(std::string_view path) {
  const std::string_view name = file_name_of(path);
  const std::size_t dot = name.rfind('.');
  return dot == std::string_view::npos ? "" : lower_case(name.substr(dot));
}

std::string join_path(std::string_view folder, std::string_view name) {
  std::string result;
  result.reserve(folder.size() + 1 + name.size());
  result += folder;
  if (!folder.empty() && !name.empty() && !folder.ends_with('/')) {
    result += '/';
  }
  result += name;
  return result;
}

bool is_within(std::string_view path, std::string_view folder) {
  return folder.empty() ||
         (path.starts_with(folder) &&
          (path.size() == folder.size() || folder.ends_with('/') || path[folder.size()] == '/'));
}

std::optional<std::string> follow_path(std::string_view folder, std::string_view relative) {
  std::string result(folder);
  while (!relative.empty()) {
    const std::string_view part = relative.substr(0, relative.find_first_of("/\\"));
    relative.remove_prefix(std::min(part.size() + 1, relative.size()));
    if (part == "..") {
      if (result.empty()) {
        return std::nullopt;
      }
      result.resize(folder_of(result).size());
    } else if (part != ".") {
      result = join_path(result, part);
    }
  }
  return result;
}

bool names_another_root(std::string_view path) {
  return (path.size() > 1 && path[1] == ':') || path.starts_with("\\\\") ||
         path.find("://") != std::string_view::npos;
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return result;
}

}  // namespace kiln
