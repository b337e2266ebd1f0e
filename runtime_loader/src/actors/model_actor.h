// A model actor poses its model by what its animator plays and what the game edits.
// It also serves as a unit's body, whose definition is the model's own.
#pragma once

#include "actors/model_performer.h"
#include "animation/animator.h"
#include "animation/pose_edits.h"

namespace kiln {

class ModelActor final : public ModelPerformer {
 public:
  explicit ModelActor(Allocator& allocator)
      : ModelPerformer(allocator), edits_(allocator), animator_(allocator) {}

  /// Null for no actor, or one of another kind.
  static ModelActor* of(const ActorState* actor);

  Result<Needs> load(Stage& stage, const ActorState& actor) override;
  Result<Needs> rebind(Stage& stage, const ActorState& actor) override;
  bool step(Stage& stage, const ActorState& actor) override;
  bool rests(const Stage& stage, const ActorState& actor) const override;
  void kill(Stage& stage, const ActorState& actor) override;
  bool finished(Stage& stage, const ActorState& actor) const override;
  Status set_speed(Stage& stage, const ActorState& actor, float speed) override;
  void draw(const Stage& stage, const ActorState& actor, DrawLists& lists) override;
  void prefetch(Pass pass) const override;
  std::uint64_t hash(std::uint64_t seed) const override;

  animation::Animator& animator() { return animator_; }
  animation::PoseEdits& edits() { return edits_; }
  bool is_killed() const { return killed_; }
  /// How much of the model's time passes in a step.
  double step_seconds() const;
  /// Makes room in each frame for `count` events more than the sequences that play now have.
  [[nodiscard]] bool make_room_for_events(Stage& stage, ActorState& actor, std::size_t count);

 private:
  bool take_definition(Stage& stage, const ActorState& actor);
  std::size_t count_sequence_events() const;
  Needs needs() const;
  bool update_pose(Stage& stage);

  float speed_ = 1;
  bool killed_ = false;
  std::size_t sequence_event_room_ = 0;
  animation::PoseEdits edits_;
  animation::Animator animator_;
};

}  // namespace kiln
