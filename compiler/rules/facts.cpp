#include "rules/facts.h"

#include <algorithm>

#include "rules/placements.h"

namespace kiln {

Facts::Facts(const Definitions& definitions, const Files& files,
             std::vector<std::span<const std::byte>> records)
    : definitions_(&definitions), files_(&files), records_(std::move(records)) {
  for (const SourceDefinition& definition : definitions.all()) {
    if (!records_[definition.index].empty()) {
      sound_.push_back(&definition);
    }
  }
  placements_ = find_placements(*this);
}

const SourceDefinition* Facts::target(const Typed& link) const {
  const SourceDefinition* found = link ? definitions_->find(link.text()) : nullptr;
  const bool fits =
      found != nullptr && !records_[found->index].empty() && found->type->is_a(*link.type().named);
  return fits ? found : nullptr;
}

void relate(Diagnostic& diagnostic, Span span, std::string message) {
  constexpr std::size_t plenty = 5;
  if (diagnostic.related.size() < plenty &&
      std::ranges::count(diagnostic.related, span, &Related::span) == 0) {
    diagnostic.related.push_back({span, std::move(message)});
  }
}

void relate(Diagnostic& diagnostic, const Placement& placement) {
  const std::string model = placement.model == nullptr
                                ? "which has no model"
                                : "whose model is " + quote(placement.model->id);
  relate(diagnostic, placement.link,
         fmt::format("{} is put on {} here, {}", quote(placement.guest->id),
                     quote(placement.owner->id), model));
}

}  // namespace kiln
