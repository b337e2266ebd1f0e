#include "scene/lifecycle.h"

#include "memory/failure.h"
#include "scene/passage.h"

namespace kiln {
namespace {

/// Takes an entity out of the tree, if it is in it. Fails if a callback has put it elsewhere.
Status take_out(Scene& scene, Entity entity) {
  EntityTree& tree = scene.tree;
  const Entity parent = tree.parent(entity);
  exit_tree(scene, entity);
  if (!tree.alive(entity)) {
    return {ErrorCode::stale_handle, "a callback freed the entity as it left the tree"};
  }
  if (tree.in_tree(entity) || tree.parent(entity) != parent) {
    return failure(ErrorCode::invalid_state, "a callback moved the entity %s as it left the tree",
                   Quoted(tree.name(entity)).text);
  }
  return {};
}

/// The host reads these as data, so it is usual for them to have no class.
bool is_built_in(std::string_view behaviour) {
  return behaviour == "Camera" || behaviour == "Body" || behaviour == "CollisionShape";
}

Status check_depth(const Scene& scene) {
  if (scene.depth >= Scene::max_depth) {
    return failure(ErrorCode::limit_exceeded, "callbacks have caused one another %d deep",
                   Scene::max_depth);
  }
  return {};
}

/// An entity's behaviours are a list, so the limit bounds the work that a small pack can ask for.
Status check_room_for_behaviour(EntityTree& tree, Entity entity) {
  constexpr int max_behaviours = 256;
  const EntityState* state = tree.state(entity);
  int count = 0;
  for (const BehaviourRecord* record = state != nullptr ? state->behaviours : nullptr;
       record != nullptr; record = record->next) {
    ++count;
  }
  if (count >= max_behaviours) {
    return failure(ErrorCode::limit_exceeded, "the entity %s cannot have more than %d behaviours",
                   Quoted(tree.name(entity)).text, max_behaviours);
  }
  return {};
}

}  // namespace

Status check_open(const Scene& scene) {
  return scene.closing ? Status(ErrorCode::invalid_state, "the world is ending")
                       : check_depth(scene);
}

Status add_child(Scene& scene, Entity parent, Entity child) {
  if (scene.tree.parent(child)) {
    return failure(ErrorCode::invalid_state,
                   "the entity %s has a parent already; remove it first, or reparent it",
                   Quoted(scene.tree.name(child)).text);
  }
  return reparent(scene, child, parent, Keep::local_transform);
}

Status remove_child(Scene& scene, Entity child) {
  if (Status status = scene.tree.check_changeable(child); !status) {
    return status;
  }
  if (!scene.tree.parent(child)) {
    return failure(ErrorCode::invalid_state, "the entity %s has no parent",
                   Quoted(scene.tree.name(child)).text);
  }
  if (Status status = check_depth(scene); !status) {
    return status;
  }
  const Callbacks callbacks(scene);
  Status status = take_out(scene, child);
  if (status) {
    scene.tree.detach(child);
  }
  return status;
}

Status reparent(Scene& scene, Entity entity, Entity parent, Keep keep) {
  EntityTree& tree = scene.tree;
  parent = tree.or_root(parent);
  if (Status status = check_open(scene); !status) {
    return status;
  }
  if (tree.presence(entity) == Presence::inside && tree.admits_children(parent)) {
    return tree.link(entity, parent, keep);
  }
  const Callbacks callbacks(scene);
  const bool was_in_tree = tree.in_tree(entity);
  if (was_in_tree) {
    if (Status status = tree.check_link(entity, parent, keep); !status) {
      return status;
    }
    if (Status status = take_out(scene, entity); !status) {
      return status;
    }
  }
  Status status = tree.link(entity, parent, keep);
  if (status) {
    enter_tree(scene, entity);
  } else if (was_in_tree) {
    tree.detach(entity);
  }
  return status;
}

Status destroy_entity(Scene& scene, Entity entity) {
  EntityTree& tree = scene.tree;
  if (Status status = tree.check_changeable(entity); !status) {
    return status;
  }
  if (!check_depth(scene)) {
    return tree.queue_free(entity);  // A long chain of exits that free one another ends flat.
  }
  const Callbacks callbacks(scene);
  tree.state(entity)->doomed = true;
  exit_tree(scene, entity);
  if (!tree.alive(entity)) {
    return {};
  }
  tree.free(entity, [&](Entity gone) {
    const EntityState& state = *tree.state(gone);
    for (BehaviourRecord* record = state.behaviours; record != nullptr; record = record->next) {
      scene.behaviours.bury(*record);
    }
    if (state.plan != nullptr || state.spawned) {
      scene.keeper->freeing(gone);
    }
  });
  return {};
}

Status attach_behaviour(Scene& scene, Entity entity, std::string_view name, bool loaded) {
  if (Status status = check_room_for_behaviour(scene.tree, entity); !status) {
    return status;
  }
  const Callbacks callbacks(scene);
  bool is_new_name = false;
  BehaviourRecord* record = scene.behaviours.make(scene, name, entity, is_new_name);
  if (record == nullptr) {
    return out_of_memory();
  }
  if (is_new_name && !is_built_in(name)) {
    const Status note = failure(ErrorCode::not_found, "no class is registered for the behaviour %s",
                                Quoted(name).text);
    scene.events.add({.kind = Event::Kind::warning, .name = note.message(), .entity = entity});
  }
  EntityState* state = scene.tree.state(entity);
  if (state == nullptr) {
    scene.behaviours.bury(*record);
    return stale_entity();
  }
  record->loaded = loaded;
  BehaviourRecord** end = &state->behaviours;
  while (*end != nullptr) {
    end = &(*end)->next;
  }
  *end = record;
  catch_up(scene, *record);
  return {};
}

BehaviourRecord* find_behaviour(Scene& scene, Entity entity, std::string_view name) {
  const EntityState* state = scene.tree.state(entity);
  BehaviourRecord* record = state != nullptr ? state->behaviours : nullptr;
  while (record != nullptr && Behaviours::name(*record) != name) {
    record = record->next;
  }
  return record;
}

void step_behaviours(Scene& scene, BehaviourRecord::List list, double seconds) {
  const Callbacks callbacks(scene);
  scene.behaviours.step(list, seconds);
}

void free_queued(Scene& scene) {
  while (const Entity entity = scene.tree.first_queued()) {
    static_cast<void>(destroy_entity(scene, entity));
  }
}

void close_scene(Scene& scene) {
  EntityTree& tree = scene.tree;
  while (tree.count() > 0) {
    const Entity last = tree.last_child(tree.root());
    const Entity detached = tree.first_detached();
    static_cast<void>(destroy_entity(scene, last       ? last
                                            : detached ? detached
                                                       : tree.first_stored()));
  }
}

}  // namespace kiln
