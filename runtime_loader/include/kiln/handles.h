// The handles of the objects in a world.
#pragma once

#include "kiln/id.h"

namespace kiln {

/// A node of the tree of entities.
using Entity = Handle<struct EntityTag>;
/// A live actor.
using Actor = Handle<struct ActorTag>;
/// A live unit, or any other group of actors.
using Scope = Handle<struct ScopeTag>;

}  // namespace kiln
