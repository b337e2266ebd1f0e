// Tells of changes to the files in some folders, but not in the folders below them.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace kiln::system {

struct FolderChange {
  enum class Kind : std::uint8_t {
    writing,  ///< A file is new or has new bytes, and its writer may have more.
    settled,  ///< It has been closed, moved, removed or touched; or it is a folder.
    unknown   ///< Anything may have changed: events were lost, or a watched folder has gone.
  };

  Kind kind = Kind::unknown;
  std::string path;
};

class FolderWatch {
 public:
  virtual ~FolderWatch() = default;

  /// Watches just these absolute folders from now on, if they exist. Returns whether one is new,
  /// so that a change in it may have been missed. Throws `EnvironmentError` if they are too many.
  virtual bool watch(const std::set<std::string>& folders) = 0;
  /// The changes since the last call. It waits for one, for `patience` at most if that is set.
  virtual std::vector<FolderChange> wait(std::optional<std::chrono::milliseconds> patience) = 0;
};

/// The operating system's. Throws `EnvironmentError`.
std::unique_ptr<FolderWatch> make_folder_watch();

}  // namespace kiln::system
