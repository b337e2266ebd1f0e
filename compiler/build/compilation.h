// One run of the compiler over a project: read, validate, link, bake, and decide what goes where.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "bake/outcome.h"
#include "build/pack_plan.h"
#include "check/definitions.h"

namespace kiln {

/// How far a compilation is with the definitions that are baked from files.
struct BakeProgress {
  std::size_t done = 0;  ///< The last report has `total` here.
  std::size_t total = 0;
  std::string_view id;  ///< The oldest of those in hand; empty if there is none.
};

struct CompileOptions {
  unsigned threads = 0;        ///< 0 for one a processor.
  std::string cache_folder;    ///< Empty for the project's own.
  std::string output_folder;   ///< Empty for the project's own. It is not searched for content.
  std::string platform;        ///< Empty for the default.
  bool strict = false;         ///< Warnings are errors.
  bool only_checking = false;  ///< Finds every error, but the result cannot be packed.
  bool server = false;         ///< Packs leave out meshes, textures and audio.
  /// Called as each such bake starts and ends: on any thread, but on one at a time.
  std::function<void(const BakeProgress&)> on_progress;
};

/// A definition as a pack holds it.
struct CompiledDefinition {
  std::span<const std::byte> record;  ///< Empty for a template, or after an error.
  std::uint64_t hash = 0;
  std::unique_ptr<BakeOutcome> bake;  ///< Null if its type has no baker.
  bool reused = false;                ///< Its bake came from the cache.
};

struct CompileStats {
  std::size_t definitions = 0;
  std::size_t baked = 0;
  std::size_t reused = 0;
};

/// It owns the files that its diagnostics point into.
class Compilation {
 public:
  /// Reads `files`, or the disk if that is null.
  Compilation(const ProjectLocation& location, const CompileOptions& options,
              std::unique_ptr<Files> files = nullptr);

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

 private:
  Diagnostics diagnostics_;
  Workers workers_;
  Project project_;
  std::string output_folder_;
  std::unique_ptr<Definitions> definitions_;
  std::vector<CompiledDefinition> compiled_;
  std::vector<PlannedPack> packs_;
  std::deque<SourceFile> unreached_assets_;
};

}  // namespace kiln
