// A folder that is held open, so that the system need not find it again for each file below it.
#pragma once

#include <string>
#include <string_view>

#include "source/system.h"

namespace kiln::system {

/// Its methods are the functions of source/system.h, for a path that is absolute or starts from
/// the folder. If the folder cannot be opened they go by its path.
class OpenFolder {
 public:
  explicit OpenFolder(std::string path);
  OpenFolder(const OpenFolder&) = delete;
  OpenFolder& operator=(const OpenFolder&) = delete;
  ~OpenFolder();

  /// The machine's path of one.
  std::string whole_path(std::string_view path) const;
  Stamp stamp_of(std::string_view path) const;
  FileContent read_file(std::string_view path, std::uint64_t limit) const;

 private:
  /// Calls `use` with a descriptor and a C string, as `openat` takes them.
  auto at(std::string_view path, const auto& use) const;

  std::string path_;
  int descriptor_;
};

}  // namespace kiln::system
