#include "rules/facts.h"

#include "rules/placements.h"

namespace kiln {
namespace {

/// Its first base, but for `GameData`.
const NamedType& family_of(const NamedType& type) {
  return type.base != nullptr && !type.base->is_any ? family_of(*type.base) : type;
}

}  // namespace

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

bool rules_look_through(const NamedType& owner, const NamedType& wanted) {
  const NamedType& owner_family = family_of(owner);
  const NamedType& family = family_of(wanted);
  if (wanted.is_any) {
    return true;
  }
  if (owner_family.is_builtin("GameDataPackedEntity")) {
    return &family == &owner_family;
  }
  return owner_family.file->builtin && family.file->builtin && family.name != "GameDataUnit" &&
         family.name != "GameDataMaterial" && family.name != "GameDataTexture";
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
