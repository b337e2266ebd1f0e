#include "build/pipeline/input_watch.h"

#include <algorithm>

#include "diagnostics/diagnostic.h"
#include "source/path.h"

namespace kiln {
namespace {

using namespace std::chrono_literals;
using system::FolderChange;

/// A burst has ended after this much quiet; after more if it is large, or a file is still open.
constexpr auto pause_after_save = 4ms;
constexpr auto pause_after_many = 50ms;
constexpr auto pause_while_writing = 500ms;
constexpr std::size_t many_paths = 8;
/// A program that never stops writing holds a build back for this long.
constexpr auto longest_burst = 2s;

/// What editors keep beside a file. No search for content takes these.
bool is_scratch_file(std::string_view path) {
  const std::string_view name = file_name_of(path);
  return name.starts_with('.') || name.starts_with("~$") || name.ends_with('~') ||
         (name.starts_with('#') && name.ends_with('#'));
}

}  // namespace

void InputWatch::wait_for_change(Observations& inputs) {
  Paths touched;
  do {
    if (watch_folders_of(inputs) && has_changed(inputs, {""})) {
      return;
    }
    touched = wait_for_burst();
  } while (!has_changed(inputs, touched));
}

bool InputWatch::watch_folders_of(const Observations& inputs) {
  if (system::kind_of(root_) != system::FileKind::folder) {
    throw EnvironmentError(fmt::format("the project {} has gone", quote(root_)));
  }
  // With all the folders above, since those show the making or renaming of the ones below.
  std::set<std::string_view> relative{""};
  for (const Observation& input : inputs) {
    std::string_view folder =
        input.question == Question::listing ? std::string_view(input.path) : folder_of(input.path);
    while (!folder.starts_with('/') && relative.insert(folder).second) {
      folder = folder_of(folder);
    }
  }
  std::set<std::string> absolute;
  links_.clear();
  const DiskFiles disk(root_);
  for (const std::string_view folder : relative) {
    absolute.insert(join_path(root_, folder));
    for (const system::FolderEntry& entry : disk.remembered_list(folder).entries()) {
      if (entry.is_link) {
        const std::string link = join_path(folder, entry.name);
        const std::string target = system::absolute_path(join_path(root_, link));
        absolute.emplace(folder_of(target));
        links_.emplace(target, link);
      }
    }
  }
  return folders_.watch(absolute);
}

InputWatch::Paths InputWatch::wait_for_burst() {
  Paths touched;
  std::set<std::string> being_written;
  std::vector<FolderChange> changes = folders_.wait(std::nullopt);
  const auto deadline = std::chrono::steady_clock::now() + longest_burst;
  while (!changes.empty()) {
    for (const FolderChange& change : changes) {
      add_touched(change, touched);
      if (change.kind == FolderChange::Kind::writing && !is_scratch_file(change.path)) {
        being_written.insert(change.path);
      } else {
        being_written.erase(change.path);
      }
    }
    if (std::chrono::steady_clock::now() > deadline) {
      break;
    }
    changes = folders_.wait(!being_written.empty()        ? pause_while_writing
                            : touched.size() > many_paths ? pause_after_many
                                                          : pause_after_save);
  }
  return touched;
}

void InputWatch::add_touched(const FolderChange& change, Paths& touched) const {
  if (change.kind == FolderChange::Kind::unknown) {
    touched.emplace();
  } else if (is_within(change.path, root_)) {
    touched.insert(change.path.substr(change.path.find_first_not_of('/', root_.size())));
  }
  const auto [first, last] = links_.equal_range(change.path);
  for (auto link = first; link != last; ++link) {
    touched.insert(link->second);
  }
}

bool InputWatch::has_changed(Observations& inputs, const Paths& touched) const {
  const DiskFiles disk(root_);
  if (touched.contains("")) {
    return !refresh(inputs, disk, threads_).changed.empty();
  }
  std::set<std::string_view> touched_folders;
  for (const std::string& path : touched) {
    if (!is_scratch_file(path)) {
      touched_folders.insert(folder_of(path));
    }
  }
  const auto is_touched = [&](const Observation& input) {
    std::string_view path = input.path;
    while (!path.empty() && !path.starts_with('/') && !touched.contains(path)) {
      path = folder_of(path);
    }
    return touched.contains(path) ||
           (input.question == Question::listing && touched_folders.contains(input.path));
  };
  return std::ranges::any_of(inputs, [&](Observation& input) {
    if (!is_touched(input)) {
      return false;
    }
    Observations one{input};
    const bool changed = !refresh(one, disk, 1).changed.empty();
    input = std::move(one.front());
    return changed;
  });
}

}  // namespace kiln
