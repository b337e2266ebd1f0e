#include "build/budgets.h"

#include <algorithm>
#include <set>

#include "build/packing.h"
#include "build/size_text.h"
#include "diagnostics/amounts.h"
#include "kiln/content/models.h"
#include "kiln/content/particles.h"
#include "kiln/content/textures.h"
#include "pack/generated/particle_program.h"

namespace kiln {
namespace {

/// A count that a budget limits.
struct Cost {
  std::string_view budget;  ///< A field of `Budgets`.
  std::uint64_t amount = 0;
  Span span;
  std::string statement;  ///< Names the thing and its amount.
  std::string_view help;
};

Cost cost_of_image(content::BakedTexture image, Span span, std::string_view subject) {
  return {"TextureSize", std::max(image.width(), image.height()), span,
          fmt::format("{} is {} by {} pixels", subject, image.width(), image.height()),
          "scale the image down"};
}

std::vector<Cost> costs_of_model(const SourceDefinition& definition, content::BakedModel model) {
  const Typed asset = definition.typed()["Asset"];
  std::vector<Cost> costs{
      {"Triangles", model.triangles(), asset.span(),
       fmt::format("{} has {}", quote(definition.id), counted(model.triangles(), "triangle")),
       "simplify its meshes"}};
  for (const content::BakedTexture image : model.images()) {
    costs.push_back(
        cost_of_image(image, asset.value()->key, "an image of " + quote(definition.id)));
  }
  // Of several diagnostics at one place the first is kept, and that should be the largest image.
  std::ranges::stable_sort(costs, std::greater(), &Cost::amount);
  return costs;
}

/// `record` is the definition as it will be packed.
std::vector<Cost> costs_of(const SourceDefinition& definition, const std::byte* record) {
  if (definition.is_a("GameDataModel")) {
    if (const auto model = content::GameDataModel(record).baked()) {
      return costs_of_model(definition, *model);
    }
  } else if (definition.is_a("GameDataTexture")) {
    if (const auto image = content::GameDataTexture(record).baked()) {
      return {cost_of_image(*image, definition.typed()["Asset"].span(), quote(definition.id))};
    }
  } else if (definition.is_a("GameDataParticle")) {
    if (const auto effect = content::GameDataParticle(record).baked()) {
      return {{"LiveParticles", effect->max_particles(), definition.key->span,
               fmt::format("{} can have {}", quote(definition.id),
                           counted(effect->max_particles(), "live particle")),
               "lower the `MaxParticles` of its systems"}};
    }
  }
  return {};
}

void check_cost(const Cost& cost, const Typed& budgets, Diagnostics& diagnostics) {
  const Typed budget = budgets[cost.budget];
  const std::uint64_t limit = budget ? static_cast<std::uint64_t>(budget.number()) : UINT64_MAX;
  if (cost.amount > limit) {
    Diagnostic& error =
        diagnostics.report(Code::over_budget, cost.span, "{}, which is {} over the budget of {}",
                           cost.statement, cost.amount - limit, limit);
    error.help = cost.help;
    error.related.push_back({budget.span(), "the budget is set here"});
  }
}

/// What one definition adds to a pack.
struct Share {
  const SourceDefinition* definition = nullptr;
  std::uint64_t bytes = 0;
  std::uint64_t estimated = 0;  ///< How many of them a check did not make.
};

/// Equal blobs are stored once, so they count for the first definition that has them.
std::vector<Share> shares_of(const Compilation& compilation, const PlannedPack& pack) {
  std::vector<Share> shares;
  std::set<std::uint64_t> blobs;
  std::set<std::vector<std::uint64_t>> estimates;
  for (const std::uint32_t index : pack.definitions) {
    const SourceDefinition* definition = &compilation.definitions().all()[index];
    const CompiledDefinition& compiled = compilation.compiled(*definition);
    Share& share = shares.emplace_back(Share{definition, compiled.record.size()});
    if (!compiled.bake) {
      continue;
    }
    for (const BakedBlob& blob : compiled.bake->blobs) {
      share.bytes += blobs.insert(blob.hash).second ? blob.size : 0;
    }
    // A blob that was not made has no hash. The same size from the same files is likely the same.
    std::vector<std::uint64_t> origin{compiled.bake->estimated_bytes};
    std::ranges::transform(compiled.bake->inputs, std::back_inserter(origin),
                           &BakeInput::fingerprint);
    share.estimated = estimates.insert(origin).second ? compiled.bake->estimated_bytes : 0;
    share.bytes += share.estimated;
  }
  return shares;
}

void check_pack(const Compilation& compilation, const PlannedPack& pack, Span budget,
                std::uint64_t limit, Diagnostics& diagnostics) {
  constexpr std::size_t most_named = 3;
  std::vector<Share> shares = shares_of(compilation, pack);
  std::uint64_t estimated = 0;
  for (const Share& share : shares) {
    estimated += share.estimated;
  }
  const std::uint64_t size = pack_size(compilation.pack_source(), pack) + estimated;
  if (size <= limit) {
    return;
  }
  const Typed rule = compilation.project().settings()["Packs"][pack.name];
  Diagnostic& error = diagnostics.report(
      Code::over_budget, rule ? rule.value()->key : budget,
      "the pack {} takes {}{}, which is {} over the budget of {}", quote(pack.name),
      estimated > 0 ? "about " : "", byte_size(size), byte_size(size - limit), byte_size(limit));
  error.help = "make its largest contents smaller, or move some to another pack";
  if (rule) {
    error.related.push_back({budget, "the budget is set here"});
  }
  std::ranges::stable_sort(shares, std::greater(), &Share::bytes);
  for (const Share& share : std::span(shares).first(std::min(shares.size(), most_named))) {
    error.related.push_back(
        {share.definition->value->key,
         fmt::format("{} takes {}", quote(share.definition->id), byte_size(share.bytes))});
  }
}

void check_packs(const Compilation& compilation, const Typed& budget, Diagnostics& diagnostics) {
  const std::optional<std::uint64_t> limit = parse_size(budget.text());
  if (!limit) {
    diagnostics
        .report(Code::wrong_type, budget.span(), "`PackBytes` must be a size above 0, but is {}",
                quote(budget.text()))
        .help = "write a number of bytes, or one with `KiB`, `MiB`, `GiB`, `kB`, `MB` or `GB`";
  } else if (compilation.succeeded()) {
    Diagnostics found;
    for (const PlannedPack& pack : compilation.packs()) {
      check_pack(compilation, pack, budget.span(), *limit, found);
    }
    diagnostics.append(std::move(found));
  }
}

}  // namespace

void check_definition_budgets(const Compilation& compilation, const SourceDefinition& definition,
                              Diagnostics& diagnostics) {
  const std::span<const std::byte> record = compilation.compiled(definition).record;
  const Typed settings = compilation.project().settings();
  if (!record.empty() && settings.has_written("Budgets")) {
    for (const Cost& cost : costs_of(definition, record.data())) {
      check_cost(cost, settings["Budgets"], diagnostics);
    }
  }
}

void check_budgets(const Compilation& compilation, Diagnostics& diagnostics) {
  const Typed settings = compilation.project().settings();
  if (!settings.has_written("Budgets")) {
    return;
  }
  if (const Typed bytes = settings["Budgets"]["PackBytes"]) {
    check_packs(compilation, bytes, diagnostics);
  }
  for (const PlannedPack& pack : compilation.packs()) {
    for (const std::uint32_t index : pack.definitions) {
      const SourceDefinition* definition = &compilation.definitions().all()[index];
      check_definition_budgets(compilation, *definition, diagnostics);
    }
  }
}

bool surely_fit_budget(const PackSource& source, std::span<const PlannedPack> packs,
                       const DefinitionTable& table) {
  const Typed settings = source.project.settings();
  const std::optional<std::uint64_t> limit =
      settings.has_written("Budgets") ? parse_size(settings["Budgets"]["PackBytes"].text())
                                      : std::nullopt;
  return !limit || std::ranges::all_of(packs, [&](const PlannedPack& pack) {
    std::uint64_t size = pack_size(source, pack);
    for (const std::uint32_t index : pack.definitions) {
      size += table.bakes[index].estimated_bytes;
    }
    return size <= *limit;
  });
}

}  // namespace kiln
