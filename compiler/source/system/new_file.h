// A file that is written under a name of its own, in any order, and then renamed over its target.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace kiln::system {

/// Without `commit`, it leaves nothing behind. Every call throws `EnvironmentError` on failure.
class NewFile {
 public:
  /// Creates a hidden file beside `target`, with the target's permissions and with a name that
  /// ends in `suffix`.
  NewFile(std::string target, std::string_view suffix);
  NewFile(const NewFile&) = delete;
  NewFile& operator=(const NewFile&) = delete;
  ~NewFile();

  void write_at(std::uint64_t offset, std::span<const std::byte> bytes);
  /// A full disk shows now at the latest. Any later write to the file changes its stamp.
  void close();
  void commit();

  const std::string& target() const { return target_; }
  /// Where it lies until it is committed.
  const std::string& path() const { return path_; }

 private:
  std::string target_;
  std::string path_;
  int descriptor_ = -1;
};

}  // namespace kiln::system
