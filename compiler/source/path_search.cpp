#include "source/path_search.h"

#include <algorithm>

#include "diagnostics/suggestion.h"
#include "source/path.h"

namespace kiln {
namespace {

struct FoundPath {
  std::string path;
  bool certain = true;
};

/// Follows `path` a name at a time. With `mends_slips`, a near name stands in for a missing one.
std::optional<FoundPath> follow_names(const Files& files, std::string_view path, bool mends_slips) {
  FoundPath found;
  while (!path.empty()) {
    const std::string_view name = path.substr(0, path.find('/'));
    path.remove_prefix(std::min(name.size() + 1, path.size()));
    const Listing& listing = files.remembered_list(found.path);
    std::optional<Suggestion> next;
    if (const system::FolderEntry* entry = listing.find(name)) {
      next = {entry->name, true};
    } else if (mends_slips) {
      next = nearest(name, listing.names());
    }
    if (!next) {
      return std::nullopt;
    }
    found = {join_path(found.path, next->name), found.certain && next->certain};
  }
  return found;
}

std::optional<FoundPath> likely_path(const Files& files, std::string_view path) {
  std::optional<FoundPath> near = follow_names(files, path, true);
  if (near && near->certain) {
    return near;
  }
  const Files::PathsByName& paths = files.paths_by_name();
  const std::string name = lower_case(file_name_of(path));
  if (const auto moved = paths.find(name); moved != paths.end()) {
    return FoundPath{moved->second, false};
  }
  if (near) {
    return near;
  }
  const std::string stem = name.substr(0, name.rfind('.')) + '.';
  const auto converted = paths.lower_bound(stem);
  if (converted != paths.end() && converted->first.starts_with(stem)) {
    return FoundPath{converted->second, false};
  }
  return std::nullopt;
}

/// `path` as a file in `folder` spells it.
std::string relative_to(std::string_view folder, std::string_view path) {
  std::string climb;
  for (; !is_within(path, folder); folder = folder_of(folder)) {
    climb += "../";
  }
  return climb.append(path.substr(std::min(path.size(), folder.empty() ? 0 : folder.size() + 1)));
}

}  // namespace

std::optional<std::string> spelling_on_disk(const Files& files, std::string_view path) {
  const std::optional<FoundPath> found = follow_names(files, path, false);
  return found ? std::optional(found->path) : std::nullopt;
}

bool differs_in_case(std::string_view path, std::string_view on_disk) {
  return path != on_disk && normalized_name(path, false) != normalized_name(on_disk, false);
}

std::string describe_case_difference(std::string_view path, std::string_view on_disk) {
  return fmt::format("{} differs in letter case from {} on the disk", quote(path), quote(on_disk));
}

void suggest_path(Diagnostic& error, std::string_view path, const Files& files) {
  // Only git's index can lack a file that is on the disk.
  if (files.kind_of(path) == system::FileKind::missing &&
      system::kind_of(join_path(files.identity(""), path)) != system::FileKind::missing) {
    error.help = "it is on the disk, but not staged: `git add` it";
    return;
  }
  const std::optional<FoundPath> found = error.span ? likely_path(files, path) : std::nullopt;
  if (!found) {
    error.help =
        "a path starts from this file's folder, or from the project's if it begins with `/`";
    return;
  }
  Span written = error.span;
  if (written.text().starts_with('"') || written.text().starts_with('\'')) {
    written = {written.file, written.begin + 1, written.end - 1};
  }
  const bool from_root = written.text().starts_with('/') || written.text().starts_with('\\');
  const std::string spelling =
      from_root ? '/' + found->path : relative_to(folder_of(written.file->path), found->path);
  error.help = fmt::format("did you mean {}?", quote(spelling));
  if (found->certain && spelling.find_first_of("\"'\\#:,;[]{}&*!|>%@`") == std::string::npos) {
    error.fix = {written, spelling};
  }
}

}  // namespace kiln
