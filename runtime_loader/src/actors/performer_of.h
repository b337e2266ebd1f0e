// How the facet of one kind gets from a game's handle to the performer.
#pragma once

#include <algorithm>
#include <initializer_list>

#include "actors/stage.h"
#include "math/float_mode.h"
#include "memory/failure.h"

namespace kiln {

/// Returns `act(performer, actor)` as an `Outcome`, with a `FloatMode` in force, unless the handle
/// is stale or the actor is of none of `kinds`. Those are played by a `T`.
template <class T, class Outcome, class Act>
Outcome with_performer(Stage& stage, Actor handle, std::initializer_list<const ActorKind*> kinds,
                       Act act) {
  ActorState* actor = stage.find(handle);
  if (actor == nullptr) {
    return stale_actor();
  }
  if (std::ranges::find(kinds, actor->kind) == kinds.end()) {
    return failure(ErrorCode::wrong_type, "%s is a %s, not a %s",
                   Quoted(actor->definition.id.name).text, actor->definition.type->name,
                   (*kinds.begin())->type->name);
  }
  const FloatMode mode;
  return act(*static_cast<T*>(actor->performer), *actor);
}

}  // namespace kiln
