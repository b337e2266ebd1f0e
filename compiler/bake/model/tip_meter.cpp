#include "bake/model/tip_meter.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "bake/model/resample.h"
#include "math/transform.h"

namespace kiln::model {
namespace {

using animation::lane_count;

/// A bone with no vertices may yet carry a sword, so its turning must count. In metres.
constexpr float least_reach = 0.1F;
/// Floats cannot place a point better than this share of its distance along the skeleton.
constexpr float float_precision = 4e-6F;

float largest(Vector3 scale) {
  return std::max({std::abs(scale.x), std::abs(scale.y), std::abs(scale.z)});
}

float stretch(const Matrix& matrix) {
  return std::max({length(matrix.x), length(matrix.y), length(matrix.z)});
}

float longest(std::span<const Vector3> vectors) {
  float squared = 0;
  for (const Vector3 vector : vectors) {
    squared = std::max(squared, dot(vector, vector));
  }
  return std::sqrt(squared);
}

NodeReach mesh_reach(const RawMesh& mesh) {
  NodeReach reach{.morphs = std::vector<float>(mesh.morph_target_names.size())};
  for (const RawPrimitive& primitive : mesh.primitives) {
    reach.radius = std::max(reach.radius, longest(primitive.positions));
    for (std::size_t target = 0; target < primitive.morph_targets.size(); ++target) {
      reach.morphs[target] =
          std::max(reach.morphs[target], longest(primitive.morph_targets[target].positions));
    }
  }
  return reach;
}

void reach_skinned_vertices(const RawMesh& mesh, const RawSkin& skin,
                            std::vector<NodeReach>& reaches) {
  for (const RawPrimitive& primitive : mesh.primitives) {
    for (std::size_t vertex = 0; vertex < primitive.joints.size(); ++vertex) {
      for (std::size_t at = 0; at < primitive.joints[vertex].size(); ++at) {
        const std::size_t joint = primitive.joints[vertex][at];
        if (primitive.weights[vertex][at] > 0 && joint < skin.joints.size()) {
          float& radius = reaches[skin.joints[joint]].radius;
          radius = std::max(radius, length(transform_point(skin.inverse_binds[joint],
                                                           primitive.positions[vertex])));
        }
      }
    }
  }
}

/// How much a node's mesh is enlarged at rest.
float mesh_scale(const RawModel& model, const RestState& rest, std::size_t node) {
  const std::optional<std::uint32_t> index = model.nodes[node].skin;
  if (!index || model.skins[*index].joints.empty()) {
    return stretch(rest.matrices[node]);
  }
  const RawSkin& skin = model.skins[*index];
  return stretch(rest.matrices[skin.joints[0]] * skin.inverse_binds[0]);
}

}  // namespace

std::vector<NodeReach> measure_reaches(const RawModel& model, const RestState& rest,
                                       content::GameDataModel definition) {
  std::vector<NodeReach> meshes(model.meshes.size());
  std::ranges::transform(model.meshes, meshes.begin(), mesh_reach);
  std::vector<NodeReach> reaches(model.nodes.size());
  std::set<std::pair<std::uint32_t, std::uint32_t>> skinned;
  for (std::size_t index = 0; index < model.nodes.size(); ++index) {
    const RawNode& node = model.nodes[index];
    NodeReach& reach = reaches[index];
    const float scale = stretch(rest.matrices[index]);
    reach.radius = std::max(reach.radius, scale > 1e-6F ? least_reach / scale : least_reach);
    for (const Entry<content::ModelSocket> socket : definition.sockets()) {
      if (socket.value.bone() == node.name) {
        reach.radius = std::max(reach.radius, length(socket.value.offset()));
      }
    }
    if (!node.mesh) {
      continue;
    }
    for (const float morph : meshes[*node.mesh].morphs) {
      reach.morphs.push_back(std::max(least_reach, morph * mesh_scale(model, rest, index)));
    }
    if (!node.skin) {
      reach.radius = std::max(reach.radius, meshes[*node.mesh].radius);
    } else if (skinned.emplace(*node.mesh, *node.skin).second) {
      reach_skinned_vertices(model.meshes[*node.mesh], model.skins[*node.skin], reaches);
    }
  }
  return reaches;
}

std::size_t first_row(Property property) {
  static constexpr std::array rows{animation::position_row, animation::rotation_row,
                                   animation::scale_row};
  return rows[static_cast<std::size_t>(property)];
}

TipMeter::TipMeter(const RawModel& model, std::span<const NodeReach> reaches, float tolerance,
                   std::span<const RawChannel* const> moving,
                   std::span<const RawChannel* const> still)
    : reaches_(reaches), tolerance_(tolerance) {
  std::vector<bool> keyed(model.nodes.size());
  for (const auto channels : {moving, still}) {
    for (const RawChannel* channel : channels) {
      keyed[channel->node] = true;
    }
  }
  pick_joints(model, keyed);
  for (const RawChannel* channel : still) {
    std::vector<Slot> slots;
    append_slots(*channel, slots);
    set_pose(slots, first_value(*channel));
    widen_bounds(*channel);
  }
  for (const RawChannel* channel : moving) {
    append_slots(*channel, slots_);
    widen_bounds(*channel);
  }
  accumulate_bounds();
}

void TipMeter::pick_joints(const RawModel& model, const std::vector<bool>& keyed) {
  std::vector<bool> picked = keyed;
  std::vector<float> radii(keyed.size());
  for (std::size_t index = keyed.size(); index-- > 0;) {
    const RawNode& node = model.nodes[index];
    radii[index] = std::max(radii[index], reaches_[index].radius);
    if (node.parent >= 0 && picked[index]) {
      picked[node.parent] = true;
    } else if (node.parent >= 0) {
      radii[node.parent] = std::max(
          radii[node.parent], length(node.rest.position) + largest(node.rest.scale) * radii[index]);
    }
  }
  const auto count = static_cast<std::size_t>(std::count(picked.begin(), picked.end(), true));
  pose_.resize(animation::PoseShape{count}.row_count());
  first_.resize(count);
  second_.resize(count);
  joint_of_node_.assign(keyed.size(), -1);
  for (std::size_t index = 0; index < keyed.size(); ++index) {
    if (const RawNode& node = model.nodes[index]; picked[index]) {
      joint_of_node_[index] = static_cast<std::int32_t>(joints_.size());
      animation::set_local_transform(pose_, joints_.size(), node.rest);
      parents_.push_back(node.parent < 0 ? -1 : joint_of_node_[node.parent]);
      joints_.push_back({.offset = length(node.rest.position),
                         .scale = largest(node.rest.scale),
                         .radius = radii[index],
                         .lever = radii[index]});
    }
  }
}

/// A spline may overshoot its keys. That is harmless, since the bounds only share out the bits.
void TipMeter::widen_bounds(const RawChannel& channel) {
  if (channel.property != Property::position && channel.property != Property::scale) {
    return;
  }
  Joint& joint = joints_[joint_of_node_[channel.node]];
  for (std::size_t key = 0; key < channel.times.size(); ++key) {
    const float* numbers = key_value(channel, key);
    const Vector3 value{numbers[0], numbers[1], numbers[2]};
    if (channel.property == Property::position) {
      joint.offset = std::max(joint.offset, length(value));
    } else {
      joint.scale = std::max(joint.scale, largest(value));
    }
  }
}

void TipMeter::accumulate_bounds() {
  std::vector<float> distances(joints_.size());
  for (std::size_t index = 0; index < joints_.size(); ++index) {
    Joint& joint = joints_[index];
    if (const std::int32_t parent = parents_[index]; parent >= 0) {
      joint.outer_scale = joints_[parent].outer_scale * joints_[parent].scale;
      distances[index] = distances[parent];
    }
    distances[index] += joint.outer_scale * joint.offset;
    const float farthest = distances[index] + joint.outer_scale * joint.scale * joint.radius;
    joint.tolerance = std::max(tolerance_, farthest * float_precision);
  }
  for (std::size_t index = joints_.size(); index-- > 0;) {
    if (const Joint& joint = joints_[index]; parents_[index] >= 0) {
      float& lever = joints_[parents_[index]].lever;
      lever = std::max(lever, joint.offset + joint.scale * joint.lever);
    }
  }
}

void TipMeter::append_slots(const RawChannel& channel, std::vector<Slot>& slots) const {
  const auto joint = static_cast<std::size_t>(joint_of_node_[channel.node]);
  for (std::size_t part = 0; part < channel.width(); ++part) {
    if (channel.property == Property::morph_weights) {
      slots.push_back({.row = channel.node, .morph_reach = reaches_[channel.node].morphs[part]});
      continue;
    }
    const std::size_t row =
        joint / lane_count * animation::rows_per_block + first_row(channel.property) + part;
    slots.push_back(
        {static_cast<std::uint32_t>(row), static_cast<std::uint32_t>(joint % lane_count)});
  }
}

void TipMeter::set_pose(std::span<const Slot> slots, std::span<const float> values) {
  for (std::size_t at = 0; at < slots.size(); ++at) {
    if (slots[at].morph_reach == 0) {
      pose_[slots[at].row][slots[at].lane] = values[at];
    }
  }
}

void TipMeter::place(std::span<const float> values, std::vector<Matrix>& matrices) {
  set_pose(slots_, values);
  animation::normalize_rotations({joints_.size()}, pose_);
  animation::model_matrices(parents_, pose_, matrices);
}

/// All the targets of one node may move the same vertex.
float TipMeter::morph_error(std::span<const float> first, std::span<const float> second) const {
  float worst = 0;
  float sum = 0;
  std::uint32_t node = 0;
  for (std::size_t at = 0; at < slots_.size(); ++at) {
    if (const Slot& slot = slots_[at]; slot.morph_reach != 0) {
      const float gap = std::abs(first[at] - second[at]) - std::abs(first[at]) * float_precision;
      sum = (slot.row == node ? sum : 0) + std::max(gap, 0.0F) * slot.morph_reach;
      node = slot.row;
      worst = std::max(worst, sum);
    }
  }
  return worst / tolerance_;
}

float TipMeter::error(std::span<const float> first, std::span<const float> second) {
  place(first, first_);
  place(second, second_);
  float worst = 0;
  for (std::size_t index = 0; index < joints_.size(); ++index) {
    const Matrix& a = first_[index];
    const Matrix& b = second_[index];
    const Vector3 x = a.x - b.x;
    const Vector3 y = a.y - b.y;
    const Vector3 z = a.z - b.z;
    // No point within the radius moves further than this.
    const float distance = length(a.origin - b.origin) +
                           joints_[index].radius * std::sqrt(dot(x, x) + dot(y, y) + dot(z, z));
    worst = std::max(worst, distance / joints_[index].tolerance);
  }
  return worst + morph_error(first, second);
}

float TipMeter::leeway(const RawChannel& channel, std::size_t part) const {
  const Joint& joint = joints_[joint_of_node_[channel.node]];
  float metres = joint.outer_scale;
  if (channel.property == Property::rotation) {
    metres *= 2 * joint.scale * joint.lever;  // A quaternion holds half of the angle.
  } else if (channel.property == Property::scale) {
    metres *= joint.lever;
  } else if (channel.property == Property::morph_weights) {
    metres = reaches_[channel.node].morphs[part];
  }
  return tolerance_ / std::max(1e-6F, metres);
}

}  // namespace kiln::model
