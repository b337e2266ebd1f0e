// What grid actors cover.
#pragma once

#include <string_view>

#include "kiln/geometry.h"
#include "kiln/handles.h"
#include "kiln/result.h"

namespace kiln {

struct Stage;

/// A window on a world's grids: cheap to copy, and valid while the world lives.
class Grids {
 public:
 private:
  friend class World;
  explicit Grids(Stage& stage) : stage_(&stage) {}

  [[maybe_unused]] Stage* stage_;
};

}  // namespace kiln
