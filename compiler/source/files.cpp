#include "source/files.h"

#include "source/path.h"

namespace kiln {

system::FileKind DiskFiles::kind_of(std::string_view path) const {
  return system::kind_of(join_path(root_, path));
}

system::FileContent DiskFiles::read(std::string_view path, std::uint64_t limit) const {
  return system::read_file(join_path(root_, path), limit);
}

std::vector<system::FolderEntry> DiskFiles::list(std::string_view folder) const {
  return system::list_folder(join_path(root_, folder));
}

std::string DiskFiles::identity(std::string_view folder) const {
  return system::absolute_path(join_path(root_, folder));
}

}  // namespace kiln
