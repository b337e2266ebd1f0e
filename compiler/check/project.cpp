#include "check/project.h"

#include <set>

#include "check/builtin_schema.h"
#include "source/path.h"
#include "source/text_file.h"
#include "source/yaml.h"
#include "types/completeness.h"
#include "types/value_reader.h"

namespace kiln {
namespace {

using system::FileKind;

bool is_content_file(std::string_view path) {
  const std::string extension = extension_of(path);
  return extension == ".yaml" || extension == ".yml";
}

class ContentFinder {
 public:
  ContentFinder(const Files& files, const std::vector<std::string>& ignored)
      : files_(files), seen_(ignored.begin(), ignored.end()) {}

  void search(const std::string& folder) {
    if (!seen_.insert(files_.identity(folder)).second) {
      return;
    }
    const std::vector<system::FolderEntry> entries = files_.list(folder);
    const auto is_settings = [](const auto& entry) { return entry.name == project_file_name; };
    if (!folder.empty() && std::any_of(entries.begin(), entries.end(), is_settings)) {
      return;
    }
    for (const system::FolderEntry& entry : entries) {
      if (entry.name.starts_with('.') || is_settings(entry)) {
        continue;
      }
      if (entry.kind == FileKind::folder) {
        search(join_path(folder, entry.name));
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
  const Files& files_;
  std::set<std::string> seen_;
};

}  // namespace

Project::Project(ProjectLocation location, std::unique_ptr<Files> files, Diagnostics& diagnostics)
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
    if (files_->kind_of(path.text()) == FileKind::missing) {
      diagnostics.report(Code::invalid_project, path.span(), "there is no schema file {}",
                         quote(path.text()));
    } else {
      sources.push_back(read(path.text()));
    }
  }
  const bool has_lock = !sources.empty() && files_->kind_of(project_lock_name) != FileKind::missing;
  SourceFile lock = has_lock ? read(project_lock_name) : SourceFile();
  if (!diagnostics.has_errors()) {
    schema_ = std::make_unique<Schema>(&builtin_schema(), std::move(sources), std::move(lock),
                                       diagnostics);
  }
}

std::vector<std::string> Project::find_content(const std::vector<std::string>& ignored,
                                               Diagnostics& diagnostics,
                                               std::vector<std::string>* others) const {
  ContentFinder finder(*files_, ignored);
  finder.found = location_.only_files;
  for (const Typed& source :
       finder.found.empty() ? settings_["Sources"].items() : std::vector<Typed>()) {
    const std::string path(source.text());
    const FileKind kind = files_->kind_of(path);
    if (kind == FileKind::folder) {
      finder.search(path);
    } else if (kind != FileKind::missing) {
      finder.found.push_back(path);
    } else {
      diagnostics.report(Code::invalid_project, source.span(), "there is no folder or file {}",
                         quote(path));
    }
  }
  if (others != nullptr) {
    *others = std::move(finder.others);
  }
  std::vector<std::string> paths = std::move(finder.found);
  std::sort(paths.begin(), paths.end());
  paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
  for (const SchemaFile& file : schema_->files()) {
    std::erase(paths, file.source.path);
  }
  return paths;
}

}  // namespace kiln
