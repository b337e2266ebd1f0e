#include "source/files.h"

#include "diagnostics/diagnostic.h"

namespace kiln {

const std::vector<system::FolderEntry>& Files::remembered_list(std::string_view folder) const {
  const std::scoped_lock lock(lists_mutex_);
  if (const auto known = lists_.find(folder); known != lists_.end()) {
    return known->second;
  }
  std::vector<system::FolderEntry>& entries = lists_[std::string(folder)];
  try {
    entries = list(folder);
  } catch (const EnvironmentError&) {
    // Its files may still be readable by name.
  }
  return entries;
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
