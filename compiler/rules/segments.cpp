#include "rules/segments.h"

#include "rules/rules.h"

namespace kiln {

std::vector<Typed> segment_links(const SourceDefinition& actor) {
  const Typed fields = actor.typed();
  if (actor.is_a("GameDataActorSegmentedRectangle")) {
    return {fields["Launch"]["Actor"], fields["Center"]["Actor"], fields["Impact"]["Actor"]};
  }
  if (actor.is_a("GameDataActorSegmentedSector")) {
    return {fields["RadiusActor"]};
  }
  return {};
}

void check_segments(const Facts& facts, Diagnostics& diagnostics) {
  for (const SourceDefinition* actor : facts.sound()) {
    for (const Typed& link : segment_links(*actor)) {
      const SourceDefinition* part = facts.target(link);
      if (part != nullptr && part->is_a("GameDataActorSegmented")) {
        relate(diagnostics.report(Code::wrong_link_type, link.span(),
                                  "{} is segmented, so it cannot be a part of another",
                                  quote(part->id)),
               part->key->span, "defined here");
      }
    }
  }
}

}  // namespace kiln
