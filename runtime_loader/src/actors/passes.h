// The passes that a world makes over its actors. Those of a step leave out what is at rest.
#pragma once

#include "actors/anchor.h"
#include "actors/stage.h"

namespace kiln {

/// Puts an actor where its attachment and its parent say.
void place(Stage& stage, ActorState& actor);
/// Has all below an actor that is `displaced` follow it now.
void settle(Stage& stage, ActorState& actor);

/// Moves the actors whose parents have moved. No time passes.
void settle_actors(Stage& stage);
/// Moves every actor that is awake, and advances it by one fixed step.
void step_actors(Stage& stage);
/// Removes the actors that are over, and lets those sleep that rest. It follows the step of the
/// particles, which some wait for.
void reap_actors(Stage& stage);

/// Takes every actor and scope over to the packs that are mounted now. Those whose definition is
/// gone are removed. Afterwards nothing holds a view of any other pack.
void rebind_actors(Stage& stage);

/// Writes the frame's lists.
const DrawLists& draw_actors(Stage& stage);
/// Folds the state of every actor into `seed`.
std::uint64_t hash_actors(Stage& stage, std::uint64_t seed);

}  // namespace kiln
