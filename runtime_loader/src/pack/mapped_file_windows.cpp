#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <string_view>

#include "memory/failure.h"
#include "pack/mapped_file.h"

namespace kiln {
namespace {

/// As many characters as Linux allows bytes.
using WidePath = std::array<wchar_t, 4096>;

/// Converts a UTF-8 path to the absolute form that is free of the limit of 260 characters, and
/// returns where in `buffer` that starts. Null on failure, for which see `GetLastError`.
const wchar_t* widen(const char* path, WidePath& buffer) {
  WidePath written;
  if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, written.data(),
                          static_cast<int>(written.size())) == 0) {
    return nullptr;
  }
  constexpr DWORD prefix_room = 8;
  constexpr DWORD room = WidePath().size() - prefix_room;
  wchar_t* const whole = buffer.data() + prefix_room;
  const DWORD length = GetFullPathNameW(written.data(), room, whole, nullptr);
  if (length >= room) {
    SetLastError(ERROR_FILENAME_EXCED_RANGE);
  }
  if (length == 0 || length >= room) {
    return nullptr;
  }
  const std::wstring_view text(whole, length);
  if (text.starts_with(LR"(\\?\)") || text.starts_with(LR"(\\.\)")) {
    return whole;
  }
  // The prefix of a network path takes the place of its two backslashes.
  const bool is_remote = text.starts_with(LR"(\\)");
  const std::wstring_view prefix = is_remote ? LR"(\\?\UNC\)" : LR"(\\?\)";
  wchar_t* const start = whole + (is_remote ? 2 : 0) - prefix.size();
  prefix.copy(start, prefix.size());
  return start;
}

/// Closes what a Windows call has opened. It is false if the call failed.
class OwnedHandle {
 public:
  explicit OwnedHandle(HANDLE handle) : handle_(handle) {}
  OwnedHandle(const OwnedHandle&) = delete;
  OwnedHandle& operator=(const OwnedHandle&) = delete;
  ~OwnedHandle() {
    if (*this) {
      CloseHandle(handle_);
    }
  }

  explicit operator bool() const { return handle_ != nullptr && handle_ != INVALID_HANDLE_VALUE; }
  HANDLE get() const { return handle_; }

 private:
  HANDLE handle_;
};

/// Opens a folder too, and keeps no other program from anything.
OwnedHandle open_shared(const char* path, DWORD access) {
  WidePath buffer;
  const wchar_t* const wide = widen(path, buffer);
  constexpr DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  return OwnedHandle(wide == nullptr ? nullptr
                                     : CreateFileW(wide, access, sharing, nullptr, OPEN_EXISTING,
                                                   FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

/// The usual causes get the words that they have on other systems.
Status last_failure(const char* action, const char* path) {
  constexpr std::pair<DWORD, int> causes[] = {{ERROR_FILE_NOT_FOUND, ENOENT},
                                              {ERROR_PATH_NOT_FOUND, ENOENT},
                                              {ERROR_INVALID_NAME, ENOENT},
                                              {ERROR_ACCESS_DENIED, EACCES},
                                              {ERROR_SHARING_VIOLATION, EBUSY},
                                              {ERROR_NOT_ENOUGH_MEMORY, ENOMEM},
                                              {ERROR_NO_UNICODE_TRANSLATION, EILSEQ},
                                              {ERROR_INSUFFICIENT_BUFFER, ENAMETOOLONG},
                                              {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG}};
  const DWORD error = GetLastError();
  for (const auto& [known, cause] : causes) {
    if (error == known) {
      return failure(ErrorCode::io, "cannot %s %s: %s", action, Quoted(path).text,
                     std::strerror(cause));
    }
  }
  return failure(ErrorCode::io, "cannot %s %s: Windows error %lu", action, Quoted(path).text,
                 error);
}

std::uint64_t joined(DWORD high, DWORD low) {
  return std::uint64_t{high} << 32U | low;
}

}  // namespace

FileStamp stamp_of_file(const char* path) {
  const OwnedHandle file = open_shared(path, FILE_READ_ATTRIBUTES);
  BY_HANDLE_FILE_INFORMATION info{};
  FILE_BASIC_INFO times{};
  if (!file || GetFileInformationByHandle(file.get(), &info) == 0 ||
      GetFileInformationByHandleEx(file.get(), FileBasicInfo, &times, sizeof times) == 0) {
    return {};
  }
  // It wraps, since Windows counts from 1601. Stamps are only compared for equality.
  const auto nanoseconds = [](LARGE_INTEGER ticks) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(ticks.QuadPart) * 100);
  };
  return {joined(info.nFileIndexHigh, info.nFileIndexLow),
          joined(info.nFileSizeHigh, info.nFileSizeLow), nanoseconds(times.LastWriteTime),
          nanoseconds(times.ChangeTime)};
}

Result<MappedFile> MappedFile::open(const char* path) {
  if (path == nullptr) {
    return failure(ErrorCode::invalid_argument, "the path is null");
  }
  const OwnedHandle opened = open_shared(path, GENERIC_READ);
  if (!opened) {
    return last_failure("open", path);
  }
  BY_HANDLE_FILE_INFORMATION info{};
  if (GetFileType(opened.get()) != FILE_TYPE_DISK ||
      GetFileInformationByHandle(opened.get(), &info) == 0 ||
      (info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
    return failure(ErrorCode::io, "cannot map %s: it is not a regular file", Quoted(path).text);
  }
  MappedFile file;
  if (const std::size_t size = joined(info.nFileSizeHigh, info.nFileSizeLow); size > 0) {
    // The view outlives both handles.
    const OwnedHandle mapping(
        CreateFileMappingW(opened.get(), nullptr, PAGE_READONLY, 0, 0, nullptr));
    const void* start = mapping ? MapViewOfFile(mapping.get(), FILE_MAP_READ, 0, 0, size) : nullptr;
    if (start == nullptr) {
      return last_failure("map", path);
    }
    file.bytes_ = {static_cast<const std::byte*>(start), size};
  }
  return file;
}

MappedFile::~MappedFile() {
  if (!bytes_.empty()) {
    UnmapViewOfFile(bytes_.data());
  }
}

}  // namespace kiln

#endif
