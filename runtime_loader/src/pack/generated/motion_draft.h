// Generated from schema/motion.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "pack/generated/motion.h"

namespace kiln::draft {

/// Frames that are joined by lines. A row that it does not name stays at rest.
struct MotionClip {
  /// When each frame is, in order. Two at one time make a step.
  std::vector<float> times{};
  /// The rows that hold one value throughout.
  std::vector<std::uint32_t> fixed_rows{};
  /// The value of each.
  std::vector<kiln::Vector4> fixed_values{};
  /// The rows that change, and whose keys are packed.
  std::vector<std::uint32_t> moving_rows{};
  /// For each moving row, the value of key 0 and then what one more adds.
  std::vector<kiln::Vector4> ranges{};
  /// For each moving row, where its keys lie in a frame: a `RowPacking`.
  std::vector<std::uint32_t> packing{};
  /// The bytes from one frame of Keys to the next.
  std::uint32_t frame_size = 0;
  /// Each frame's packed keys, and then padding for the last word read.
  kiln::Blob keys{};
  /// The rows that change and need more bits than packing gives.
  std::vector<std::uint32_t> exact_rows{};
  /// For each frame, the value of each exact row.
  std::vector<kiln::Vector4> exact_values{};

  static constexpr std::uint32_t block_size = 80;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, times);
    visit_field(12, fixed_rows);
    visit_field(20, fixed_values);
    visit_field(28, moving_rows);
    visit_field(36, ranges);
    visit_field(44, packing);
    visit_field(52, frame_size);
    visit_field(56, keys);
    visit_field(64, exact_rows);
    visit_field(72, exact_values);
  }
};

/// A model's rest pose and clips.
struct ModelMotion {
  /// Every row of the pose.
  std::vector<kiln::Vector4> rest_pose{};
  /// In the order of the model's Animations.
  std::vector<kiln::draft::MotionClip> clips{};

  static constexpr std::uint32_t block_size = 20;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, rest_pose);
    visit_field(12, clips);
  }
};

}  // namespace kiln::draft
// NOLINTEND
