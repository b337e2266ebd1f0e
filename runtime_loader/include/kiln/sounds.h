// What sound actors play, and how it is heard.
#pragma once

#include <string_view>

#include "kiln/geometry.h"
#include "kiln/handles.h"
#include "kiln/result.h"

namespace kiln {

struct Stage;

/// A window on a world's sounds: cheap to copy, and valid while the world lives.
class Sounds {
 public:
  /// Sets where sounds are heard from. It starts at the origin.
  Status set_listener(Vector3 position);

 private:
  friend class World;
  explicit Sounds(Stage& stage) : stage_(&stage) {}

  Stage* stage_;
};

}  // namespace kiln
