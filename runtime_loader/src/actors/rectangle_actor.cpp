#include "actors/kinds.h"
#include "kiln/content/indicators.h"

namespace kiln {
namespace {

class Unplayed final : public Performer {
 public:
  Result<Needs> load(Stage& /*stage*/, const ActorState& /*actor*/) override {
    return Status(ErrorCode::unsupported,
                  "this Kiln cannot play a GameDataActorSegmentedRectangle");
  }
  bool finished(Stage& /*stage*/, const ActorState& /*actor*/) const override { return true; }
};

}  // namespace

const ActorKind rectangle_kind =
    make_kind<Unplayed>(content::GameDataActorSegmentedRectangle::layout_type);

}  // namespace kiln
