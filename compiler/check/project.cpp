#include "check/project.h"

#include <set>

#include "check/builtin_schema.h"
#include "check/snapshot_marker.h"
#include "source/formats.h"
#include "source/path.h"
#include "source/path_search.h"
#include "source/text_file.h"
#include "source/yaml.h"
#include "types/completeness.h"
#include "types/lock.h"
#include "types/value_reader.h"

namespace kiln {
namespace {

using system::FileKind;

/// Whether a path of kiln.yaml leads somewhere, as it is spelled. `what` is for the message.
bool check_path(const Typed& path, std::string_view what, const Files& files,
                Diagnostics& diagnostics) {
  const std::optional<std::string> on_disk = spelling_on_disk(files, path.text());
  if (on_disk && differs_in_case(path.text(), *on_disk)) {
    suggest_path(diagnostics.add(Code::path_case, path.span(),
                                 describe_case_difference(path.text(), *on_disk)),
                 path.text(), files);
    return false;
  }
  if (files.kind_of(path.text()) == FileKind::missing) {
    suggest_path(diagnostics.report(Code::invalid_project, path.span(), "there is no {} {}", what,
                                    quote(path.text())),
                 path.text(), files);
    return false;
  }
  return true;
}

class ContentFinder {
 public:
  ContentFinder(const Files& files, const std::vector<std::string>& ignored, bool only_yaml)
      : files_(files), seen_(ignored.begin(), ignored.end()), only_yaml_(only_yaml) {}

  void search(const std::string& folder, const std::string& identity) {
    if (!seen_.insert(identity).second) {
      return;
    }
    const std::vector<system::FolderEntry> entries = files_.list(folder);
    const auto is_settings = [](const auto& entry) { return entry.name == project_file_name; };
    const auto sets_apart = [&](const auto& entry) {
      return is_settings(entry) || entry.name == snapshot_marker_name;
    };
    if (!folder.empty() && std::any_of(entries.begin(), entries.end(), sets_apart)) {
      return;
    }
    for (const system::FolderEntry& entry : entries) {
      if (entry.name.starts_with('.') || is_settings(entry)) {
        continue;
      }
      if (entry.kind == FileKind::folder) {
        const std::string inner = join_path(folder, entry.name);
        search(inner, entry.is_link ? files_.identity(inner) : join_path(identity, entry.name));
      } else if (is_content_file(entry.name)) {
        found.push_back(join_path(folder, entry.name));
      } else {
        others.push_back(join_path(folder, entry.name));
      }
    }
  }

  std::vector<std::string> found;
  std::vector<std::string> others;

 private:
  bool is_content_file(std::string_view name) const {
    const std::optional<SourceFormat> format = format_of(name);
    // `~$` starts the lock file that Excel keeps beside an open table.
    return format == SourceFormat::yaml ||
           (format && !only_yaml_ && !name.starts_with("~$") && !name.ends_with(".schema.json") &&
            !name.ends_with(".kiln-manifest.json"));
  }

  const Files& files_;
  std::set<std::string> seen_;
  bool only_yaml_;
};

}  // namespace

Project::Project(ProjectLocation location, std::shared_ptr<const Files> files,
                 Diagnostics& diagnostics)
    : location_(std::move(location)),
      files_(std::move(files)),
      settings_file_{std::string(project_file_name)} {
  Diagnostics found;
  read_settings(found);
  if (!found.has_errors()) {
    read_schemas(found);
  }
  is_usable_ = !found.has_errors();
  diagnostics.append(std::move(found));
}

void Project::read_settings(Diagnostics& diagnostics) {
  if (files_->kind_of(project_file_name) != FileKind::missing &&
      !read_text_file(*files_, settings_file_, diagnostics)) {
    return;
  }
  if (const Node* root = read_yaml_mapping(settings_file_, arena_, diagnostics)) {
    const TypeRef type = builtin_schema().find("ProjectFile")->ref();
    const Value* value =
        ValueReader(arena_, diagnostics).read(*root, {project_file_name, type}, nullptr);
    walk(*value, type,
         [&](const Visit& visit) { check_complete(visit, project_file_name, diagnostics); });
    settings_ = {value, type};
  }
}

void Project::read_schemas(Diagnostics& diagnostics) {
  // Diagnostics point into a file that could not be read, so it has to stay where it is.
  const auto read = [&](std::string_view path) {
    SourceFile& file = unreadable_.emplace_back(SourceFile{std::string(path)});
    if (!read_text_file(*files_, file, diagnostics)) {
      return SourceFile();
    }
    SourceFile whole = std::move(file);
    unreadable_.pop_back();
    return whole;
  };
  std::vector<SourceFile> sources;
  for (const Typed& path : settings_["Schemas"].items()) {
    if (files_->kind_of(path.text()) == FileKind::folder) {
      diagnostics.report(Code::invalid_project, path.span(), "{} is a folder", quote(path.text()))
          .help = "`Schemas` lists each file";
    } else if (check_path(path, "schema file", *files_, diagnostics)) {
      sources.push_back(read(path.text()));
    }
  }
  const bool has_lock = !sources.empty() && files_->kind_of(project_lock_name) != FileKind::missing;
  SourceFile lock = has_lock ? read(project_lock_name) : SourceFile();
  if (!diagnostics.has_errors()) {
    schema_ = std::make_unique<Schema>(&builtin_schema(), std::move(sources), std::move(lock),
                                       diagnostics);
  }
  if (has_lock && !diagnostics.has_errors()) {
    report_stale_lock(*schema_, diagnostics);
  }
}

std::vector<std::string> Project::find_content(const std::vector<std::string>& ignored,
                                               Diagnostics& diagnostics,
                                               std::vector<std::string>* others) const {
  // Art folders are full of foreign JSON, so a search that nobody asked for takes only YAML.
  ContentFinder finder(*files_, ignored, !settings_.has_written("Sources"));
  finder.found = location_.only_files;
  for (const Typed& source :
       finder.found.empty() ? settings_["Sources"].items() : std::vector<Typed>()) {
    if (!check_path(source, "folder or file", *files_, diagnostics)) {
      continue;
    }
    const std::string path(source.text());
    if (files_->kind_of(path) == FileKind::folder) {
      finder.search(path, files_->identity(path));
    } else {
      finder.found.push_back(path);
    }
  }
  if (others != nullptr) {
    *others = std::move(finder.others);
  }
  std::vector<std::string> paths = std::move(finder.found);
  if (!std::ranges::is_sorted(paths)) {
    std::ranges::sort(paths);
  }
  paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
  if (std::erase(paths, "kiln.yml") > 0) {
    diagnostics
        .report(Code::invalid_project, {}, "a project's settings are not read from `kiln.yml`")
        .help = "rename it to `kiln.yaml`";
  }
  for (const SchemaFile& file : schema_->files()) {
    std::erase(paths, file.source.path);
  }
  return paths;
}

}  // namespace kiln
