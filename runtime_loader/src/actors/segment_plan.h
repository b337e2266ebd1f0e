// Where the parts of a rectangle or a sector lie along its Z, and how far each is stretched.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "actors/performer.h"
#include "math/vector.h"

namespace kiln {

/// Parts of one id, end to end.
struct SegmentRow {
  Id id;
  std::uint32_t count = 0;
  Vector3 stretch{1, 1, 1};
  float start = 0;   ///< In metres along Z.
  float length = 0;  ///< Of each.

  friend bool operator==(const SegmentRow&, const SegmentRow&) = default;
};

struct SegmentPlan {
  float length = 0;
  float width = 0;
  std::array<SegmentRow, 3> rows;  ///< Launch, centre and impact.

  friend bool operator==(const SegmentPlan&, const SegmentPlan&) = default;
};

/// What decides the size, with the first of each that is known winning.
struct SegmentMeasures {
  std::optional<float> length;  ///< As the game set it.
  std::optional<float> width;
  Extent context;
  std::optional<float> distance;  ///< Between the ends, if they are apart.
  Vector3 scale;                  ///< The actor's, which applies to all but metres that are given.
};

/// Nothing if a number overflows.
std::optional<SegmentPlan> plan_segments(const Definition& segmented,
                                         const SegmentMeasures& measures);

}  // namespace kiln
