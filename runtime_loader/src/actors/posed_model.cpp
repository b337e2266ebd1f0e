#include "actors/posed_model.h"

#include <algorithm>

#include "math/transform.h"

namespace kiln {

bool PosedModel::load(content::BakedModel model) {
  rig_ = animation::Rig(model);
  const bool fits = make_room();
  if (!fits) {
    rig_ = {};
    make_room();
  }
  std::ranges::copy(rig_.rest_matrices(), nodes_.begin());
  std::ranges::copy(rig_.model().rest_morph_weights().span(), morph_weights_.begin());
  joints_outdated_ = true;
  return fits;
}

void PosedModel::show(animation::ConstPose pose) {
  animation::model_matrices(rig_.parents(), pose, nodes_);
  animation::read_morph_weights(rig_.shape(), pose, morph_weights_);
  joints_outdated_ = true;
}

void PosedModel::follow(const PosedModel& host, const animation::SkeletonMatch& match) {
  match.copy_nodes(host.nodes_, nodes_);
  match.copy_morph_weights(host.morph_weights_, morph_weights_);
  joints_outdated_ = true;
}

std::span<const Matrix> PosedModel::joints() {
  if (std::exchange(joints_outdated_, false)) {
    for (std::uint32_t skin = 0; skin < skin_starts_.size(); ++skin) {
      rig_.skinning_matrices(skin, nodes_, joints_of(skin));
    }
  }
  return joints_;
}

void PosedModel::draw(const MeshDraw& whole, Array<MeshDraw>& meshes) {
  joints();
  const content::BakedModel model = rig_.model();
  for (const content::ModelPart part : model.parts()) {
    MeshDraw& draw = meshes.push_reserved(whole);
    draw.baked = model;
    draw.mesh = part.mesh();
    if (part.skin() >= 0) {
      draw.joints = joints_of(static_cast<std::uint32_t>(part.skin()));
    } else {
      draw.transform = whole.transform * nodes_[part.node()];
    }
    if (const std::size_t count = model.meshes()[part.mesh()].morph_targets().size(); count > 0) {
      draw.morph_weights = {morph_weights_.data() + part.first_morph_weight(), count};
    }
  }
}

bool PosedModel::make_room() {
  if (!skin_starts_.resize(rig_.model().skins().size())) {
    return false;
  }
  std::size_t joint_count = 0;
  for (std::uint32_t skin = 0; skin < skin_starts_.size(); ++skin) {
    skin_starts_[skin] = joint_count;
    joint_count += rig_.joint_count(skin);
  }
  return nodes_.resize(rig_.shape().node_count) && joints_.resize(joint_count) &&
         morph_weights_.resize(rig_.shape().morph_weight_count);
}

std::span<Matrix> PosedModel::joints_of(std::uint32_t skin) {
  return {joints_.data() + skin_starts_[skin], rig_.joint_count(skin)};
}

}  // namespace kiln
