#ifndef _WIN32

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "memory/failure.h"
#include "pack/mapped_file.h"

namespace kiln {

FileStamp stamp_of_file(const char* path) {
  struct stat info {};
  if (stat(path, &info) != 0) {
    return {};
  }
  const auto nanoseconds = [](const timespec& time) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(time.tv_sec) * 1'000'000'000 +
                                     static_cast<std::uint64_t>(time.tv_nsec));
  };
  return {info.st_ino, static_cast<std::uint64_t>(info.st_size), nanoseconds(info.st_mtim),
          nanoseconds(info.st_ctim)};
}

Result<MappedFile> MappedFile::open(const char* path) {
  if (path == nullptr) {
    return failure(ErrorCode::invalid_argument, "the path is null");
  }
  const int descriptor = ::open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0) {
    return failure(ErrorCode::io, "cannot open %s: %s", Quoted(path).text, std::strerror(errno));
  }
  MappedFile file;
  const char* problem = nullptr;
  struct stat info {};
  if (fstat(descriptor, &info) != 0 || !S_ISREG(info.st_mode)) {
    problem = "it is not a regular file";
  } else if (info.st_size > 0) {
    const auto size = static_cast<std::size_t>(info.st_size);
    const void* start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (start == MAP_FAILED) {
      problem = std::strerror(errno);
    } else {
      file.bytes_ = {static_cast<const std::byte*>(start), size};
    }
  }
  close(descriptor);
  if (problem != nullptr) {
    return failure(ErrorCode::io, "cannot map %s: %s", Quoted(path).text, problem);
  }
  return file;
}

MappedFile::~MappedFile() {
  if (!bytes_.empty()) {
    munmap(const_cast<std::byte*>(bytes_.data()), bytes_.size());
  }
}

}  // namespace kiln

#endif
