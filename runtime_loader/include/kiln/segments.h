// What segmented actors span.
#pragma once

#include <string_view>

#include "kiln/geometry.h"
#include "kiln/handles.h"
#include "kiln/result.h"

namespace kiln {

struct Stage;

/// A window on a world's segments: cheap to copy, and valid while the world lives.
class Segments {
 public:
 private:
  friend class World;
  explicit Segments(Stage& stage) : stage_(&stage) {}

  [[maybe_unused]] Stage* stage_;
};

}  // namespace kiln
