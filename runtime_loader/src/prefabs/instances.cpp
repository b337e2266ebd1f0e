// How instances begin and end.
#include "math/float_mode.h"
#include "memory/failure.h"
#include "prefabs/workshop.h"
#include "scene/lifecycle.h"

namespace kiln {
namespace {

/// Adds the entities of a blueprint to `workshop.scratch`, as far as it gets.
Status make_entities(Workshop& workshop, Blueprint& blueprint) {
  EntityTree& tree = workshop.scene.tree;
  Array<Entity>& made = workshop.scratch;
  const std::size_t base = made.size();
  if (!made.reserve(base + blueprint.plans.size())) {
    return out_of_memory();
  }
  const auto made_of = [&](std::uint32_t plan) {
    return plan == EntityPlan::none ? Entity{} : made[base + plan];
  };
  for (const EntityPlan& plan : blueprint.plans) {
    const Result<Entity> entity =
        tree.create_outside(plan.name, plan.kind, plan.transform, made_of(plan.parent));
    if (!entity) {
      return entity.status();
    }
    made.push_reserved(*entity);
    ++blueprint.users;
    EntityState& state = *tree.state(*entity);
    state.plan = &plan;
    state.owner = made_of(plan.owner);
    tree.properties().share(entity->index, plan.properties);
  }
  tree.store(made[base]);
  return {};
}

Status make_behaviours(Workshop& workshop, const Blueprint& blueprint, std::size_t base,
                       bool loaded) {
  for (std::size_t index = 0; index < blueprint.plans.size() && !blueprint.behaviours.empty();
       ++index) {
    for (const std::string_view name : blueprint.plans[index].behaviours) {
      if (Status status =
              attach_behaviour(workshop.scene, workshop.scratch[base + index], name, loaded);
          !status) {
        return status;
      }
    }
  }
  return {};
}

}  // namespace

Workshop::Workshop(Allocator& memory, Scene& entities, Actors stage, const Clock& time,
                   bool is_server)
    : allocator(memory), scene(entities), actors(stage), clock(time), server(is_server) {
  scene.keeper = this;
}

void Workshop::entering(Entity entity) {
  const EntityPlan& plan = *scene.tree.state(entity)->plan;
  for (const Id id : {plan.unit, plan.scope}) {
    if (!id) {
      continue;
    }
    if (const Result<Scope> scope = actors.spawn(id, {.entity = entity}); !scope) {
      const Status note = failure(scope.code(), "%s is missing from %s: %s", Quoted(id.name).text,
                                  Quoted(scene.tree.name(entity)).text, scope.message());
      scene.events.add({.kind = Event::Kind::warning, .name = note.message(), .entity = entity});
    }
  }
}

void Workshop::ready(Entity entity) {
  if (!std::exchange(spawns.at(entity).announced, true) && listener != nullptr) {
    listener->spawned(*spawn_data(*this, entity));
  }
}

void Workshop::freeing(Entity entity) {
  const EntityState& state = *scene.tree.state(entity);
  if (state.spawned) {
    spawns.remove(entity);
  }
  if (state.pooled) {
    --find_pool(state.plan->blueprint->id)->stats.taken;
  }
  if (state.plan != nullptr) {
    blueprints.release(*state.plan->blueprint);
  }
}

Result<Entity> instantiate(Workshop& workshop, const Result<Blueprint*>& blueprint, bool loaded) {
  if (!blueprint) {
    return blueprint.status();
  }
  const std::size_t base = workshop.scratch.size();
  Status status = check_open(workshop.scene);
  if (status) {
    status = make_entities(workshop, **blueprint);
  }
  if (status) {
    status = make_behaviours(workshop, **blueprint, base, loaded);
  }
  const Entity root = workshop.scratch.size() > base ? workshop.scratch[base] : Entity{};
  workshop.scratch.truncate(base);
  workshop.blueprints.release(**blueprint);
  if (!status) {
    static_cast<void>(destroy_entity(workshop.scene, root));
    return status;
  }
  return root;
}

Result<Entity> hand_over(Workshop& workshop, const Result<Entity>& entity) {
  if (entity) {
    workshop.scene.tree.detach(*entity);
  }
  return entity;
}

void clear_away(Workshop& workshop, Entity top) {
  Scene& scene = workshop.scene;
  Array<Entity>& hosts = workshop.scratch;
  if (!scene.tree.alive(top)) {
    return;
  }
  const Callbacks callbacks(scene);
  // Behaviours exit first, while their actors are still there.
  scene.tree.state(top)->doomed = true;
  if (scene.tree.parent(top)) {
    static_cast<void>(remove_child(scene, top));
  }
  const std::size_t base = hosts.size();
  for (Entity at = top; scene.tree.alive(at); at = scene.tree.next(at, top)) {
    if (workshop.actors.scope_of(at)) {
      static_cast<void>(hosts.push(at));  // If that is refused, its scopes are killed instead.
    }
  }
  for (; hosts.size() > base; hosts.pop()) {
    while (workshop.actors.destroy(workshop.actors.scope_of(hosts.back()))) {
    }
  }
  static_cast<void>(destroy_entity(scene, top));
}

Result<Entity> Prefabs::instantiate(Id id) {
  const FloatMode mode;
  return hand_over(*workshop_,
                   kiln::instantiate(*workshop_, workshop_->blueprints.acquire(id), false));
}

}  // namespace kiln
