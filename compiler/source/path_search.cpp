#include "source/path_search.h"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "diagnostics/suggestion.h"
#include "source/path.h"

namespace kiln {
namespace {

using system::FileKind;
using system::FolderEntry;

std::string normalized(std::string_view name, bool folds_case) {
  if (std::all_of(name.begin(), name.end(), starts_character)) {
    return folds_case ? lower_case(name) : std::string(name);
  }
  utf8proc_uint8_t* mapped = nullptr;
  const auto size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name),
                   &mapped, folds_case ? UTF8PROC_CASEFOLD : UTF8PROC_COMPOSE);
  const std::unique_ptr<void, void (*)(void*)> owner(mapped, std::free);
  if (size < 0) {
    return std::string(name);
  }
  const std::string result(reinterpret_cast<const char*>(mapped), size);
  return folds_case ? normalized(result, false) : result;
}

const FolderEntry* find_entry(const std::vector<FolderEntry>& entries, std::string_view name) {
  auto found = std::partition_point(entries.begin(), entries.end(),
                                    [&](const FolderEntry& entry) { return entry.name < name; });
  if (found == entries.end() || found->name != name) {
    const std::string wanted = normalized(name, true);
    found = std::find_if(entries.begin(), entries.end(), [&](const FolderEntry& entry) {
      return normalized(entry.name, true) == wanted;
    });
  }
  return found == entries.end() ? nullptr : &*found;
}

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
    const std::vector<FolderEntry>& entries = files.remembered_list(found.path);
    std::optional<Suggestion> next;
    if (const FolderEntry* entry = find_entry(entries, name)) {
      next = {entry->name, true};
    } else if (mends_slips) {
      std::vector<std::string_view> names;
      names.reserve(entries.size());
      for (const FolderEntry& each : entries) {
        names.push_back(each.name);
      }
      next = nearest(name, names);
    }
    if (!next) {
      return std::nullopt;
    }
    found = {join_path(found.path, next->name), found.certain && next->certain};
  }
  return found;
}

/// The first file below `folder` that `fits`. Hidden and linked folders are passed over.
template <class Fits>
std::optional<FoundPath> search_below(const Files& files, const std::string& folder, Fits fits) {
  for (const FolderEntry& entry : files.remembered_list(folder)) {
    if (entry.kind == FileKind::file && fits(entry.name)) {
      return FoundPath{join_path(folder, entry.name), false};
    }
    if (entry.kind == FileKind::folder && !entry.is_link && !entry.name.starts_with('.')) {
      if (auto found = search_below(files, join_path(folder, entry.name), fits)) {
        return found;
      }
    }
  }
  return std::nullopt;
}

std::optional<FoundPath> likely_path(const Files& files, std::string_view path) {
  std::optional<FoundPath> near = follow_names(files, path, true);
  if (near && near->certain) {
    return near;
  }
  const std::string name = lower_case(file_name_of(path));
  std::optional<FoundPath> found = search_below(files, "", [&](std::string_view each) {
    return each.size() == name.size() && lower_case(each) == name;
  });
  if (found || near) {
    return found ? found : near;
  }
  const std::string stem = name.substr(0, name.rfind('.')) + '.';
  return search_below(files, "", [&](std::string_view each) {
    return lower_case(each.substr(0, stem.size())) == stem;
  });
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
  return path != on_disk && normalized(path, false) != normalized(on_disk, false);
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
