// What animations ask for during a step, and get once it is over.
#pragma once

#include "kiln/handles.h"
#include "memory/array.h"

namespace kiln {

struct Stage;

struct AnimationCues {
  explicit AnimationCues(Allocator& allocator) : models(allocator) {}

  Array<Actor> models;  ///< Those with actors to create or to end.
};

/// Creates and ends the actors that are due. It follows the step of the actors.
inline void run_animation_cues(Stage& /*stage*/) {}

}  // namespace kiln
