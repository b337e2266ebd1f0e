// How actors and scopes end. Nothing here allocates, fails or recurses.
//
// An actor that is over is first queued, since a pass may be walking the tree; `sweep` then
// removes it. Those attached to it stay where they are, and are either detached or killed.
#pragma once

#include "actors/stage.h"

namespace kiln {

/// How long a one-shot may play on once its scope is killed, or its host has gone.
inline constexpr std::uint32_t grace_steps = 5 * Clock::steps_per_second;

/// Begins the graceful end of an actor. For an anchor, it begins that of the whole scope.
/// `sweep` must follow.
void kill(Stage& stage, ActorState& actor);
/// Removes an actor and all attached to it at once, except those that detach. For an anchor, it
/// removes the whole scope. `sweep` must follow.
void destroy(Stage& stage, ActorState& actor);
/// Takes back an actor or an anchor that has only just been added. No `sweep` is needed.
void erase(Stage& stage, Actor handle);

/// Queues an actor, whatever it is playing.
void remove(Stage& stage, ActorState& actor);
/// Queues an actor if it has played to its end, and should go then.
void queue_if_over(Stage& stage, ActorState& actor);
/// Removes the actors that are queued, and all that end because of that.
void sweep(Stage& stage);

/// Leaves an actor where it is, held by nothing but its scope.
void let_go(Stage& stage, ActorState& actor);

}  // namespace kiln
