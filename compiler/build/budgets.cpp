#include "build/budgets.h"

#include <algorithm>
#include <unordered_set>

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
  std::uint32_t row = 0;
  std::uint64_t bytes = 0;
  std::uint64_t estimated = 0;  ///< How many of them a check did not make.
};

/// Equal blobs are stored once, so they count for the first definition that has them.
std::vector<Share> shares_of(const ProjectView& view, const PlannedPack& pack) {
  std::vector<Share> shares;
  std::unordered_set<std::uint64_t> blobs;
  std::unordered_set<std::uint64_t> estimates;
  for (const std::uint32_t row : pack.definitions) {
    const PackDefinition& definition = view.content().definitions[row];
    Share& share = shares.emplace_back(Share{row, definition.record_size});
    for (const PackBlob& blob : definition.blobs) {
      share.bytes += blobs.insert(blob.hash).second ? blob.size : 0;
    }
    const IndexedDefinition& indexed = view.rows()[row];
    if (indexed.estimated_bytes > 0 && estimates.insert(indexed.estimate_key).second) {
      share.estimated = indexed.estimated_bytes;
      share.bytes += share.estimated;
    }
  }
  return shares;
}

void check_pack(ProjectView& view, const PackSource& source, const PlannedPack& pack, Span budget,
                std::uint64_t limit, Diagnostics& diagnostics) {
  constexpr std::size_t most_named = 3;
  std::vector<Share> shares = shares_of(view, pack);
  std::uint64_t estimated = 0;
  for (const Share& share : shares) {
    estimated += share.estimated;
  }
  const std::uint64_t size = pack_size(source, pack) + estimated;
  if (size <= limit) {
    return;
  }
  const Typed rule = source.project.settings()["Packs"][pack.name];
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
        {view.id_span(share.row),
         fmt::format("{} takes {}", quote(source.content.definitions[share.row].id),
                     byte_size(share.bytes))});
  }
}

}  // namespace

void check_definition_budgets(const SourceDefinition& definition, std::span<const std::byte> record,
                              const Typed& budgets, Diagnostics& diagnostics) {
  if (budgets && !record.empty()) {
    for (const Cost& cost : costs_of(definition, record.data())) {
      check_cost(cost, budgets, diagnostics);
    }
  }
}

void check_pack_budgets(ProjectView& view, const PackSource& source,
                        std::span<const PlannedPack> packs, Diagnostics& diagnostics) {
  const Typed budget = source.project.settings()["Budgets"]["PackBytes"];
  if (!budget) {
    return;
  }
  const std::optional<std::uint64_t> limit = parse_size(budget.text());
  if (!limit) {
    diagnostics
        .report(Code::wrong_type, budget.span(), "`PackBytes` must be a size above 0, but is {}",
                quote(budget.text()))
        .help = "write a number of bytes, or one with `KiB`, `MiB`, `GiB`, `kB`, `MB` or `GB`";
  } else if (!diagnostics.has_errors()) {
    for (const PlannedPack& pack : packs) {
      check_pack(view, source, pack, budget.span(), *limit, diagnostics);
    }
  }
}

}  // namespace kiln
