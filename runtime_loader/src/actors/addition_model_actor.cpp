#include "actors/kinds.h"
#include "kiln/content/actors.h"

namespace kiln {
namespace {

class Unplayed final : public Performer {
 public:
  Result<Needs> load(Stage& /*stage*/, const ActorState& /*actor*/) override {
    return Status(ErrorCode::unsupported, "this Kiln cannot play a GameDataActorAdditionModel");
  }
  bool finished(Stage& /*stage*/, const ActorState& /*actor*/) const override { return true; }
};

}  // namespace

const ActorKind addition_model_kind =
    make_kind<Unplayed>(content::GameDataActorAdditionModel::layout_type);

}  // namespace kiln
