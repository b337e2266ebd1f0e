#include "rules/placements.h"

#include <optional>
#include <set>

namespace kiln {
namespace {

/// An owner's own model, or else that of its first model actor that is on no socket. Null if it
/// has neither, and nothing if an error hides the answer.
std::optional<const SourceDefinition*> model_of(const SourceDefinition& owner, const Facts& facts) {
  if (owner.is_a("GameDataModel")) {
    return &owner;
  }
  const Typed fields = owner.typed();
  if (const Typed link = owner.is_a("GameDataActorScope") ? Typed() : fields["Model"]) {
    const SourceDefinition* model = facts.target(link);
    return model != nullptr ? std::optional(model) : std::nullopt;
  }
  if (owner.is_a("GameDataActorModel")) {
    return nullptr;
  }
  for (const Typed& link : fields["ActorArray"].items()) {
    const SourceDefinition* actor = facts.target(link);
    if (actor == nullptr) {
      return std::nullopt;
    }
    if (actor->is_a("GameDataActorModel") && actor->typed()["Model"] &&
        actor->typed()["Socket"].text().empty()) {
      return model_of(*actor, facts);
    }
  }
  return nullptr;
}

class PlacementFinder {
 public:
  explicit PlacementFinder(const Facts& facts) : facts_(&facts) {}

  void search(const SourceDefinition& owner) {
    const bool lists_actors = owner.is_a("GameDataUnit") || owner.is_a("GameDataActorScope");
    if (!lists_actors && !owner.is_a("GameDataActorModel") && !owner.is_a("GameDataModel")) {
      return;
    }
    const std::optional<const SourceDefinition*> model = model_of(owner, *facts_);
    if (!model) {
      return;
    }
    for (const LinkUse& link : owner.links) {
      const std::string_view field = link.member->name;
      const bool at_impact = lists_actors && field == "ImpactActors";
      const Typed typed(link.value, link.member->type.leaf());
      const Placement place{.owner = &owner, .model = *model, .at_impact = at_impact};
      if (at_impact || (lists_actors && field == "ActorArray")) {
        add(typed, place);
      } else if (*model != nullptr && !link.switched_off) {
        add_animation(typed, place);
      }
    }
  }

  std::vector<Placement> take() { return std::move(found_); }

 private:
  void add(const Typed& link, Placement place) {
    place.guest = facts_->target(link);
    place.link = link.span();
    if (place.guest != nullptr) {
      found_.push_back(place);
    }
  }

  /// A game's type that extends an owner may link to the animations that it plays.
  void add_animation(const Typed& link, const Placement& place) {
    const SourceDefinition* animation = facts_->target(link);
    if (animation == nullptr ||
        (!animation->is_a("GameDataAnimationSequence") &&
         !animation->is_a("GameDataAnimationBracket")) ||
        !animated_.emplace(animation->index, place.model->index).second) {
      return;
    }
    add(link, place);
    for (const Typed& item : animation->typed()["SequenceActors"].items()) {
      add(item["Actor"], place);
    }
  }

  const Facts* facts_;
  std::vector<Placement> found_;
  std::set<std::pair<std::uint32_t, std::uint32_t>> animated_;  ///< Animation and model.
};

}  // namespace

std::vector<Placement> find_placements(const Facts& facts) {
  PlacementFinder finder(facts);
  for (const SourceDefinition* definition : facts.sound()) {
    finder.search(*definition);
  }
  return finder.take();
}

}  // namespace kiln
