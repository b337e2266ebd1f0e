// What text actors say.
#pragma once

#include <string_view>

#include "kiln/geometry.h"
#include "kiln/handles.h"
#include "kiln/result.h"

namespace kiln {

struct Stage;

/// A window on a world's texts: cheap to copy, and valid while the world lives.
class Texts {
 public:
 private:
  friend class World;
  explicit Texts(Stage& stage) : stage_(&stage) {}

  [[maybe_unused]] Stage* stage_;
};

}  // namespace kiln
