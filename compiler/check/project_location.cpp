#include <optional>

#include "check/project.h"
#include "source/path.h"

namespace kiln {
namespace {

std::optional<std::string> project_above(std::string folder) {
  while (system::kind_of(join_path(folder, project_file_name)) == system::FileKind::missing) {
    if (folder == "/") {
      return std::nullopt;
    }
    folder = std::string(folder_of(folder));
  }
  return folder;
}

/// The project of files that have no kiln.yaml: its root is the deepest folder that has them all.
ProjectLocation loose_project(const std::vector<std::string>& files) {
  ProjectLocation location{std::string(folder_of(files.front()))};
  for (const std::string& file : files) {
    while (!is_within(file, location.root)) {
      location.root = std::string(folder_of(location.root));
    }
  }
  for (const std::string& file : files) {
    location.only_files.push_back(
        file.substr(location.root.size() + (location.root == "/" ? 0 : 1)));
  }
  return location;
}

}  // namespace

std::vector<ProjectLocation> locate_projects(const std::vector<std::string>& paths) {
  std::vector<ProjectLocation> projects;
  std::vector<std::string> loose;
  for (const std::string& path : paths) {
    const system::FileKind kind = system::kind_of(path);
    if (kind == system::FileKind::missing) {
      throw UsageError(fmt::format("there is no file or folder {}", quote(path)));
    }
    const bool is_folder = kind == system::FileKind::folder;
    const std::string folder =
        system::absolute_path(is_folder ? path : std::string(folder_of(path)));
    const std::optional<std::string> found = project_above(folder);
    const std::string root = found.value_or(folder);
    if (!found && !is_folder) {
      loose.push_back(join_path(folder, file_name_of(path)));
    } else if (std::none_of(projects.begin(), projects.end(),
                            [&](const ProjectLocation& known) { return known.root == root; })) {
      projects.push_back({root});
    }
  }
  if (!loose.empty()) {
    projects.push_back(loose_project(loose));
  }
  return projects;
}

}  // namespace kiln
