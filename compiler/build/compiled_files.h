// Some or all of a project's content files, taken from text to records. What it finds in a
// definition does not depend on which files it is given, as long as they hold all that one uses.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "build/compile_options.h"
#include "build/definition_table.h"
#include "check/definitions.h"

namespace kiln {

class BakeCache;
class ObservedFiles;
struct Platform;

/// A definition as a pack holds it.
struct CompiledDefinition {
  std::span<const std::byte> record;  ///< Empty for a template, or after an error.
  std::uint64_t hash = 0;
  std::unique_ptr<BakeOutcome> bake;  ///< Null if its type has no baker.
  std::uint64_t fields_hash = 0;      ///< Of the record before it was baked.
  BakePlace place;                    ///< Its key is 0 unless it is baked from files.
  /// If it is not, and is to be packed, the bytes of each blob of `bake`.
  std::span<const std::span<const std::byte>> blobs;
};

class CompiledFiles {
 public:
  /// Reads and checks the files `paths`. The first two arguments must outlive it.
  CompiledFiles(const Project& project, const CompileOptions& options,
                std::vector<std::string> paths, Definitions::Extent extent);

  /// The keys of what its definitions use, whether or not it has those.
  std::vector<std::uint64_t> uses() const;
  /// Encodes, bakes and applies the rules; once. The table borrows from this object.
  DefinitionTable compile(const ObservedFiles& files, BakeCache& cache, const Platform& platform);

  /// All that has been found but the table's findings.
  Diagnostics& diagnostics() { return diagnostics_; }
  const Definitions& definitions() const { return definitions_; }
  /// One for each definition.
  const std::vector<CompiledDefinition>& compiled() const { return compiled_; }

 private:
  DefinitionTable bake_all(const ObservedFiles& files, BakeCache& cache, const Platform& platform);
  void add_texts_to_fonts(DefinitionTable& table);
  void add_findings(DefinitionTable& table);

  const Project& project_;
  const CompileOptions& options_;
  Diagnostics diagnostics_;
  Findings findings_;
  Arena arena_;
  Workers workers_;
  Workers asset_workers_;  ///< There are more of them if they may have to wait for a shared store.
  Definitions definitions_;
  std::vector<CompiledDefinition> compiled_;
};

}  // namespace kiln
