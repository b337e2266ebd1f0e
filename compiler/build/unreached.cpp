#include "build/unreached.h"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "check/levels.h"
#include "diagnostics/amounts.h"
#include "source/path.h"

namespace kiln {
namespace {

/// The formats that bakers read. An artist's working files, such as `.psd`, are not among them.
constexpr std::string_view asset_extensions[] = {".glb",  ".gltf", ".obj", ".png", ".jpg",
                                                 ".jpeg", ".tga",  ".bmp", ".wav", ".ogg",
                                                 ".flac", ".mp3",  ".ttf", ".otf"};

/// A forgotten level leaves hundreds of definitions out, yet is one mistake. So the warning is for
/// the top of each such tree, and names the rest.
class UnreachedDefinitions {
 public:
  explicit UnreachedDefinitions(ProjectView& view)
      : view_(view),
        all_(view.content().definitions),
        by_key_(index_by_key(view.content())),
        marked_(all_.size()) {}

  void check(std::span<const PlannedPack> packs, Diagnostics& diagnostics) {
    for (const PlannedPack& pack : packs) {
      for (const std::uint32_t row : pack.definitions) {
        if (!marked_[row]) {
          mark_from(row);
        }
      }
    }
    std::vector<bool> is_needed(all_.size());
    for (std::uint32_t row = 0; row < all_.size(); ++row) {
      if (!all_[row].is_template) {
        each_needed(row, [&](std::uint32_t needed) { is_needed[needed] = true; });
      }
    }
    // The second pass finds loops, which have no top.
    for (const bool only_tops : {true, false}) {
      for (std::uint32_t row = 0; row < all_.size(); ++row) {
        if (!all_[row].is_template && !marked_[row] && !(only_tops && is_needed[row])) {
          report(row, diagnostics);
        }
      }
    }
  }

 private:
  /// Calls `take` for the parent of a definition, and for each that it would pack.
  void each_needed(std::uint32_t row, const auto& take) const {
    const auto take_key = [&](std::uint64_t key) {
      if (const std::uint32_t needed = by_key_.find(key); needed != KeyIndex::none) {
        take(needed);
      }
    };
    take_key(view_.rows()[row].parent);
    std::ranges::for_each(all_[row].links, take_key);
  }

  /// Marks `first` and all that it needs. Returns those that had no mark, but for it and templates.
  std::vector<std::string_view> mark_from(std::uint32_t first) {
    std::vector<std::string_view> ids;
    std::vector<std::uint32_t> pending{first};
    marked_[first] = true;
    while (!pending.empty()) {
      const std::uint32_t next = pending.back();
      pending.pop_back();
      each_needed(next, [&](std::uint32_t needed) {
        if (!marked_[needed]) {
          marked_[needed] = true;
          pending.push_back(needed);
          if (!all_[needed].is_template) {
            ids.push_back(all_[needed].id);
          }
        }
      });
    }
    return ids;
  }

  void report(std::uint32_t row, Diagnostics& diagnostics) {
    const std::vector<std::string_view> others = mark_from(row);
    if (view_.rows()[row].allows(Code::unreached_definition)) {
      return;
    }
    diagnostics
        .report(Code::unreached_definition, view_.id_span(row), "no pack reaches {}{}",
                quote(all_[row].id),
                others.empty() ? "" : ", nor what it needs: " + quote_all(others, "and"))
        .help = "link to it, add it to a pack's `Roots` or `Include`, or delete it";
  }

  ProjectView& view_;
  const std::vector<PackDefinition>& all_;
  KeyIndex by_key_;
  std::vector<bool> marked_;
};

/// Tells whether two paths are one file, even if a link to a folder makes them differ.
class FileSet {
 public:
  explicit FileSet(const Files& files) : files_(files) {}

  void add(std::string_view path) { members_.insert(identity(path)); }
  bool contains(std::string_view path) { return members_.contains(identity(path)); }

 private:
  std::string identity(std::string_view path) {
    const auto [folder, is_new] = folders_.try_emplace(std::string(folder_of(path)));
    if (is_new) {
      folder->second = files_.identity(folder->first);
    }
    return join_path(folder->second, file_name_of(path));
  }

  const Files& files_;
  std::map<std::string, std::string> folders_;
  std::unordered_set<std::string> members_;
};

/// Drops the paths that a definition reads or names. One that is itself unreached has its warning
/// already, so its assets need none.
void drop_used(const ProjectView& view, std::vector<std::string>& paths) {
  FileSet used(view.project().files());
  for (const IndexedDefinition& row : view.rows()) {
    for (const IndexedInput& input : row.inputs) {
      used.add(input.path);
    }
  }
  std::erase_if(paths, [&](const std::string& path) { return used.contains(path); });
}

/// A folder gets one warning, however many of its files are unread.
void report_assets(const std::vector<std::string>& paths, ProjectView& view,
                   Diagnostics& diagnostics) {
  std::map<std::string_view, std::vector<std::string_view>> names_by_folder;
  for (const std::string& path : paths) {
    names_by_folder[folder_of(path)].push_back(file_name_of(path));
  }
  for (const auto& [folder, names] : names_by_folder) {
    const Span first = view.file_span(join_path(folder, names.front()));
    const std::string subject =
        names.size() == 1 ? quote(first.file->path)
                          : fmt::format("{} in {}: {}", counted(names.size(), "asset"),
                                        folder.empty() ? "the project's folder" : quote(folder),
                                        quote_all(names, "and"));
    diagnostics.report(Code::unreached_asset, first, "no definition uses {}", subject).help =
        "name an asset in a definition's `Asset`, move it out of the `Sources`, or delete it";
  }
}

}  // namespace

void check_unreached(ProjectView& view, std::span<const PlannedPack> packs,
                     std::vector<std::string> other_files, Diagnostics& diagnostics) {
  if (view.project().settings().has_written("Packs") &&
      !is_switched_off(Code::unreached_definition, view.project())) {
    UnreachedDefinitions(view).check(packs, diagnostics);
  }
  std::erase_if(other_files, [](const std::string& path) {
    return std::ranges::find(asset_extensions, extension_of(path)) == std::end(asset_extensions);
  });
  if (!other_files.empty()) {
    drop_used(view, other_files);
    report_assets(other_files, view, diagnostics);
  }
}

}  // namespace kiln
