#include "actors/kinds.h"
#include "kiln/content/text.h"

namespace kiln {
namespace {

class Unplayed final : public Performer {
 public:
  Result<Needs> load(Stage& /*stage*/, const ActorState& /*actor*/) override {
    return Status(ErrorCode::unsupported, "this Kiln cannot play a GameDataActorText");
  }
  bool finished(Stage& /*stage*/, const ActorState& /*actor*/) const override { return true; }
};

}  // namespace

const ActorKind text_kind = make_kind<Unplayed>(content::GameDataActorText::layout_type);

}  // namespace kiln
