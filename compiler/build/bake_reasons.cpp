#include "build/bake_reasons.h"

namespace kiln {

EarlierBakes::EarlierBakes(const DefinitionTable& table) : is_known_(true) {
  for (std::size_t at = 0; at < table.bakes.size(); ++at) {
    if (table.bakes[at].place.name.key != 0) {
      by_id_.emplace(table.content.definitions[at].key, table.bakes[at]);
    }
  }
}

std::vector<Reason> EarlierBakes::explain(const Compilation& compilation,
                                          const BakeCache& cache) const {
  std::vector<Reason> reasons;
  const std::vector<PackDefinition>& all = compilation.content().definitions;
  for (std::size_t at = 0; at < all.size(); ++at) {
    const CompiledDefinition& compiled = compilation.compiled(compilation.definitions().all()[at]);
    if (const std::optional<std::string> why = cache.why_baked(compiled.place.name.key)) {
      reasons.push_back({std::string(all[at].id),
                         why->empty() ? std::string(why_key_is_new(all[at].key, compiled)) : *why});
    }
  }
  return reasons;
}

std::string_view EarlierBakes::why_key_is_new(std::uint64_t id,
                                              const CompiledDefinition& compiled) const {
  const auto earlier = by_id_.find(id);
  if (earlier == by_id_.end()) {
    return is_known_ ? "it is new" : "the cache has no bake of it for these settings and tools";
  }
  if (earlier->second.fields_hash != compiled.fields_hash) {
    return "its fields changed";
  }
  return earlier->second.place.name.key != compiled.place.name.key
             ? "the platform's settings, or the tools that bake it, changed"
             : bake_is_gone;
}

}  // namespace kiln
