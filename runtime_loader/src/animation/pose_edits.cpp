#include "animation/pose_edits.h"

#include <algorithm>

#include "math/functions.h"
#include "math/transform.h"

namespace kiln::animation {
namespace {

/// An axis of the model's space, in the space of a node's parent. A mirror reverses it, so that a
/// turn about it keeps its sense.
Vector3 axis_within_parent(const Rig& rig, ConstPose pose, std::uint32_t node, Vector3 axis) {
  Matrix parent;
  for (std::int32_t above = rig.parents()[node]; above >= 0;) {
    const auto index = static_cast<std::size_t>(above);
    parent = to_matrix(local_transform(pose, index)) * parent;
    above = rig.parents()[index];
  }
  const Vector3 within{dot(parent.x, axis), dot(parent.y, axis), dot(parent.z, axis)};
  return normalized(determinant(parent) < 0 ? -within : within, axis);
}

}  // namespace

void PoseEdits::clear() {
  links_.clear();
  targets_.clear();
  weights_.clear();
  last_chain_ = 0;
  changed_ = false;
}

bool PoseEdits::rebind(const Rig& rig) {
  changed_ = true;
  for (Link& link : links_) {
    link.node = rig.find_node(Id(link.bone));
  }
  weights_.clear();
  if (!targets_.empty() && !weights_.resize(rig.shape().morph_weight_count)) {
    return false;
  }
  for (const Target& target : targets_) {
    write_weight(rig, Id(target.name), target.weight);
  }
  return true;
}

std::uint64_t PoseEdits::add_chain(const Rig& rig, std::span<const BoneWeight> bones) {
  if (!links_.reserve(links_.size() + bones.size())) {
    return 0;
  }
  ++last_chain_;
  for (const BoneWeight& bone : bones) {
    const Id name(bone.bone);
    links_.push_reserved({last_chain_, name.hash, rig.find_node(name), bone.weight});
  }
  return last_chain_;
}

bool PoseEdits::turn_chain(std::uint64_t chain, Quaternion rotation) {
  // The short way round.
  const float side = rotation.w < 0 ? -1.0F : 1.0F;
  const Vector3 part = Vector3{rotation.x, rotation.y, rotation.z} * side;
  const double half_angle = math::arc_tangent(length(part), rotation.w * side);
  bool found = false;
  for (Link& link : links_) {
    if (link.chain == chain) {
      const math::SineCosine half = math::sine_cosine(half_angle * link.weight);
      link.axis = normalized(part);
      link.sine = static_cast<float>(half.sine);
      link.cosine = static_cast<float>(half.cosine);
      found = true;
    }
  }
  changed_ |= found;
  return found;
}

bool PoseEdits::remove_chain(std::uint64_t chain) {
  const std::size_t count = std::ranges::remove(links_, chain, &Link::chain).size();
  links_.truncate(links_.size() - count);
  changed_ |= count > 0;
  return count > 0;
}

bool PoseEdits::hold_morph(const Rig& rig, Id target, std::optional<float> weight) {
  const std::size_t others = targets_.size() - static_cast<std::size_t>(std::ranges::count(
                                                   targets_, target.hash, &Target::name));
  if (!targets_.reserve(others + 1) || !weights_.resize(rig.shape().morph_weight_count)) {
    return false;
  }
  static_cast<void>(std::ranges::remove(targets_, target.hash, &Target::name));
  targets_.truncate(others);
  if (weight) {
    targets_.push_reserved({target.hash, *weight});
  }
  write_weight(rig, target, weight);
  changed_ = true;
  return true;
}

void PoseEdits::apply(const Rig& rig, Pose pose) const {
  for (const Link& link : links_) {
    if (link.node && link.sine != 0) {
      const Vector3 part = axis_within_parent(rig, pose, *link.node, link.axis) * link.sine;
      Transform local = local_transform(pose, *link.node);
      local.rotation = Quaternion{part.x, part.y, part.z, link.cosine} * local.rotation;
      set_local_transform(pose, *link.node, local);
    }
  }
  for (std::size_t index = 0; index < weights_.size(); ++index) {
    if (weights_[index]) {
      pose[rig.shape().first_morph_row() + index / lane_count][index % lane_count] =
          *weights_[index];
    }
  }
}

void PoseEdits::write_weight(const Rig& rig, Id target, std::optional<float> weight) {
  rig.each_morph_target([&](std::string_view name, std::uint32_t index) {
    if (is_named(target, name)) {
      weights_[index] = weight;
    }
  });
}

}  // namespace kiln::animation
