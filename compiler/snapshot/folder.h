// The folder that a project's snapshots are kept in. Kiln changes only files that it can tell are
// its own: a snapshot by its heading, and a picture by the snapshot that describes it.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bake/texture/image.h"
#include "snapshot/snapshot.h"
#include "source/system.h"

namespace kiln {

/// What a snapshot's file was found to hold.
struct StoredSnapshot {
  enum class State : std::uint8_t { missing, foreign, damaged, whole };

  State state = State::missing;
  Snapshot snapshot;                 ///< If it is whole.
  std::shared_ptr<SourceFile> file;  ///< What `faults` point into.
  Diagnostics faults;                ///< Why it is foreign or damaged.

  /// Whether the picture beside it, if there is one, is Kiln's.
  bool claims_picture() const;
};

struct StoredPicture {
  bool exists = false;
  bool is_lfs_pointer = false;
  std::optional<Image> image;  ///< If it can be decoded.
};

/// Any thread may use it, each for its own stems. It throws `EnvironmentError` if a write fails.
class SnapshotFolder {
 public:
  /// `folder` is from `root`, which is absolute.
  SnapshotFolder(std::string root, std::string folder);

  /// Those of the files that are named as snapshots, in order.
  const std::vector<std::string>& stems() const { return stems_; }
  /// From the project's root.
  std::string snapshot_path(std::string_view stem) const;
  std::string picture_path(std::string_view stem) const;

  StoredSnapshot read(std::string_view stem) const;
  StoredPicture read_picture(std::string_view stem) const;

  /// Marks the folder as one that builds pass over. Throws `ContentError` if that would hide files
  /// of the project's own.
  void claim() const;
  void write(std::string_view stem, const Snapshot& snapshot) const;
  void write_picture(std::string_view stem, const Image& image) const;
  void remove(std::string_view stem) const;
  void remove_picture(std::string_view stem) const;

 private:
  std::string root_;
  std::string folder_;
  std::vector<system::FolderEntry> entries_;
  std::vector<std::string> stems_;
};

}  // namespace kiln
