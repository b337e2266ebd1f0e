// One run of the compiler over a project: read, validate, link, bake, and decide what goes where.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "build/compiled_files.h"
#include "build/packing.h"
#include "build/project_view.h"

namespace kiln {

/// The last three add up to `definitions`, but for those that have an error.
struct CompileStats {
  std::size_t definitions = 0;
  std::size_t baked = 0;     ///< Their assets were baked.
  std::size_t reused = 0;    ///< They came from a cache.
  std::size_t compiled = 0;  ///< They have no asset to bake, and were encoded from their text.
};

/// A build with the same options that succeeded.
struct LastBuild {
  DefinitionTable table;
  std::vector<std::string> changed;  ///< The files whose bytes or kind differ since, in order.
};

/// What the compilations of one build share.
struct CompileScope {
  std::shared_ptr<const ObservedFiles> files;
  std::shared_ptr<BakeCache> cache;
  /// If set, only the files that its changes reach are compiled.
  std::shared_ptr<const LastBuild> last;
};

/// Where the local cache and the packs of the project at `root` are, as absolute paths.
std::string cache_folder_of(const std::string& root, const CompileOptions& options);
std::string output_folder_of(const std::string& root, const CompileOptions& options);

/// It owns the files that its diagnostics point into.
class Compilation {
 public:
  /// Reads `files`, or the disk if that is null.
  Compilation(const ProjectLocation& location, const CompileOptions& options,
              std::unique_ptr<Files> files = nullptr);
  Compilation(const ProjectLocation& location, CompileOptions options, CompileScope scope);
  Compilation(const Compilation&) = delete;
  Compilation& operator=(const Compilation&) = delete;

  /// Why the scope's last build was of no use. Unless it is empty, nothing else has a meaning.
  std::string_view obstacle() const { return obstacle_; }
  const Diagnostics& diagnostics() const { return diagnostics_; }
  bool succeeded() const { return !diagnostics_.has_errors(); }
  CompileStats stats() const;
  const Project& project() const { return project_; }
  /// Absolute.
  const std::string& output_folder() const { return output_folder_; }

  /// These need a usable project, which success implies. They have only what was compiled.
  const Definitions& definitions() const { return files_->definitions(); }
  const CompiledDefinition& compiled(const SourceDefinition& definition) const {
    return files_->compiled()[definition.index];
  }

  /// These have the whole project. If all was compiled, it is in the order of `definitions()`.
  const DefinitionTable& table() const { return table_; }
  const PackContent& content() const { return table_.content; }
  const std::vector<PlannedPack>& packs() const { return packs_; }
  PackSource pack_source() const {
    return {project_, content(), options_.server, platform_, options_.threads};
  }

 private:
  /// Returns the obstacle.
  std::string_view compile_edits(const std::vector<std::string>& paths, const Platform& platform);
  void check_whole(std::vector<std::string> other_files);
  void report_table_findings();
  std::span<const std::byte> read_blob(std::uint32_t row, const PackBlob& blob,
                                       std::vector<std::byte>& buffer) const;

  CompileOptions options_;
  CompileScope scope_;
  Diagnostics diagnostics_;
  Project project_;
  std::string output_folder_;
  std::string platform_;
  std::unique_ptr<CompiledFiles> files_;
  DefinitionTable table_;
  std::unique_ptr<ProjectView> view_;
  std::vector<PlannedPack> packs_;
  std::string_view obstacle_;
};

}  // namespace kiln
