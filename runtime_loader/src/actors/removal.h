// How actors and scopes end. Nothing here allocates, fails or recurses.
//
// An actor that is over is first queued, since a pass may be walking the tree; `sweep` then
// removes it. Those attached to it stay where they are, and are either detached or killed.
#pragma once

#include "actors/stage.h"

namespace kiln {

/// Begins the graceful end of an actor. For an anchor, it begins that of the whole scope.
/// `sweep` must follow.
void kill(Stage& stage, ActorState& actor);
/// Removes an actor and all below it at once, except those that detach. `sweep` must follow.
void destroy(Stage& stage, ActorState& actor);
/// Removes a node and all below it, whatever they say.
void erase(Stage& stage, std::uint32_t node);

/// Queues an actor if it has played to its end, and should go then.
void queue_if_over(Stage& stage, ActorState& actor);
/// Removes the actors that are queued, and all that end because of that.
void sweep(Stage& stage);

/// The node that holds an actor without a host: its scope's anchor, or the top.
std::uint32_t home_of(Stage& stage, const ActorState& actor);

}  // namespace kiln
