#include "actors/model_actor.h"

#include "actors/stage.h"
#include "memory/failure.h"

namespace kiln {
namespace {

static_assert(animation::moment_tolerance == time_tolerance);

class Reporter final : public animation::Listener {
 public:
  Reporter(Stage& stage, const ActorState& actor) : stage_(&stage), actor_(&actor) {}

  void hear(Event::Kind kind, std::string_view name, float duration) override {
    stage_->report(kind, *actor_, name, duration);
  }

 private:
  Stage* stage_;
  const ActorState* actor_;
};

}  // namespace

constinit const ActorKind model_kind =
    make_kind<ModelActor>(content::GameDataActorModel::layout_type);

ModelActor* ModelActor::of(const ActorState* actor) {
  const bool is_one = actor != nullptr && actor->kind == &model_kind;
  return is_one ? static_cast<ModelActor*>(actor->performer) : nullptr;
}

Result<Needs> ModelActor::load(Stage& stage, const ActorState& actor) {
  speed_ = 1;
  killed_ = false;
  sequence_event_room_ = 0;
  edits_.clear();
  if (!take_definition(stage, actor) || !animator_.begin(asset(), actor.transient, actor.resumed)) {
    return out_of_memory();
  }
  update_pose(stage);
  return needs();
}

Result<Needs> ModelActor::rebind(Stage& stage, const ActorState& actor) {
  if (!take_definition(stage, actor) ||
      !animator_.rebind(asset(), actor.transient, stage.catalog) || !edits_.rebind(posed().rig())) {
    return out_of_memory();
  }
  sequence_event_room_ = count_sequence_events();
  update_pose(stage);
  return needs();
}

bool ModelActor::step(Stage& stage, const ActorState& actor) {
  Reporter reporter(stage, actor);
  animator_.advance(step_seconds(), reporter);
  return update_pose(stage);
}

bool ModelActor::rests(const Stage& /*stage*/, const ActorState& /*actor*/) const {
  return animator_.is_still() && !edits_.has_changed();
}

void ModelActor::kill(Stage& /*stage*/, const ActorState& /*actor*/) {
  killed_ = true;
  animator_.die();
}

bool ModelActor::finished(Stage& /*stage*/, const ActorState& /*actor*/) const {
  return animator_.is_dead();
}

Status ModelActor::set_speed(Stage& /*stage*/, const ActorState& /*actor*/, float speed) {
  speed_ = speed;
  return {};
}

void ModelActor::draw(const Stage& stage, const ActorState& actor, DrawLists& lists) {
  draw_model(stage, actor, {}, lists);
}

void ModelActor::prefetch(Pass pass) const {
  if (pass == Pass::step) {
    animator_.prefetch();
    posed().prefetch_nodes();
  } else if (pass == Pass::draw) {
    posed().prefetch_joints();
  } else {
    animator_.prefetch_stillness();
  }
}

std::uint64_t ModelActor::hash(std::uint64_t seed) const {
  for (const animation::Track& track : animator_.tracks()) {
    seed = hash_values(seed, track.time(), track.state(), track.speed, track.paused);
  }
  return ModelPerformer::hash(hash_values(seed, speed_));
}

double ModelActor::step_seconds() const {
  // A death that stood still would never end.
  return (killed_ && speed_ == 0 ? 1 : speed_) * Clock::step_seconds;
}

bool ModelActor::make_room_for_events(Stage& stage, ActorState& actor, std::size_t count) {
  const std::size_t wanted = count_sequence_events() + count;
  if (wanted > sequence_event_room_) {
    OutputRoom room = actor.room;
    room.events += wanted - sequence_event_room_;
    if (!stage.change_room(actor, room)) {
      return false;
    }
    sequence_event_room_ = wanted;
  }
  return true;
}

bool ModelActor::take_definition(Stage& stage, const ActorState& actor) {
  Definition model = actor.definition;
  if (const auto fields = actor.definition.as<content::GameDataActorModel>()) {
    model = fields->model() ? stage.catalog.find(*fields->model()) : Definition{};
  }
  Array<animation::Row>& scratch = stage.animation_cues.scratch;
  return take_model(model) &&
         scratch.resize(std::max(scratch.size(), 2 * posed().rig().shape().row_count()));
}

std::size_t ModelActor::count_sequence_events() const {
  std::size_t count = 0;
  for (const animation::Track& track : animator_.tracks()) {
    if (track.is_playing() && track.score.sequence) {
      count += track.score.sequence->sequence_events().size();
    }
  }
  return count;
}

Needs ModelActor::needs() const {
  const std::size_t events = std::size_t{asset().events().size()} * Clock::max_steps_per_frame;
  return {.extent = {asset().radius(), asset().volume()},
          .room = {.meshes = posed().rig().model().parts().size(),
                   .events = events + sequence_event_room_}};
}

/// Returns whether the pose has changed. A model that holds still costs no more than this test.
bool ModelActor::update_pose(Stage& stage) {
  const bool is_edited = edits_.take_change();
  if (!animator_.take_change() && !is_edited) {
    return false;
  }
  const animation::Rig& rig = posed().rig();
  const std::size_t rows = rig.shape().row_count();
  const animation::Pose pose(stage.animation_cues.scratch.data(), rows);
  animator_.mix(stage.catalog, pose, {pose.data() + rows, rows});
  edits_.apply(rig, pose);
  edit_pose().show(pose);
  return true;
}

}  // namespace kiln
