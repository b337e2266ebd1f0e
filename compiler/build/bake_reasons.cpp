#include "build/bake_reasons.h"

#include "kiln/id.h"

namespace kiln {

EarlierBakes::EarlierBakes(const DefinitionTable& table) : is_known_(true) {
  for (std::size_t at = 0; at < table.rows.size(); ++at) {
    if (table.rows[at].place.name.key != 0) {
      by_id_.emplace(table.content.definitions[at].key,
                     Earlier{table.rows[at].fields_hash, table.rows[at].place.name.key});
    }
  }
}

std::vector<Reason> EarlierBakes::explain(const Compilation& compilation,
                                          const BakeCache& cache) const {
  std::vector<Reason> reasons;
  if (!compilation.project().is_usable()) {
    return reasons;
  }
  for (const SourceDefinition& each : compilation.definitions().all()) {
    const CompiledDefinition& compiled = compilation.compiled(each);
    if (const std::optional<std::string> why = cache.why_baked(compiled.place.name.key)) {
      reasons.push_back(
          {std::string(each.id),
           why->empty() ? std::string(why_key_is_new(Id(each.id).hash, compiled)) : *why});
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
  return earlier->second.key != compiled.place.name.key
             ? "the platform's settings, or the tools that bake it, changed"
             : bake_is_gone;
}

}  // namespace kiln
