#include "source/files.h"

#include "diagnostics/diagnostic.h"
#include "source/path.h"

namespace kiln {

const Listing& Files::remembered_list(std::string_view folder) const {
  const std::scoped_lock lock(lists_mutex_);
  if (const auto known = lists_.find(folder); known != lists_.end()) {
    return known->second;
  }
  std::vector<system::FolderEntry> entries;
  try {
    entries = list(folder);
  } catch (const EnvironmentError&) {
    // Its files may still be readable by name.
  }
  return lists_.try_emplace(std::string(folder), std::move(entries)).first->second;
}

const Files::PathsByName& Files::paths_by_name() const {
  std::call_once(paths_once_, [&] { note_paths_below(""); });
  return paths_by_name_;
}

void Files::note_paths_below(const std::string& folder) const {
  for (const system::FolderEntry& entry : remembered_list(folder).entries()) {
    if (entry.kind == system::FileKind::file) {
      paths_by_name_.try_emplace(lower_case(entry.name), join_path(folder, entry.name));
    } else if (entry.kind == system::FileKind::folder && !entry.is_link &&
               !entry.name.starts_with('.')) {
      note_paths_below(join_path(folder, entry.name));
    }
  }
}

system::FileKind DiskFiles::kind_of(std::string_view path) const {
  return system::kind_of(root_.whole_path(path));
}

system::FileContent DiskFiles::read(std::string_view path, std::uint64_t limit) const {
  return root_.read_file(path, limit);
}

std::vector<system::FolderEntry> DiskFiles::list(std::string_view folder) const {
  return system::list_folder(root_.whole_path(folder));
}

std::string DiskFiles::identity(std::string_view folder) const {
  return system::absolute_path(root_.whole_path(folder));
}

system::Stamp DiskFiles::stamp(std::string_view path) const {
  return root_.stamp_of(path);
}

}  // namespace kiln
