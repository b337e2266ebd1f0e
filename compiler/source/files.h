// A project's files, wherever they are kept. Paths are from the project's root, or absolute for
// a file that is installed on the machine.
#pragma once

#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "source/listing.h"
#include "source/open_folder.h"
#include "source/system.h"

namespace kiln {

/// Any thread may call any method.
class Files {
 public:
  virtual ~Files() = default;

  virtual system::FileKind kind_of(std::string_view path) const = 0;
  /// Refuses a file of more than `limit` bytes.
  virtual system::FileContent read(std::string_view path, std::uint64_t limit) const = 0;
  /// In order of name; empty if there is no such folder.
  virtual std::vector<system::FolderEntry> list(std::string_view folder) const = 0;
  /// The same text for every path that leads to one folder, as links can make several do. That of a
  /// folder which is no link is its parent's, joined with its name.
  virtual std::string identity(std::string_view folder) const = 0;
  /// Stays the same only while `read` or `list` would give the same, links in a folder aside.
  virtual system::Stamp stamp(std::string_view /*path*/) const { return system::no_stamp; }

  /// `list`, asked once a folder and then remembered. A folder that is closed counts as empty.
  const Listing& remembered_list(std::string_view folder) const;

  using PathsByName = std::map<std::string, std::string>;
  /// For each file name in lower case, the first path that has it. Hidden and linked folders are
  /// passed over. It is remembered likewise.
  const PathsByName& paths_by_name() const;

 private:
  void note_paths_below(const std::string& folder) const;

  mutable std::mutex lists_mutex_;
  mutable std::map<std::string, Listing, std::less<>> lists_;
  mutable std::once_flag paths_once_;
  mutable PathsByName paths_by_name_;
};

class DiskFiles final : public Files {
 public:
  explicit DiskFiles(std::string root) : root_(std::move(root)) {}

  system::FileKind kind_of(std::string_view path) const override;
  system::FileContent read(std::string_view path, std::uint64_t limit) const override;
  std::vector<system::FolderEntry> list(std::string_view folder) const override;
  std::string identity(std::string_view folder) const override;
  system::Stamp stamp(std::string_view path) const override;

 private:
  system::OpenFolder root_;
};

}  // namespace kiln
