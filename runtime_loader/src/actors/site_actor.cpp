// A site is an unseen place for other actors to attach to.
#include "actors/stage.h"

namespace kiln {
namespace {

class SiteActor final : public Performer {
 public:
  Result<Needs> load(Stage& /*stage*/, const ActorState& /*actor*/) override { return Needs{}; }

  Result<Needs> rebind(Stage& /*stage*/, const ActorState& /*actor*/) override { return Needs{}; }
  bool rests(const Stage& /*stage*/, const ActorState& /*actor*/) const override { return true; }

  /// It plays nothing itself, so it has finished once nothing is attached to it.
  bool finished(Stage& stage, const ActorState& actor) const override {
    return actor.life != Life::living ||
           stage.links.first_child(actor.handle.index) == Hierarchy::none;
  }
};

}  // namespace

constinit const ActorKind site_kind = make_kind<SiteActor>(content::GameDataActorSite::layout_type);

}  // namespace kiln
