// A project: where it is, what its kiln.yaml says, which types it has and which files hold content.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "source/files.h"
#include "types/schema.h"
#include "types/typed.h"

namespace kiln {

inline constexpr std::string_view project_file_name = "kiln.yaml";
/// Pins the layout of a game's own types. It lies beside kiln.yaml.
inline constexpr std::string_view project_lock_name = "layout.lock";
inline constexpr std::string_view default_output_folder = "baked";
inline constexpr std::string_view default_cache_folder = ".kiln";

struct ProjectLocation {
  std::string root;  ///< Absolute.
  /// Where there is no kiln.yaml, the files that were named; empty for the whole folder.
  std::vector<std::string> only_files;
};

/// The projects that `paths` are, or lie in: each has the nearest kiln.yaml above it. Without one,
/// a folder is a project, and so are all the loose files together. Throws `UsageError`.
std::vector<ProjectLocation> locate_projects(const std::vector<std::string>& paths);

class Project {
 public:
  /// After an error here, `is_usable` is false.
  Project(ProjectLocation location, std::shared_ptr<const Files> files, Diagnostics& diagnostics);
  Project(const Project&) = delete;
  Project& operator=(const Project&) = delete;

  bool is_usable() const { return schema_ != nullptr && is_usable_; }
  const std::string& root() const { return location_.root; }
  const Files& files() const { return *files_; }
  /// A `ProjectFile` of schema/project.yaml.
  Typed settings() const { return settings_; }
  /// The game's own types, on top of Kiln's.
  const Schema& schema() const { return *schema_; }

  /// Whether kiln.yaml or the command line says what is content.
  bool has_named_sources() const {
    return !location_.only_files.empty() || settings_.has_written("Sources");
  }
  /// The files that hold content, in order. Hidden ones, other projects and the absolute folders
  /// `ignored` are passed over. `others` receives the rest of the files in the sources' folders.
  std::vector<std::string> find_content(const std::vector<std::string>& ignored,
                                        Diagnostics& diagnostics,
                                        std::vector<std::string>* others = nullptr) const;

 private:
  void read_settings(Diagnostics& diagnostics);
  void read_schemas(Diagnostics& diagnostics);

  ProjectLocation location_;
  std::shared_ptr<const Files> files_;
  Arena arena_;
  SourceFile settings_file_;
  Typed settings_;
  std::deque<SourceFile> unreadable_;
  std::unique_ptr<Schema> schema_;
  bool is_usable_ = false;
};

}  // namespace kiln
