#include "source/staged_files.h"

#include <algorithm>
#include <unordered_map>

#include "source/git.h"
#include "source/path.h"

namespace kiln {
namespace {

using system::FileKind;

/// As many symbolic links as Linux follows in one path.
constexpr int max_links_followed = 40;

struct StagedEntry {
  std::string path;  ///< Absolute.
  GitEntry git;
  const GitRepository* repository;
};

/// A symbolic link that leaves the repository leads to the disk, as it would in a checkout.
class StagedFiles final : public Files {
 public:
  explicit StagedFiles(std::string root) : root_(std::move(root)), disk_(root_) {
    const GitRepository& repository = *repositories_.emplace_back(GitRepository::containing(root_));
    top_ = repository.top();
    const std::string folder =
        root_.substr(std::min(root_.size(), join_path(top_, "x").size() - 1));
    add(repository, repository.staged(folder));
    // A link may lead anywhere in the repository.
    if (!folder.empty() && !links_.empty()) {
      entries_.clear();
      add(repository, repository.staged(""));
    }
    const auto by_path = [](const StagedEntry& a, const StagedEntry& b) { return a.path < b.path; };
    if (!std::is_sorted(entries_.begin(), entries_.end(), by_path)) {
      std::sort(entries_.begin(), entries_.end(), by_path);
    }
  }

  FileKind kind_of(std::string_view path) const override {
    const std::string real = identity(path);
    if (is_on_disk(path, real)) {
      return system::kind_of(real);
    }
    if (const StagedEntry* entry = find(real)) {
      return entry->git.kind == GitEntry::Kind::submodule ? FileKind::folder : FileKind::file;
    }
    const auto next = first_from(real + '/');
    const bool has_files = next != entries_.end() && is_within(next->path, real);
    return has_files || real == root_ ? FileKind::folder : FileKind::missing;
  }

  system::FileContent read(std::string_view path, std::uint64_t limit) const override {
    const std::string real = identity(path);
    if (is_on_disk(path, real)) {
      return system::read_file(real, limit);
    }
    const StagedEntry* entry = find(real);
    if (entry == nullptr || entry->git.kind == GitEntry::Kind::submodule) {
      const bool missing = kind_of(path) == FileKind::missing;
      return {.missing = missing, .problem = missing ? "it is not staged" : "it is a folder"};
    }
    if (entry->git.kind == GitEntry::Kind::unmerged) {
      return {.problem = "it has a merge conflict; resolve that, then `git add` it"};
    }
    // The disk is far quicker than git, and has what a filter such as LFS would have to fetch.
    return entry->git.same_on_disk ? system::read_file(real, limit)
                                   : entry->repository->checked_out(entry->git, limit);
  }

  std::vector<system::FolderEntry> list(std::string_view folder) const override {
    const std::string real = identity(folder);
    if (!is_within(real, top_)) {
      return system::list_folder(real);
    }
    const std::string prefix = real.ends_with('/') ? real : real + '/';
    std::vector<system::FolderEntry> found;
    for (auto at = first_from(prefix); at != entries_.end() && at->path.starts_with(prefix);) {
      const std::size_t slash = at->path.find('/', prefix.size());
      const std::string name = at->path.substr(prefix.size(), slash - prefix.size());
      if (slash != std::string::npos) {
        found.push_back({name, FileKind::folder});
        at = first_from(prefix + name + static_cast<char>('/' + 1));
      } else {
        const bool is_file = at->git.kind == GitEntry::Kind::file;
        found.push_back({name, is_file ? FileKind::file : kind_of(join_path(folder, name)),
                         at->git.kind == GitEntry::Kind::link});
        ++at;
      }
    }
    if (!std::ranges::is_sorted(found, {}, &system::FolderEntry::name)) {
      std::ranges::sort(found, {}, &system::FolderEntry::name);
    }
    return found;
  }

  /// The absolute path, with the staged links followed. Empty if they go round in a loop.
  std::string identity(std::string_view path) const override {
    if (path.starts_with('/')) {
      return std::string(path);
    }
    if (links_.empty()) {
      return join_path(root_, path);
    }
    std::string real = root_;
    std::string rest(path);
    for (int followed = 0; !rest.empty();) {
      const std::string name = rest.substr(0, rest.find('/'));
      rest.erase(0, name.size() + 1);
      const std::string next =
          name == ".." ? std::string(folder_of(real)) : join_path(real, name == "." ? "" : name);
      const auto link = links_.find(next);
      if (link == links_.end()) {
        real = next;
      } else if (++followed > max_links_followed) {
        return "";
      } else {
        real = link->second.starts_with('/') ? "/" : real;
        rest = join_path(link->second, rest);
      }
    }
    return is_within(real, top_) ? real : system::absolute_path(real);
  }

  system::Stamp stamp(std::string_view path) const override {
    const std::string real = identity(path);
    const StagedEntry* entry = find(real);
    const bool is_same =
        entry != nullptr && entry->git.kind == GitEntry::Kind::file && entry->git.same_on_disk;
    const bool is_direct = links_.empty() || path.starts_with('/');
    return is_same || is_on_disk(path, real) ? disk_.stamp_of(is_direct ? path : real)
                                             : system::no_stamp;
  }

 private:
  bool is_on_disk(std::string_view path, const std::string& real) const {
    return path.starts_with('/') || !is_within(real, top_);
  }

  void add(const GitRepository& repository, std::vector<GitEntry> entries) {
    const std::vector<std::string> targets = repository.link_targets(entries);
    std::size_t next_target = 0;
    entries_.reserve(entries_.size() + entries.size());
    for (GitEntry& entry : entries) {
      std::string path = join_path(repository.top(), entry.path);
      if (entry.kind == GitEntry::Kind::link) {
        links_.emplace(path, targets.at(next_target++));
      }
      auto inner =
          entry.kind == GitEntry::Kind::submodule ? repository.submodule(entry.path) : nullptr;
      if (inner) {
        const GitRepository& submodule = *repositories_.emplace_back(std::move(inner));
        add(submodule, submodule.committed(entry.object));
      } else {
        entries_.push_back({std::move(path), std::move(entry), &repository});
      }
    }
  }

  std::vector<StagedEntry>::const_iterator first_from(const std::string& path) const {
    return std::partition_point(entries_.begin(), entries_.end(),
                                [&](const StagedEntry& entry) { return entry.path < path; });
  }

  const StagedEntry* find(const std::string& path) const {
    const auto found = first_from(path);
    return found != entries_.end() && found->path == path ? &*found : nullptr;
  }

  std::string root_;
  system::OpenFolder disk_;
  std::string top_;
  std::vector<std::unique_ptr<GitRepository>> repositories_;
  std::vector<StagedEntry> entries_;  ///< In order of path.
  std::unordered_map<std::string, std::string> links_;
};

}  // namespace

std::unique_ptr<Files> open_staged_files(const std::string& root) {
  return std::make_unique<StagedFiles>(root);
}

}  // namespace kiln
