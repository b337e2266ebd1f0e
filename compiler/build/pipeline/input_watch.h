// Waits until a build is out of date. Events only say where to look: what counts is whether one of
// the build's questions about files now has another answer.
#pragma once

#include <map>

#include "build/observed_files.h"
#include "source/system/folder_watch.h"

namespace kiln {

class InputWatch {
 public:
  /// `root` is the project's absolute folder. `folders` must outlive it.
  InputWatch(std::string root, system::FolderWatch& folders, unsigned threads)
      : root_(std::move(root)), folders_(folders), threads_(threads) {}

  /// Returns once one of `inputs` has changed since it was read and the writing has paused. It
  /// updates those that it looks at. Throws `EnvironmentError` if the project has gone.
  void wait_for_change(Observations& inputs);

 private:
  /// Paths from the root. The root itself stands for anything.
  using Paths = std::set<std::string, std::less<>>;

  /// Returns whether a folder is newly watched.
  bool watch_folders_of(const Observations& inputs);
  Paths wait_for_burst();
  void add_touched(const system::FolderChange& change, Paths& touched) const;
  bool has_changed(Observations& inputs, const Paths& touched) const;

  std::string root_;
  system::FolderWatch& folders_;
  unsigned threads_;
  std::multimap<std::string, std::string> links_;  ///< From an absolute target to its link's path.
};

}  // namespace kiln
