// The compiler's door to the operating system. Paths here are the machine's, not a project's.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "source/stamp.h"

namespace kiln::system {

enum class FileKind : std::uint8_t { missing, file, folder, other };

struct FolderEntry {
  std::string name;
  FileKind kind = FileKind::missing;  ///< Of what it leads to, if it is a symbolic link.
  bool is_link = false;
};

/// A file's bytes, or why there are none.
struct FileContent {
  std::optional<std::string> bytes;
  bool missing = false;
  bool too_large = false;
  std::string problem;     ///< In the system's words.
  Stamp stamp = no_stamp;  ///< As it was just before the reading.
};

FileKind kind_of(const std::string& path);
/// Refuses anything but a regular file of at most `limit` bytes, so it never waits on a pipe.
FileContent read_file(const std::string& path, std::uint64_t limit = UINT64_MAX);
/// In order of name. Empty if there is no such folder; throws `EnvironmentError` if it is closed.
std::vector<FolderEntry> list_folder(const std::string& path);
/// With symbolic links resolved, as far as the path exists.
std::string absolute_path(const std::string& path);

/// These throw `EnvironmentError`.
void create_folders(const std::string& path);
void remove_file(const std::string& path);

/// A file that is written beside its target and renamed into place, so that a reader sees the old
/// one or the new one and never a part. Without `commit`, it leaves nothing behind.
class ReplacementFile {
 public:
  /// Creates the folders above `path`. Every call throws `EnvironmentError` on failure.
  explicit ReplacementFile(std::string path);
  ReplacementFile(const ReplacementFile&) = delete;
  ReplacementFile& operator=(const ReplacementFile&) = delete;
  ~ReplacementFile();

  void write(std::span<const std::byte> bytes);
  /// Hands over what is buffered, so that a full disk shows now.
  void flush();
  void commit();

  /// Whether a file of this name is one of these before its `commit`.
  static bool is_unfinished(std::string_view name) {
    return name.starts_with(".kiln-") && name.ends_with(".tmp");
  }

 private:
  void write_through(std::span<const std::byte> bytes);

  std::string path_;
  std::string temporary_;
  std::vector<std::byte> buffer_;
  int descriptor_ = -1;
};

/// Replaces a whole file by way of a `ReplacementFile`.
void write_file(const std::string& path, std::string_view bytes);

/// Whether standard output (1) or standard error (2) is a terminal.
bool is_terminal(int stream);
/// How many threads can run at once.
unsigned processor_count();

}  // namespace kiln::system
