#include "actors/kinds.h"
#include "kiln/content/modifiers.h"

namespace kiln {
namespace {

class Unplayed final : public Performer {
 public:
  Result<Needs> load(Stage& /*stage*/, const ActorState& /*actor*/) override {
    return Status(ErrorCode::unsupported, "this Kiln cannot play a GameDataActorAction");
  }
  bool finished(Stage& /*stage*/, const ActorState& /*actor*/) const override { return true; }
};

}  // namespace

const ActorKind action_kind = make_kind<Unplayed>(content::GameDataActorAction::layout_type);

}  // namespace kiln
