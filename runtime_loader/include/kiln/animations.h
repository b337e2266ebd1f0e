// What model actors play.
#pragma once

#include <string_view>

#include "kiln/geometry.h"
#include "kiln/handles.h"
#include "kiln/result.h"

namespace kiln {

struct Stage;

/// How a model plays a clip.
struct AnimationOptions {
  float speed = 1;         ///< Multiplies the clip's time, by 0 to 1000.
  float start_offset = 0;  ///< Seconds into the clip.
  bool looping = false;    ///< Otherwise the model stands again afterwards.
};

/// A window on a world's models: cheap to copy, and valid while the world lives.
class Animations {
 public:
  /// Plays a model's clip, by its name or an alias.
  Status play(Actor model, std::string_view clip, const AnimationOptions& options = {});

 private:
  friend class World;
  explicit Animations(Stage& stage) : stage_(&stage) {}

  Stage* stage_;
};

}  // namespace kiln
