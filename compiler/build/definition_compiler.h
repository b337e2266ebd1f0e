// Turns one checked definition into the record that a pack holds.
#pragma once

#include <semaphore>

#include "bake/platform.h"
#include "build/bake_cache.h"
#include "build/compiled_files.h"

namespace kiln {

/// Whether it has a baker that reads files. Only such bakes are slow enough to cache one by one.
bool is_baked_from_files(const SourceDefinition& definition);

/// Any thread may use it.
struct DefinitionCompiler {
  const ObservedFiles& files;
  BakeCache& cache;
  const CompileOptions& options;
  const Platform& platform;
  std::counting_semaphore<>& free_bakers;  ///< Limits how many assets are being baked at once.

  /// Encodes and bakes a definition that is packable. The record lies in `arena`.
  CompiledDefinition compile(const SourceDefinition& definition, Arena& arena,
                             Diagnostics& diagnostics) const;

 private:
  void bake(const Baker& baker, std::span<const std::byte> record,
            CompiledDefinition& result) const;
};

}  // namespace kiln
