#include "actors/model_performer.h"

#include "actors/stage.h"
#include "math/transform.h"

namespace kiln {

const ModelPerformer* ModelPerformer::of(const ActorState& actor) {
  const bool is_one = actor.kind == &model_kind || actor.kind == &addition_model_kind;
  return is_one ? static_cast<const ModelPerformer*>(actor.performer) : nullptr;
}

std::optional<animation::Socket> ModelPerformer::find_socket(std::string_view name) const {
  return posed_.rig().find_socket(name);
}

Matrix ModelPerformer::socket_matrix(const animation::Socket& socket) const {
  Matrix matrix = animation::socket_matrix(socket, posed_.nodes());
  matrix.origin = matrix.origin * layer_scale_;
  return matrix;
}

bool ModelPerformer::pose_shapes(Effects effects, Effect effect) {
  return effects.has_skinned_shape(effect, model_.id) &&
         effects.set_shape_pose(effect, model_.id, posed_.joints(), posed_.nodes());
}

std::uint64_t ModelPerformer::hash(std::uint64_t seed) const {
  seed = hash_bytes(std::as_bytes(posed_.nodes()), seed);
  return hash_bytes(std::as_bytes(posed_.morph_weights()), seed);
}

bool ModelPerformer::take_model(const Definition& model) {
  model_ = model;
  layer_scale_ = asset().asset_layer_scale();
  look_ = {};
  return posed_.load(asset().baked().value_or(content::BakedModel()));
}

void ModelPerformer::draw_model(const Stage& stage, const ActorState& actor,
                                const ModelLook& inherited, DrawLists& lists) {
  look_ = inherited;
  bool is_culled = false;
  for (std::uint32_t node = stage.links.first_child(actor.handle.index); node != Hierarchy::none;
       node = stage.links.next_sibling(node)) {
    const ActorState& guest = stage.actors.at(node);
    if (const LookModifier* modifier = LookModifier::of(guest)) {
      modifier->modify(look_);
    } else if (const ModelPerformer* addition = of(guest)) {
      is_culled |= addition->culls_host();
    }
  }
  if (is_culled) {
    return;
  }
  Transform transform = actor.place.transform;
  transform.scale = transform.scale * layer_scale_;
  MeshDraw whole{.actor = actor.handle, .model = model_.id, .transform = to_matrix(transform)};
  look_.apply(whole);
  posed_.draw(whole, lists.meshes);
}

}  // namespace kiln
