// A git repository, read through the `git` program. Nothing here changes it.
#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "source/system.h"
#include "source/system/process.h"

namespace kiln {

/// One path of an index or of a commit.
struct GitEntry {
  enum class Kind : std::uint8_t { file, link, submodule, unmerged };

  std::string path;  ///< From the top of the working tree.
  std::string object;
  Kind kind = Kind::file;
  bool same_on_disk = false;  ///< Git vouches that the working tree has just this.
};

/// What `git ls-files -z -v --stage` prints.
std::vector<GitEntry> read_index_listing(std::string_view listing);
/// What `git ls-tree -z` prints.
std::vector<GitEntry> read_tree_listing(std::string_view listing);
/// What `git cat-file --batch=%(objectsize)` prints. Throws `EnvironmentError` for a lost object.
std::vector<std::string> read_sized_objects(std::string_view reply);

/// Methods throw `EnvironmentError` when git fails.
class GitRepository {
 public:
  /// The one that the absolute `folder` lies in. Throws `UsageError` if there is none.
  static std::unique_ptr<GitRepository> containing(const std::string& folder);
  /// `launch` gives the top of the working tree, and the environment that selects the repository.
  explicit GitRepository(system::Launch launch) : launch_(std::move(launch)) {}

  /// The absolute path of the working tree.
  const std::string& top() const { return launch_.folder; }
  /// What a commit would hold below `folder`, in order of path.
  std::vector<GitEntry> staged(const std::string& folder) const;
  /// All that `commit` holds.
  std::vector<GitEntry> committed(const std::string& commit) const;
  /// The submodule at `path`; null if it has not been checked out.
  std::unique_ptr<GitRepository> submodule(const std::string& path) const;
  /// Where each symbolic link among `entries` leads, in their order.
  std::vector<std::string> link_targets(const std::vector<GitEntry>& entries) const;
  /// A file as a checkout would write it, after filters and line endings. Any thread may call it.
  system::FileContent checked_out(const GitEntry& entry, std::uint64_t limit) const;

 private:
  system::Launch command(const std::vector<std::string>& arguments) const;
  std::string output_of(const std::vector<std::string>& arguments,
                        std::string_view input = {}) const;
  void drop_intents_to_add(std::vector<GitEntry>& entries) const;

  system::Launch launch_;
  mutable std::mutex reader_mutex_;
  mutable std::unique_ptr<system::Process> reader_;
};

}  // namespace kiln
