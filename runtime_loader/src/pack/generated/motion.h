// Generated from schema/motion.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include "kiln/view.h"

namespace kiln::content {

class ModelMotion;
class MotionClip;

/// Frames that are joined by lines. A row that it does not name stays at rest.
class MotionClip : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// When each frame is, in order. Two at one time make a step.
  kiln::List<float> times() const { return read_field<kiln::List<float>>(layout_type, 0, 4); }
  /// The rows that hold one value throughout.
  kiln::List<std::uint32_t> fixed_rows() const { return read_field<kiln::List<std::uint32_t>>(layout_type, 0, 12); }
  /// The value of each.
  kiln::List<kiln::Vector4> fixed_values() const { return read_field<kiln::List<kiln::Vector4>>(layout_type, 0, 20); }
  /// The rows that change, and whose keys are packed.
  kiln::List<std::uint32_t> moving_rows() const { return read_field<kiln::List<std::uint32_t>>(layout_type, 0, 28); }
  /// For each moving row, the value of key 0 and then what one more adds.
  kiln::List<kiln::Vector4> ranges() const { return read_field<kiln::List<kiln::Vector4>>(layout_type, 0, 36); }
  /// For each moving row, where its keys lie in a frame: a `RowPacking`.
  kiln::List<std::uint32_t> packing() const { return read_field<kiln::List<std::uint32_t>>(layout_type, 0, 44); }
  /// The bytes from one frame of Keys to the next.
  std::uint32_t frame_size() const { return read_field<std::uint32_t>(layout_type, 0, 52); }
  /// Each frame's packed keys, and then padding for the last word read.
  kiln::Blob keys() const { return read_field<kiln::Blob>(layout_type, 0, 56); }
  /// The rows that change and need more bits than packing gives.
  kiln::List<std::uint32_t> exact_rows() const { return read_field<kiln::List<std::uint32_t>>(layout_type, 0, 64); }
  /// For each frame, the value of each exact row.
  kiln::List<kiln::Vector4> exact_values() const { return read_field<kiln::List<kiln::Vector4>>(layout_type, 0, 72); }
};

/// A model's rest pose and clips.
class ModelMotion : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Every row of the pose.
  kiln::List<kiln::Vector4> rest_pose() const { return read_field<kiln::List<kiln::Vector4>>(layout_type, 0, 4); }
  /// In the order of the model's Animations.
  kiln::List<kiln::content::MotionClip> clips() const { return read_field<kiln::List<kiln::content::MotionClip>>(layout_type, 0, 12); }
};

}  // namespace kiln::content
// NOLINTEND
