// The files of a Unity project by their guids, and the reading of them.
#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "unity/property.h"

namespace kiln::unity {

/// A file that has been read.
struct AssetFile {
  std::unique_ptr<SourceFile> source;
  Arena arena;
  std::optional<std::vector<StoredObject>> objects;  ///< Nothing after an error.
  Diagnostics problems;
};

/// The absolute paths of the files below `folder` whose extension is `extension`, in order. As in
/// Unity, hidden files and folders do not count.
std::vector<std::string> find_files(const std::string& folder, std::string_view extension);

/// The folders whose assets those in `folder` can refer to: its project's assets and packages.
std::vector<std::string> asset_folders_around(const std::string& folder);

/// An absolute path from the working folder, if it lies within that.
std::string path_for_messages(const std::string& path);

/// Paths are absolute.
class AssetDatabase {
 public:
  /// Reads the guid of every `.meta` file below `folders`.
  explicit AssetDatabase(const std::vector<std::string>& folders);

  /// Empty if no `.meta` file has this guid. The file itself may be missing.
  std::string path_of(const std::string& guid) const;
  /// The file's name without its extension, and with the start of its guid if it has a namesake.
  std::string distinct_name(const std::string& path) const;

  /// The path of the file that `reference` leads to. If there is none, it is empty, and a warning
  /// ends with `consequence`.
  std::string locate(const Property& reference, std::string_view consequence) const;
  /// The same, but reads the file's objects. Null after the warning.
  const AssetFile* follow(const Property& reference, std::string_view consequence);
  const AssetFile& open(const std::string& path);
  /// The `.meta` file of an asset, as one object. Its body is null if that cannot be read.
  Object import_settings(const std::string& path, Diagnostics& diagnostics);

  /// Forgets the files that have been read, and hands over those that `diagnostics` point into.
  std::vector<std::unique_ptr<SourceFile>> close_files(const Diagnostics& diagnostics);

 private:
  std::unordered_map<std::string, std::string> paths_;
  std::unordered_map<std::string, std::string> guids_;
  std::unordered_map<std::string, unsigned> namesakes_;  ///< By file name in lower case.
  std::map<std::string, AssetFile> files_;
};

/// The name that an asset's import settings give to its part `id`. Empty if they list none.
std::string_view listed_name(const Property& importer, std::int64_t id);

/// Warns that `reference` leads to the file at `path`, which is of no use because of `cause`.
Diagnostic& warn_of_unusable(const Property& reference, const std::string& path,
                             std::string_view cause, std::string_view consequence);

}  // namespace kiln::unity
