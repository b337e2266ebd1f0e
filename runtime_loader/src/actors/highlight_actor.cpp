#include "actors/kinds.h"
#include "kiln/content/modifiers.h"

namespace kiln {
namespace {

class Unplayed final : public Performer {
 public:
  Result<Needs> load(Stage& /*stage*/, const ActorState& /*actor*/) override {
    return Status(ErrorCode::unsupported, "this Kiln cannot play a GameDataActorHighlight");
  }
  bool finished(Stage& /*stage*/, const ActorState& /*actor*/) const override { return true; }
};

}  // namespace

const ActorKind highlight_kind = make_kind<Unplayed>(content::GameDataActorHighlight::layout_type);

}  // namespace kiln
