#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "source/system/cache_files.h"

namespace kiln::system {

std::optional<FileUse> use_of(const std::string& path) {
  struct stat info {};
  if (stat(path.c_str(), &info) != 0 || !S_ISREG(info.st_mode)) {
    return std::nullopt;
  }
  // Unsigned, since a file may claim any year.
  const std::uint64_t time =
      static_cast<std::uint64_t>(info.st_mtim.tv_sec) * 1'000'000'000 + info.st_mtim.tv_nsec;
  return FileUse{static_cast<std::uint64_t>(info.st_size), static_cast<std::int64_t>(time)};
}

void touch(const std::string& path) {
  utimensat(AT_FDCWD, path.c_str(), nullptr, 0);
}

bool read_part(const std::string& path, std::uint64_t offset, std::span<std::byte> bytes) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0) {
    return false;
  }
  while (!bytes.empty()) {
    const ssize_t count = pread(descriptor, bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (count > 0) {
      bytes = bytes.subspan(count);
      offset += count;
    } else if (count == 0 || errno != EINTR) {
      break;
    }
  }
  close(descriptor);
  return bytes.empty();
}

FolderLock::FolderLock(const std::string& folder, Mode mode)
    : descriptor_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  const int operation =
      mode == Mode::shared ? LOCK_SH : LOCK_EX | (mode == Mode::exclusive_if_free ? LOCK_NB : 0);
  while (descriptor_ >= 0 && flock(descriptor_, operation) != 0) {
    if (errno != EINTR) {
      is_busy_ = errno == EWOULDBLOCK;
      break;
    }
  }
}

FolderLock::~FolderLock() {
  if (descriptor_ >= 0) {
    close(descriptor_);
  }
}

}  // namespace kiln::system
