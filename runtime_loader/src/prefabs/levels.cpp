// A level is made when it is asked for, so all that can fail does so while the old one is whole.
#include "math/float_mode.h"
#include "prefabs/workshop.h"
#include "scene/lifecycle.h"

namespace kiln {

void change_level(Workshop& workshop) {
  if (!workshop.next_level) {
    return;
  }
  Scene& scene = workshop.scene;
  const Entity next = *std::exchange(workshop.next_level, std::nullopt);
  clear_away(workshop, workshop.level);
  workshop.level = next;
  if (!next) {
    scene.events.add({.kind = Event::Kind::level_changed});
    return;
  }
  const Id id = scene.tree.state(next)->plan->blueprint->id;
  scene.events.add({.kind = Event::Kind::level_changed, .name = id.name, .entity = next});
  if (const Status added = add_child(scene, {}, next); !added) {
    scene.events.add({.kind = Event::Kind::warning, .name = added.message(), .entity = next});
    static_cast<void>(destroy_entity(scene, next));
  }
}

Status Prefabs::change_level(Id id) {
  const FloatMode mode;
  const Result<Entity> loaded =
      id ? kiln::instantiate(*workshop_, workshop_->blueprints.acquire(id), true) : Entity{};
  if (loaded) {
    const Entity replaced = std::exchange(workshop_->next_level, *loaded).value_or(Entity{});
    static_cast<void>(destroy_entity(workshop_->scene, replaced));
  }
  return loaded.status();
}

Entity Prefabs::level() const {
  return workshop_->scene.tree.alive(workshop_->level) ? workshop_->level : Entity{};
}

}  // namespace kiln
