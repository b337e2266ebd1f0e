// What model actors and addition models share: a posed model, its sockets and its draws.
#pragma once

#include "actors/model_look.h"
#include "actors/performer.h"
#include "actors/posed_model.h"

namespace kiln {

class ModelPerformer : public Performer {
 public:
  explicit ModelPerformer(Allocator& allocator) : posed_(allocator) {}

  /// Null for an actor of a kind that has no model.
  static const ModelPerformer* of(const ActorState& actor);

  bool has_sockets() const override { return model_.type != nullptr; }
  std::optional<animation::Socket> find_socket(std::string_view name) const override;
  Matrix socket_matrix(const animation::Socket& socket) const override;
  bool pose_shapes(Effects effects, Effect effect) override;
  std::uint64_t hash(std::uint64_t seed) const override;

  /// The `GameDataModel`; no id if the actor names none.
  Id model_id() const { return model_.id; }
  const PosedModel& posed() const { return posed_; }
  /// What the model is scaled by within its actor.
  float layer_scale() const { return layer_scale_; }
  /// What it was last drawn with. A host is drawn before all that is attached to it.
  const ModelLook& look() const { return look_; }
  /// Whether the model that it is attached to draws nothing.
  virtual bool culls_host() const { return false; }

 protected:
  /// Becomes `model`, which may be empty, at rest. False when memory is refused.
  [[nodiscard]] bool take_model(const Definition& model);
  /// Without a model, it is a view of nothing, whose fields read as their defaults.
  content::GameDataModel asset() const { return content::GameDataModel(model_.bytes); }
  PosedModel& edit_pose() { return posed_; }
  void set_layer_scale(float scale) { layer_scale_ = scale; }
  /// Draws the model with `inherited`, and with what its own modifiers add to that.
  void draw_model(const Stage& stage, const ActorState& actor, const ModelLook& inherited,
                  DrawLists& lists);

 private:
  Definition model_;
  PosedModel posed_;
  float layer_scale_ = 1;
  ModelLook look_;
};

}  // namespace kiln
