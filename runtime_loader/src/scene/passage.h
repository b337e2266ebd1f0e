// The callbacks that a subtree gets on its way into the tree, or out of it, in their order.
// Both need a live `Callbacks`, and nothing is sure afterwards: even `top` may be gone.
#pragma once

#include "scene/scene.h"

namespace kiln {

/// Takes a subtree that has just been linked through its first phases, and into the tree.
void enter_tree(Scene& scene, Entity top);
/// Takes a subtree out of the tree, and leaves it linked.
void exit_tree(Scene& scene, Entity top);
/// Gives a behaviour that is new on an entity in the tree the callbacks that it has missed.
void catch_up(Scene& scene, BehaviourRecord& record);

}  // namespace kiln
