// Prefabs and levels.
#pragma once

#include <string_view>

#include "kiln/geometry.h"
#include "kiln/handles.h"
#include "kiln/result.h"

namespace kiln {

struct Workshop;

/// A window on a world's prefabs: cheap to copy, and valid while the world lives.
class Prefabs {
 public:
 private:
  friend class World;
  explicit Prefabs(Workshop& workshop) : workshop_(&workshop) {}

  [[maybe_unused]] Workshop* workshop_;
};

}  // namespace kiln
