// How actors and scopes begin. A call that fails leaves nothing behind.
#pragma once

#include "actors/stage.h"

namespace kiln {

/// Adds `actor`, whose scope, definition and kind are set, below the node `parent`.
Result<Actor> add_actor(Stage& stage, ActorState actor, std::uint32_t parent);

/// Creates the actor `id` in a living scope. Without a `host`, it attaches to the scope's model
/// if it names a socket, and otherwise to the anchor. The handle is null if the world's settings
/// leave the actor out.
Result<Actor> create_actor(Stage& stage, Id id, Scope scope, Actor host, bool transient = false);

/// Creates each of `ids` in a living scope, or none of them.
Status create_actors(Stage& stage, List<Link<content::GameDataActor>> ids, Scope scope,
                     bool transient);

/// `Actors::spawn`, but the target and the source may be stale. A scope that is `resumed` began
/// before this world saw it, so the actors that end by themselves are left out.
Result<Scope> spawn_scope(Stage& stage, Id id, const SpawnOptions& options, bool resumed = false);

/// Returns a seed that is unlike all before it, and moves `sequence` on.
std::uint64_t next_seed(std::uint64_t& sequence);

}  // namespace kiln
