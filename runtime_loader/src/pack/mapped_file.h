// A read-only mapping of a whole file: the runtime's only use of the operating system.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "kiln/result.h"

namespace kiln {

/// What the file system says of a file. It differs once the file is replaced or written to.
struct FileStamp {
  std::uint64_t inode = 0;
  std::uint64_t size = 0;
  std::int64_t modified = 0;  ///< In nanoseconds, as is `changed`.
  std::int64_t changed = 0;

  friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// All zero if there is no such file.
FileStamp stamp_of_file(const char* path);

class MappedFile {
 public:
  /// The file may be replaced or removed while it is mapped, but not rewritten in place.
  static Result<MappedFile> open(const char* path);

  MappedFile() = default;
  MappedFile(MappedFile&& other) noexcept : bytes_(std::exchange(other.bytes_, {})) {}
  MappedFile& operator=(MappedFile&& other) noexcept {
    std::swap(bytes_, other.bytes_);
    return *this;
  }
  MappedFile(const MappedFile&) = delete;
  MappedFile& operator=(const MappedFile&) = delete;
  ~MappedFile();

  std::span<const std::byte> bytes() const { return bytes_; }

 private:
  std::span<const std::byte> bytes_;
};

}  // namespace kiln
