// The actors that animation sequences create and end. A performer may do neither, so that is done
// here, once all actors have stepped.
#pragma once

#include <cstdint>
#include <optional>

#include "animation/pose.h"
#include "kiln/detail/internals.h"
#include "kiln/handles.h"
#include "memory/array.h"

namespace kiln {

using detail::Stage;

/// One of the `SequenceActors` of a sequence that was played. It holds no view of a pack.
struct AnimationCue {
  Actor model;
  std::uint64_t playback = 0;  ///< Its number on the model; 0 once it has played to its end.
  Id definition;
  float spawn_offset = 0;
  std::optional<float> duration;
  std::optional<Actor> actor;  ///< Set once it has been due.
  double time = 0;             ///< The sequence's.
  float speed = 1;             ///< The sequence's, at which time goes on after its end.
};

/// What the models of a stage share.
struct AnimationCues {
  explicit AnimationCues(Allocator& allocator) : waiting(allocator), scratch(allocator) {}

  Array<AnimationCue> waiting;
  Array<animation::Row> scratch;  ///< Two poses of the largest model, for the one that steps.
};

/// Creates and ends the actors that are due. It follows the step of the actors.
void run_animation_cues(Stage& stage);

}  // namespace kiln
