// An addition model has no clips and no place of its own: it takes its host's pose, bone by bone.
#include "actors/model_performer.h"
#include "actors/stage.h"
#include "memory/failure.h"

namespace kiln {
namespace {

using AdditionModelFields = content::GameDataActorAdditionModel;

const ActorState& parent_of(const Stage& stage, const ActorState& actor) {
  return *stage.actors.find(stage.actors.handle_at(stage.links.parent(actor.handle.index)));
}

class AdditionModelActor final : public ModelPerformer {
 public:
  explicit AdditionModelActor(Allocator& allocator)
      : ModelPerformer(allocator), match_(allocator) {}

  Result<Needs> load(Stage& stage, const ActorState& actor) override {
    had_host_ = false;
    return take_definition(stage, actor);
  }

  Status start(Stage& stage, const ActorState& actor) override {
    const ModelPerformer* host = of(parent_of(stage, actor));
    if (host == nullptr) {
      return {};
    }
    if (!match_.match(posed().rig(), host->posed().rig())) {
      return out_of_memory();
    }
    had_host_ = true;
    set_layer_scale(host->layer_scale());
    edit_pose().follow(host->posed(), match_);
    return {};
  }

  Result<Needs> rebind(Stage& stage, const ActorState& actor) override {
    const Result<Needs> needs = take_definition(stage, actor);
    const Status status = needs ? start(stage, actor) : needs.status();
    return status ? needs : status;
  }

  bool step(Stage& stage, const ActorState& actor) override {
    const ActorState& parent = parent_of(stage, actor);
    const ModelPerformer* host = of(parent);
    if (host == nullptr || !had_host_ || !parent.posed) {
      return false;
    }
    edit_pose().follow(host->posed(), match_);
    return true;
  }

  bool rests(const Stage& /*stage*/, const ActorState& /*actor*/) const override { return true; }

  /// Killed along with its host, it is worn to the end of the host's death.
  bool finished(Stage& stage, const ActorState& actor) const override {
    const ActorState& parent = parent_of(stage, actor);
    return of(parent) == nullptr || parent.life == Life::leaving ||
           (actor.life != Life::living && parent.life == Life::living);
  }

  void draw(const Stage& stage, const ActorState& actor, DrawLists& lists) override {
    if (const ModelPerformer* host = of(parent_of(stage, actor))) {
      draw_model(stage, actor, host->look(), lists);
    } else if (!had_host_) {
      draw_model(stage, actor, {}, lists);
    }
  }

  bool culls_host() const override { return culls_host_; }

 private:
  Result<Needs> take_definition(Stage& stage, const ActorState& actor) {
    const AdditionModelFields fields(actor.definition.bytes);
    culls_host_ = fields.cull_host_mesh() && fields.model();
    if (!take_model(fields.model() ? stage.catalog.find(*fields.model()) : Definition{})) {
      return out_of_memory();
    }
    return Needs{.room = {.meshes = posed().rig().model().parts().size()}};
  }

  animation::SkeletonMatch match_;
  bool culls_host_ = false;
  bool had_host_ = false;  ///< If it never had, it stands at rest by itself.
};

}  // namespace

constinit const ActorKind addition_model_kind =
    make_dressing_kind<AdditionModelActor>(AdditionModelFields::layout_type);

}  // namespace kiln
