// One run of the compiler over a project: read, validate, link, bake, and decide what goes where.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "build/bake_entry.h"
#include "build/pack_content.h"
#include "build/packing.h"
#include "check/definitions.h"

namespace kiln {

class BakeCache;
class ObservedFiles;
class SharedStore;

/// How far a compilation is with the definitions that are baked from files.
struct BakeProgress {
  std::size_t done = 0;  ///< The last report has `total` here.
  std::size_t total = 0;
  std::string_view id;  ///< The oldest of those in hand; empty if there is none.
};

/// One of several jobs that divide a project's bakes among them.
struct Shard {
  unsigned index = 0;  ///< Below `count`.
  unsigned count = 1;
};

struct CompileOptions {
  unsigned threads = 0;                 ///< 0 for one a processor.
  std::string cache_folder;             ///< Empty for the project's own.
  std::string output_folder;            ///< Empty for the project's own. It may hold no content.
  std::string platform;                 ///< Empty for the default.
  bool strict = false;                  ///< Warnings are errors.
  bool only_checking = false;           ///< Finds every error, but the result cannot be packed.
  bool server = false;                  ///< Packs leave out meshes, textures and audio.
  SharedStore* shared_store = nullptr;  ///< Asked for what the local cache lacks, and filled.
  std::optional<Shard> shard;           ///< Bakes only its share of the assets, and plans no packs.
  /// Called as each such bake starts and ends: on any thread, but on one at a time.
  std::function<void(const BakeProgress&)> on_progress;
};

/// A definition as a pack holds it.
struct CompiledDefinition {
  std::span<const std::byte> record;  ///< Empty for a template, or after an error.
  std::uint64_t hash = 0;
  std::unique_ptr<BakeOutcome> bake;  ///< Null if its type has no baker.
  std::uint64_t fields_hash = 0;      ///< Of the record before it was baked.
  BakePlace place;                    ///< Its key is 0 unless it is baked from files.
};

/// The last three add up to `definitions`, but for those that have an error.
struct CompileStats {
  std::size_t definitions = 0;
  std::size_t baked = 0;     ///< Their assets were baked.
  std::size_t reused = 0;    ///< They came from a cache.
  std::size_t compiled = 0;  ///< They have no asset to bake, and were encoded from their text.
};

/// What the compilations of one build share, and how much one of them is to do.
struct CompileScope {
  std::shared_ptr<const ObservedFiles> files;
  std::shared_ptr<BakeCache> cache;
  /// If set, only these content files are read, and nothing is said of packs.
  std::optional<std::vector<std::string>> part;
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
  Compilation(const ProjectLocation& location, const CompileOptions& options,
              const CompileScope& scope);
  Compilation(const Compilation&) = delete;
  Compilation& operator=(const Compilation&) = delete;

  const Diagnostics& diagnostics() const { return diagnostics_; }
  bool succeeded() const { return !diagnostics_.has_errors(); }
  CompileStats stats() const;
  const Project& project() const { return project_; }
  /// Absolute.
  const std::string& output_folder() const { return output_folder_; }

  /// These need a usable project, which success implies.
  const Definitions& definitions() const { return *definitions_; }
  const CompiledDefinition& compiled(const SourceDefinition& definition) const {
    return compiled_[definition.index];
  }
  const std::vector<PlannedPack>& packs() const { return packs_; }
  /// Its definitions are in the order of `definitions()`.
  const PackContent& content() const { return content_; }
  PackSource pack_source() const { return {project_, content_, server_, platform_, threads_}; }

  /// The files that something was found in or points into, even if `Allow` or a level hides it.
  const std::set<const SourceFile*>& files_with_findings() const { return files_with_findings_; }
  /// Whether one of those findings could change with an edit anywhere.
  bool has_global_findings() const { return has_global_findings_; }

 private:
  std::vector<std::string> find_content(const ProjectLocation& location,
                                        std::vector<std::string>& other_files);
  void compile_definitions(const CompileOptions& options, const ObservedFiles& files);
  /// Returns the `first` for the next call.
  std::size_t note_findings(std::size_t first, bool depend_on_values);

  Diagnostics diagnostics_;
  Workers workers_;
  Workers asset_workers_;  ///< There are more of them if they may have to wait for a shared store.
  Project project_;
  std::string output_folder_;
  bool server_;
  unsigned threads_;
  std::string platform_;
  std::shared_ptr<BakeCache> cache_;
  std::unique_ptr<Definitions> definitions_;
  std::vector<CompiledDefinition> compiled_;
  PackContent content_;
  std::vector<PlannedPack> packs_;
  std::deque<SourceFile> unreached_assets_;
  std::set<const SourceFile*> files_with_findings_;
  bool has_global_findings_ = false;
};

}  // namespace kiln
