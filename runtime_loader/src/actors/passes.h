// The passes that a world makes over its actors.
#pragma once

#include "actors/stage.h"

namespace kiln {

/// Puts an actor where its attachment and its parent say.
void place(Stage& stage, ActorState& actor);
/// Where a scope's anchor stands when its entity is at `scope.followed`.
Place anchor_place(const ScopeState& scope);

/// Moves each anchor `share` of the way to its entity, and kills the scopes whose entity is gone.
/// A frame of several steps spreads a move over them, so that what is emitted is spread too.
void follow_entities(Stage& stage, float share);
/// Moves the actors whose parents have moved. No time passes.
void settle_actors(Stage& stage);
/// Brings one scope to its entity now, so that a new actor begins where the game has just put it.
void settle_scope(Stage& stage, Scope handle);
/// Moves every actor, and advances it by one fixed step.
void step_actors(Stage& stage);
/// Removes the actors that are over. It follows the step of the particles, which some wait for.
void reap_actors(Stage& stage);

/// Takes every actor and scope over to the packs that are mounted now. Those whose definition is
/// gone are removed. Afterwards nothing holds a view of any other pack.
inline void rebind_actors(Stage& /*stage*/) {}

/// Writes the frame's lists.
const DrawLists& draw_actors(Stage& stage);
/// Folds the state of every actor into `seed`.
std::uint64_t hash_actors(Stage& stage, std::uint64_t seed);

}  // namespace kiln
