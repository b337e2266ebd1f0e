// An addition model is moved by its host's bones of the same names, so the host needs them all.
#include <map>
#include <set>
#include <unordered_map>

#include "diagnostics/suggestion.h"
#include "kiln/content/models.h"
#include "rules/rules.h"

namespace kiln {
namespace {

using Names = std::vector<std::string_view>;

content::BakedModel baked_model(const SourceDefinition& model, const Facts& facts) {
  return content::GameDataModel(facts.record(model)).baked().value_or(content::BakedModel());
}

Names node_names(content::BakedModel model) {
  Names names;
  for (const std::string_view name : model.node_names()) {
    if (!name.empty()) {
      names.push_back(name);
    }
  }
  return names;
}

/// The joints of `addition` that `host` lacks, each once.
Names missing_bones(content::BakedModel addition, content::BakedModel host) {
  const Names names = node_names(host);
  std::set<std::string_view> seen(names.begin(), names.end());
  Names missing;
  for (const content::ModelSkin skin : addition.skins()) {
    for (const std::uint32_t joint : skin.joints()) {
      const std::string_view name = addition.node_names()[joint];
      if (seen.insert(name).second) {
        missing.push_back(name.empty() ? "(unnamed)" : name);
      }
    }
  }
  return missing;
}

void report(const Typed& link, const Names& missing, const SourceDefinition& host,
            const Facts& facts, Diagnostics& diagnostics) {
  Diagnostic& error = diagnostics.report(Code::skeleton_mismatch, link.span(),
                                         "the skeleton of {} does not fit {}, which has no bone {}",
                                         quote(link.text()), quote(host.id), quote_all(missing));
  const auto near = nearest(missing.front(), node_names(baked_model(host, facts)));
  error.help = near ? fmt::format("the host has {}: give the bones the same names in both files",
                                  quote(near->name))
                    : "skin it to the host's skeleton, or put it on a `Socket` with a "
                      "`GameDataActorModel`";
}

}  // namespace

void check_skeletons(const Facts& facts, Diagnostics& diagnostics) {
  std::map<std::pair<std::uint32_t, std::uint32_t>, Names> compared;
  std::unordered_map<const Value*, std::size_t> reported;
  for (const Placement& placement : facts.placements()) {
    if (placement.model == nullptr || !placement.guest->is_a("GameDataActorAdditionModel")) {
      continue;
    }
    const Typed link = placement.guest->typed()["Model"];
    const SourceDefinition* addition = facts.target(link);
    if (addition == nullptr) {
      continue;
    }
    const auto [pair, is_new] = compared.try_emplace({addition->index, placement.model->index});
    Names& missing = pair->second;
    if (is_new) {
      missing = missing_bones(baked_model(*addition, facts), baked_model(*placement.model, facts));
    }
    if (missing.empty()) {
      continue;
    }
    const auto [entry, is_first] = reported.try_emplace(link.value(), diagnostics.all().size());
    if (is_first) {
      report(link, missing, *placement.model, facts, diagnostics);
    }
    relate(diagnostics.all()[entry->second], placement);
  }
}

}  // namespace kiln
