#include "build/unreached.h"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "diagnostics/amounts.h"
#include "source/path.h"

namespace kiln {
namespace {

/// The formats that bakers read. An artist's working files, such as `.psd`, are not among them.
constexpr std::string_view asset_extensions[] = {".glb",  ".gltf", ".obj", ".png", ".jpg",
                                                 ".jpeg", ".tga",  ".bmp", ".wav", ".ogg",
                                                 ".flac", ".mp3",  ".ttf", ".otf"};

/// Calls `take` for the parent of `definition`, and for each definition that it would pack.
template <class Take>
void each_needed(const SourceDefinition& definition, Take take) {
  if (definition.parent != nullptr) {
    take(*definition.parent);
  }
  for (const LinkUse& link : definition.links) {
    if (link.target != nullptr && !link.switched_off) {
      take(*link.target);
    }
  }
}

/// Marks `first` and all that it needs. Returns those that had no mark, but for it and templates.
std::vector<std::string_view> mark_from(const SourceDefinition& first, std::vector<bool>& marked) {
  std::vector<std::string_view> ids;
  std::vector<const SourceDefinition*> pending{&first};
  marked[first.index] = true;
  while (!pending.empty()) {
    const SourceDefinition& next = *pending.back();
    pending.pop_back();
    each_needed(next, [&](const SourceDefinition& needed) {
      if (!marked[needed.index]) {
        marked[needed.index] = true;
        pending.push_back(&needed);
        if (!needed.is_abstract) {
          ids.push_back(needed.id);
        }
      }
    });
  }
  return ids;
}

void report_definition(const SourceDefinition& definition, std::vector<bool>& marked,
                       Diagnostics& diagnostics) {
  const std::vector<std::string_view> others = mark_from(definition, marked);
  diagnostics
      .report(Code::unreached_definition, definition.key->span, "no pack reaches {}{}",
              quote(definition.id),
              others.empty() ? "" : ", nor what it needs: " + quote_all(others, "and"))
      .help = "link to it, add it to a pack's `Roots` or `Include`, or delete it";
}

/// A forgotten level leaves hundreds of definitions out, yet is one mistake. So the warning is for
/// the top of each such tree, and names the rest.
void check_definitions(const Compilation& compilation, Diagnostics& diagnostics) {
  const std::vector<SourceDefinition>& all = compilation.definitions().all();
  std::vector<bool> marked(all.size());
  for (const PlannedPack& pack : compilation.packs()) {
    for (const std::uint32_t index : pack.definitions) {
      mark_from(all[index], marked);
    }
  }
  std::vector<bool> is_needed(all.size());
  for (const SourceDefinition& definition : all) {
    if (!definition.is_abstract) {
      each_needed(definition, [&](const SourceDefinition& each) { is_needed[each.index] = true; });
    }
  }
  // The second pass finds loops, which have no top.
  for (const bool only_tops : {true, false}) {
    for (const SourceDefinition& definition : all) {
      const bool waits = only_tops && is_needed[definition.index];
      if (!definition.is_abstract && !marked[definition.index] && !waits) {
        report_definition(definition, marked, diagnostics);
      }
    }
  }
}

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
void drop_used(const Compilation& compilation, std::vector<std::string>& paths) {
  FileSet used(compilation.project().files());
  for (const SourceDefinition& definition : compilation.definitions().all()) {
    if (const BakeOutcome* bake = compilation.compiled(definition).bake.get()) {
      for (const BakeInput& input : bake->inputs) {
        used.add(input.path);
      }
    }
    // A game's own type may name a file that no baker reads.
    if (definition.is_packable()) {
      for (const std::string_view path : definition.assets) {
        used.add(path);
      }
    }
  }
  std::erase_if(paths, [&](const std::string& path) { return used.contains(path); });
}

/// A folder gets one warning, however many of its files are unread.
void report_assets(const std::vector<std::string>& paths, std::deque<SourceFile>& places,
                   Diagnostics& diagnostics) {
  std::map<std::string_view, std::vector<std::string_view>> names_by_folder;
  for (const std::string& path : paths) {
    names_by_folder[folder_of(path)].push_back(file_name_of(path));
  }
  for (const auto& [folder, names] : names_by_folder) {
    const SourceFile& first = places.emplace_back(SourceFile{join_path(folder, names.front())});
    const std::string subject =
        names.size() == 1 ? quote(first.path)
                          : fmt::format("{} in {}: {}", counted(names.size(), "asset"),
                                        folder.empty() ? "the project's folder" : quote(folder),
                                        quote_all(names, "and"));
    diagnostics.report(Code::unreached_asset, {&first}, "no definition uses {}", subject).help =
        "name an asset in a definition's `Asset`, move it out of the `Sources`, or delete it";
  }
}

}  // namespace

void check_unreached(const Compilation& compilation, std::vector<std::string> other_files,
                     std::deque<SourceFile>& places, Diagnostics& diagnostics) {
  if (!compilation.succeeded()) {
    return;
  }
  if (compilation.project().settings().has_written("Packs")) {
    check_definitions(compilation, diagnostics);
  }
  std::erase_if(other_files, [](const std::string& path) {
    return std::ranges::find(asset_extensions, extension_of(path)) == std::end(asset_extensions);
  });
  if (!other_files.empty()) {
    drop_used(compilation, other_files);
    report_assets(other_files, places, diagnostics);
  }
}

}  // namespace kiln
