#include "unity/import.h"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include "check/project.h"
#include "diagnostics/amounts.h"
#include "source/path.h"
#include "source/system.h"
#include "unity/axes.h"
#include "unity/effect.h"

namespace kiln::unity {
namespace {

class Importer {
 public:
  Importer(const std::vector<std::string>& asset_folders, bool is_folder)
      : database_(asset_folders), library_(database_, found_), is_folder_(is_folder) {}

  void add_prefab(const std::string& path) {
    try {
      if (const AssetFile& file = database_.open(path); file.objects) {
        convert_prefab(file, path);
      } else {
        found_.append(file.problems);
      }
    } catch (const Refusal& refusal) {
      found_.all().push_back(refusal.error);
    }
    keep_diagnostics();
  }

  Import finish() {
    result_.definitions = library_.definitions();
    result_.files = std::move(library_.files());
    return std::move(result_);
  }

 private:
  void convert_prefab(const AssetFile& file, const std::string& path) {
    const Prefab prefab(file, database_, found_);
    const Hierarchy hierarchy = read_hierarchy(prefab, found_);
    if (hierarchy.systems.empty()) {
      pass_over(prefab, file);
      return;
    }
    Yaml effect = convert_effect(hierarchy, library_);
    fit_to_limits(effect, hierarchy);
    std::vector notes{fmt::format("Imported from {}.", file_name_of(path))};
    if (const Vector3 root = mirrored_axes.vector(hierarchy.root_position); length(root) > 1e-6F) {
      notes.push_back(
          fmt::format("Its root stood at {}, and now stands where the effect is played.",
                      Yaml::numbers(std::array<double, 3>{root.x, root.y, root.z}).flow()));
    }
    library_.add_effect(database_.distinct_name(path), std::move(effect), notes);
    ++result_.effects;
  }

  /// A prefab with no particle system is a mistake only if it was asked for by name.
  void pass_over(const Prefab& prefab, const AssetFile& file) {
    std::erase_if(found_.all(),
                  [](const Diagnostic& each) { return each.code == Code::not_carried_over; });
    constexpr std::string_view other_kinds[] = {"VisualEffect", "EllipsoidParticleEmitter",
                                                "MeshParticleEmitter"};
    const auto other = std::ranges::find_first_of(prefab.objects(), other_kinds, {}, &Object::type);
    if (other != prefab.objects().end()) {
      Property(*other, found_)
          .called(other->type)
          .drop("only Unity's built-in particle system is imported");
    }
    if (!is_folder_) {
      refuse_prefab({file.source.get()}, "the prefab has no particle system");
    }
    ++result_.skipped;
  }

  /// Puts a prefab's diagnostics in order, without those that were given for an earlier one.
  void keep_diagnostics() {
    const auto key = [](const Diagnostic& each) {
      return std::tuple(each.span ? each.span.file->path : "", each.span.begin, each.message);
    };
    std::erase_if(found_.all(),
                  [&](const Diagnostic& each) { return !given_.insert(key(each)).second; });
    std::ranges::sort(found_.all(), {}, key);
    std::ranges::move(database_.close_files(found_), std::back_inserter(result_.sources));
    result_.diagnostics.append(std::exchange(found_, {}));
  }

  Diagnostics found_;  ///< In the prefab that is in hand.
  AssetDatabase database_;
  Library library_;
  bool is_folder_;
  std::set<std::tuple<std::string, std::uint32_t, std::string>> given_;
  Import result_;
};

/// Whether `folder` is or lies in a project, or has content that a `kiln.yaml` could disturb.
bool is_in_use(const std::string& folder) {
  for (std::string at = system::absolute_path(folder); at.size() > 1;
       at = std::string(folder_of(at))) {
    if (system::kind_of(join_path(at, project_file_name)) != system::FileKind::missing) {
      return true;
    }
  }
  return !system::list_folder(folder).empty();
}

/// Throws unless a file can be put at `name` without removing something else.
void require_place(const std::string& folder, const std::string& name) {
  const auto require = [](const std::string& path, system::FileKind wanted) {
    const system::FileKind kind = system::kind_of(path);
    if (kind != wanted && kind != system::FileKind::missing) {
      throw UsageError(fmt::format("{} is in the way, since it is not a {}; nothing was written",
                                   quote(path),
                                   wanted == system::FileKind::file ? "file" : "folder"));
    }
  };
  require(folder, system::FileKind::folder);
  require(join_path(folder, folder_of(name)), system::FileKind::folder);
  require(join_path(folder, name), system::FileKind::file);
}

}  // namespace

Import import_prefabs(const std::string& path, const std::vector<std::string>& asset_folders) {
  const system::FileKind kind = system::kind_of(path);
  if (kind == system::FileKind::missing) {
    throw UsageError(fmt::format("there is no file or folder {}", quote(path)));
  }
  const bool is_folder = kind == system::FileKind::folder;
  const std::string folder = system::absolute_path(is_folder ? path : std::string(folder_of(path)));
  const std::vector<std::string> prefabs = is_folder
                                               ? find_files(folder, ".prefab")
                                               : std::vector{join_path(folder, file_name_of(path))};
  if (prefabs.empty()) {
    throw UsageError(fmt::format("there is no `.prefab` file in {}", quote(path)));
  }
  std::vector<std::string> searched = asset_folders_around(folder);
  for (const std::string& more : asset_folders) {
    if (system::kind_of(more) != system::FileKind::folder) {
      throw UsageError(fmt::format("there is no folder {}", quote(more)));
    }
    searched.push_back(system::absolute_path(more));
  }
  Importer importer(searched, is_folder);
  for (const std::string& prefab : prefabs) {
    importer.add_prefab(prefab);
  }
  Import import = importer.finish();
  if (import.effects == 0) {
    import.files.clear();
    import.definitions = 0;
    if (!import.diagnostics.has_errors()) {
      import.diagnostics.report(Code::invalid_prefab, {}, "no prefab in {} has a particle system",
                                quote(path));
    }
  }
  return import;
}

std::vector<std::string> write_import(const Import& import, const std::string& folder,
                                      bool overwrite) {
  std::map<std::string, std::string_view> changed;
  std::vector<std::string_view> conflicts;
  for (const auto& [name, bytes] : import.files) {
    require_place(folder, name);
    const system::FileContent old = system::read_file(join_path(folder, name), bytes.size());
    if (old.bytes != bytes) {
      changed.emplace(name, bytes);
      if (!old.missing) {
        conflicts.push_back(name);
      }
    }
  }
  if (!conflicts.empty() && !overwrite) {
    throw UsageError(fmt::format(
        "nothing was written, since {} in {} would be overwritten: {}; `--force` allows that",
        counted(conflicts.size(), "file"), quote(folder), quote_all(conflicts, "and")));
  }
  if (!changed.empty() && !is_in_use(folder)) {
    changed.emplace(project_file_name, "# Makes this folder a Kiln project.\n");
  }
  std::vector<std::string> names;
  for (const auto& [name, bytes] : changed) {
    system::write_file(join_path(folder, name), bytes);
    names.push_back(name);
  }
  return names;
}

}  // namespace kiln::unity
