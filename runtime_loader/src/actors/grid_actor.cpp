#include "actors/kinds.h"
#include "kiln/content/indicators.h"

namespace kiln {
namespace {

class Unplayed final : public Performer {
 public:
  Result<Needs> load(Stage& /*stage*/, const ActorState& /*actor*/) override {
    return Status(ErrorCode::unsupported, "this Kiln cannot play a GameDataActorGrid");
  }
  bool finished(Stage& /*stage*/, const ActorState& /*actor*/) const override { return true; }
};

}  // namespace

const ActorKind grid_kind = make_kind<Unplayed>(content::GameDataActorGrid::layout_type);

}  // namespace kiln
