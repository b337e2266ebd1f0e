// Says why each asset was baked, for `--explain`.
#pragma once

#include <map>
#include <vector>

#include "build/bake_cache.h"
#include "build/build.h"
#include "build/definition_table.h"

namespace kiln {

/// The fields and keys of an earlier build's bakes.
class EarlierBakes {
 public:
  EarlierBakes() = default;
  explicit EarlierBakes(const DefinitionTable& table);

  /// One for each definition of `compilation` whose baker has run in this build.
  std::vector<Reason> explain(const Compilation& compilation, const BakeCache& cache) const;

 private:
  struct Earlier {
    std::uint64_t fields_hash = 0;
    std::uint64_t key = 0;
  };

  std::string_view why_key_is_new(std::uint64_t id, const CompiledDefinition& compiled) const;

  bool is_known_ = false;
  std::map<std::uint64_t, Earlier> by_id_;
};

}  // namespace kiln
