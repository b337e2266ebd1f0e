// What an actor is attached to, and how that changes when its scope gets another model or target.
#pragma once

#include "actors/stage.h"

namespace kiln {

/// The node that an actor which was given no host belongs on: its site's model or anchor.
std::uint32_t choose_parent(Stage& stage, const ActorState& actor);
/// Applies the fields of `GameDataActor` that decide where an actor is, and finds its socket.
void attach(Stage& stage, ActorState& actor);

/// Whether an actor can serve as its scope's model: one on a socket needs a model itself.
bool can_be_scope_model(const Definition& definition);
/// Makes a new actor the model of its scope, if it can be that and the scope has no living one.
/// Returns whether it did.
bool offer_as_model(Stage& stage, const ActorState& actor);

/// Attaches and fits anew the actors of a scope, and of those that stand on it. `sweep` must
/// follow.
void reattach_scope(Stage& stage, Scope handle);

/// `Actors::set_target` and `set_source`, for a living scope.
Status set_target(Stage& stage, Scope handle, Scope target);
Status set_source(Stage& stage, Scope handle, Scope source);

}  // namespace kiln
