// What the runtime's tests use of source/system.h, from the standard library alone.
#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "source/system.h"

namespace kiln::system {

FileContent read_file(const std::string& path, std::uint64_t /*limit*/) {
  const std::ifstream file(std::filesystem::path(path), std::ios::binary);
  if (!file) {
    return {.missing = true, .problem = "it cannot be opened"};
  }
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return {.bytes = std::move(bytes).str()};
}

std::vector<FolderEntry> list_folder(const std::string& path) {
  std::vector<FolderEntry> entries;
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator(path, missing)) {
    entries.push_back({entry.path().filename().string(),
                       entry.is_directory() ? FileKind::folder : FileKind::file});
  }
  std::ranges::sort(entries, {}, &FolderEntry::name);
  return entries;
}

void write_file(const std::string& path, std::string_view bytes) {
  const std::filesystem::path target = path;
  std::filesystem::create_directories(target.parent_path());
  // Windows lets a mapped file be renamed, but not replaced.
  if (std::filesystem::exists(target)) {
    static int serial = 0;
    const std::filesystem::path aside = target.parent_path() / (".old" + std::to_string(++serial));
    std::filesystem::rename(target, aside);
    std::error_code still_mapped;
    std::filesystem::remove(aside, still_mapped);
  }
  std::ofstream file;
  file.exceptions(std::ios::failbit | std::ios::badbit);
  file.open(target, std::ios::binary);
  file << bytes;
  file.close();
}

}  // namespace kiln::system
