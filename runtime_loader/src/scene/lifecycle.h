// The changes to the tree that call the game. `kiln/entities.h` gives the contract of each.
#pragma once

#include <string_view>

#include "scene/scene.h"

namespace kiln {

/// Fails if the world is ending, or callbacks lie too deep for more.
Status check_open(const Scene& scene);

Status add_child(Scene& scene, Entity parent, Entity child);
Status remove_child(Scene& scene, Entity child);
Status reparent(Scene& scene, Entity entity, Entity parent, Keep keep);
Status destroy_entity(Scene& scene, Entity entity);

/// Gives an entity the behaviour `name`, registered or not. `loaded` picks its first phase.
Status attach_behaviour(Scene& scene, Entity entity, std::string_view name, bool loaded);
/// Null if the entity is gone, or has no such behaviour.
BehaviourRecord* find_behaviour(Scene& scene, Entity entity, std::string_view name);

/// Calls the step callbacks of one list.
void step_behaviours(Scene& scene, BehaviourRecord::List list, double seconds);
/// Frees the entities that are queued, and those that their exits queue.
void free_queued(Scene& scene);
/// Frees every entity of a scene that is `closing`.
void close_scene(Scene& scene);

}  // namespace kiln
