// What a cache needs of the operating system, beyond source/system.h.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace kiln::system {

struct FileUse {
  std::uint64_t size = 0;
  std::int64_t modified = 0;  ///< In nanoseconds.
};

/// Nothing unless `path` is a regular file.
std::optional<FileUse> use_of(const std::string& path);
/// Makes now the time of modification, if that is allowed.
void touch(const std::string& path);
/// Fills `bytes` from `offset` on. False if the file cannot be read, or ends too soon.
bool read_part(const std::string& path, std::uint64_t offset, std::span<std::byte> bytes);

/// An advisory lock, which ends with its process however that ends.
class FolderLock {
 public:
  enum class Mode : std::uint8_t { shared, exclusive, exclusive_if_free };

  FolderLock(const std::string& folder, Mode mode);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

  /// Whether `exclusive_if_free` found it taken. A folder that cannot be locked is never busy.
  bool is_busy() const { return is_busy_; }

 private:
  int descriptor_;
  bool is_busy_ = false;
};

}  // namespace kiln::system
