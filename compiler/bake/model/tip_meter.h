// Measures how far apart two poses of a clip are, in metres at the skeleton's tips. An error in a
// hip's rotation grows along the leg, so no bound on a node's own numbers could stand for this.
#pragma once

#include <span>
#include <vector>

#include "animation/pose.h"
#include "bake/model/builder.h"

namespace kiln::model {

/// How far from its origin a node moves things.
struct NodeReach {
  /// In its own space: to its vertices and sockets, and 10 cm at least.
  float radius = 0;
  /// For each morph target, the metres that a weight of one moves a vertex, and 10 cm at least.
  std::vector<float> morphs;
};

/// The reach of each node.
std::vector<NodeReach> measure_reaches(const RawModel& model, const RestState& rest,
                                       content::GameDataModel definition);

/// The row of a block at which a property other than morph weights begins.
std::size_t first_row(Property property);

class TipMeter {
 public:
  /// Frames hold the numbers of `moving`, one channel after another. `still` holds one value.
  TipMeter(const RawModel& model, std::span<const NodeReach> reaches, float tolerance,
           std::span<const RawChannel* const> moving, std::span<const RawChannel* const> still);

  /// The farthest that anything lies apart in two frames, as a share of the tolerance.
  float error(std::span<const float> first, std::span<const float> second);
  /// The change in one of a channel's numbers that could alone take up the whole tolerance.
  float leeway(const RawChannel& channel, std::size_t part) const;
  /// How many nodes it works through for each frame.
  std::size_t joint_count() const { return joints_.size(); }

 private:
  /// A node that the clip sets, or that lies above one. What lies below counts as its radius.
  struct Joint {
    float offset = 0;       ///< The longest that its position gets.
    float scale = 0;        ///< The largest that its scale gets.
    float outer_scale = 1;  ///< The product of those above it.
    float radius = 0;
    float lever = 0;  ///< Its radius, were all joints below it stretched out.
    float tolerance = 0;
  };
  /// Where a number of a frame goes.
  struct Slot {
    std::uint32_t row = 0;
    std::uint32_t lane = 0;
    float morph_reach = 0;  ///< Not zero for a morph weight, whose `row` is its node.
  };

  void pick_joints(const RawModel& model, const std::vector<bool>& keyed);
  void widen_bounds(const RawChannel& channel);
  void accumulate_bounds();
  void append_slots(const RawChannel& channel, std::vector<Slot>& slots) const;
  void set_pose(std::span<const Slot> slots, std::span<const float> values);
  void place(std::span<const float> values, std::vector<Matrix>& matrices);
  float morph_error(std::span<const float> first, std::span<const float> second) const;

  std::span<const NodeReach> reaches_;
  float tolerance_;
  std::vector<std::int32_t> joint_of_node_;
  std::vector<Joint> joints_;
  std::vector<std::int32_t> parents_;
  std::vector<Slot> slots_;
  std::vector<animation::Row> pose_;
  std::vector<Matrix> first_;
  std::vector<Matrix> second_;
};

}  // namespace kiln::model
