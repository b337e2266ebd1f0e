// The files of the local cache. Each is written whole under another name and renamed, so a killed
// build leaves no part of one, and each carries a hash, so damage shows when it is read.
#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <string>

#include "diagnostics/diagnostic.h"

namespace kiln {

/// The folder in the cache for the outcomes of bakes.
inline constexpr std::string_view bakes_folder = "bakes";
/// The one for what is known of whole builds.
inline constexpr std::string_view builds_folder = "builds";

/// Any thread or process may use it. A name is a path within the cache.
class CacheFolder {
 public:
  /// `path` is absolute, and need not exist.
  explicit CacheFolder(std::string path) : path_(std::move(path)) {}

  const std::string& path() const { return path_; }
  std::string path_of(std::string_view name) const;

  /// Makes a folder that git ignores. False if it cannot.
  bool create(std::string_view folder) const;
  /// Nothing if it is not there, or cannot be read.
  std::optional<std::string> read(std::string_view name) const;
  /// False if it cannot. That is no error, since a read-only checkout must still build.
  bool write(std::string_view name, std::span<const std::span<const std::byte>> pieces) const;
  bool write(std::string_view name, std::string_view bytes) const;
  /// Failing to is no error.
  void remove(std::string_view name) const;
  /// Removes a file that is not what its name promises, and remembers it.
  void discard_damaged(std::string_view name);

  /// Adds one warning for all the damage that has been found, if there is any.
  void report_damage(Diagnostics& diagnostics) const;

 private:
  std::string path_;
  mutable std::mutex mutex_;
  std::set<std::string> damaged_;
};

}  // namespace kiln
