#include "actors/anchor.h"

#include <cmath>

#include "actors/passes.h"
#include "actors/removal.h"
#include "actors/scope_observer.h"
#include "actors/slots.h"
#include "kiln/content/units.h"
#include "math/transform.h"

namespace kiln {
namespace {

Scope watcher(std::uint64_t cookie) {
  return {static_cast<std::uint32_t>(cookie), static_cast<std::uint32_t>(cookie >> 32U)};
}

bool stands_alone(const Stage& stage, const ScopeState& scope) {
  return stage.links.parent(scope.anchor.index) == Stage::top;
}

/// Where a scope's entity is, if the scope must move to get there; otherwise null.
const Matrix* destination(const Stage& stage, const ScopeState& scope) {
  const Matrix* to = scope.watch ? stage.entities.global(scope.entity) : nullptr;
  if (to == nullptr || !stands_alone(stage, scope)) {
    return nullptr;
  }
  const Matrix& from = scope.followed;
  const bool is_there =
      from.origin == to->origin && from.x == to->x && from.y == to->y && from.z == to->z;
  return is_there ? nullptr : to;
}

Vector3 grounded(const Stage& stage, const ScopeState& scope, Vector3 position) {
  if (scope.on_terrain && stage.terrain != nullptr && is_finite(position)) {
    const float height = stage.terrain->height_at(position.x, position.z);
    position.y = std::isfinite(height) ? height : position.y;
  }
  return position;
}

/// Places the anchor of a scope that stands alone.
void place_alone(Stage& stage, const ScopeState& scope) {
  Transform transform = to_transform(scope.followed);
  transform.position = grounded(stage, scope, transform.position);
  transform.rotation = transform.rotation * scope.within_entity.rotation;
  transform.scale = transform.scale * scope.within_entity.scale;
  ActorState& anchor = stage.at(scope.anchor.index);
  anchor.place = {transform, transform.scale};
  anchor.displaced = true;
}

/// The scope, and an entity that it owns, last as long as the anchor does.
class Anchor final : public Performer {
 public:
  Result<Needs> load(Stage& /*stage*/, const ActorState& /*actor*/) override { return Needs{}; }

  bool rests(const Stage& stage, const ActorState& actor) const override {
    return !stage.scopes.find(actor.scope)->spreads;
  }

  void kill(Stage& stage, const ActorState& actor) override {
    if (stage.observer != nullptr && stage.scopes.find(actor.scope)->observed) {
      stage.observer->killed(actor.scope);
    }
  }

  bool finished(Stage& stage, const ActorState& actor) const override {
    // A shell has no actors to wait for, so it waits for its duration.
    return stage.members.first_child(actor.handle.index) == Hierarchy::none &&
           !(stage.server && actor.steps_left > 0);
  }

  void unload(Stage& stage, const ActorState& actor) override {
    ScopeState& scope = *stage.scopes.find(actor.scope);
    if (stage.observer != nullptr && scope.observed) {
      stage.observer->closed(actor.scope, scope.destroyed);
    }
    drop_slots(stage, scope);
    stage.entities.unwatch(scope.watch);
    if (scope.owns_entity) {
      stage.entities.discard(scope.entity);
    }
    stage.scopes.remove(actor.scope);
  }
};

}  // namespace

constinit const ActorKind anchor_kind = make_kind<Anchor>(content::GameDataActorScope::layout_type);

ActorState& describe_scope(Stage& stage, ScopeState& scope, const Definition& definition) {
  ActorState& anchor = stage.at(scope.anchor.index);
  const ScopeState* base = stage.scopes.find(stage.parent_of(anchor).scope);
  const auto group = definition.as<content::GameDataActorScope>();
  scope.on_terrain = group && !group->ignore_terrain_height();
  scope.extent = base != nullptr ? base->extent : Extent{};
  scope.within_entity = {.scale = {scope.scale, scope.scale, scope.scale}};
  anchor.attachment.scale = scope.within_entity.scale;
  if (const auto unit = definition.as<content::GameDataUnit>()) {
    if (const std::optional<Vector3> degrees = unit->rotation()) {
      scope.within_entity.rotation = from_euler_degrees(*degrees);
    }
    scope.within_entity.scale = unit->scale_vector().value_or(Vector3{1, 1, 1}) * scope.scale;
    anchor.icon = unit->mini_map_icon();
    if (anchor.life == Life::living) {
      anchor.linger_steps = Clock::steps_in(unit->death_removal_delay());
    }
    if (unit->model()) {
      const content::GameDataModel model(stage.catalog.find(*unit->model()).bytes);
      scope.extent = {model.radius(), model.volume()};
    }
  }
  if (scope.given.radius || scope.given.volume) {
    scope.extent = scope.given;
  }
  return anchor;
}

void stand_on(Stage& stage, ScopeState& scope, std::uint32_t base) {
  ActorState& anchor = stage.at(scope.anchor.index);
  const bool stood_alone = stands_alone(stage, scope);
  stage.hang(anchor, base);
  anchor.fixed = base == Stage::top;
  anchor.displaced = true;
  if (!anchor.fixed) {
    place(stage, anchor);
  } else if (const Matrix* to = scope.watch ? stage.entities.global(scope.entity) : nullptr) {
    scope.followed = *to;
    place_alone(stage, scope);
  } else if (stood_alone) {
    place_alone(stage, scope);
  } else {
    Transform last = anchor.place.transform;
    last.scale = scope.scale > 0 ? last.scale / scope.scale : last.scale;
    scope.followed = to_matrix(last);
  }
}

Place static_site(Stage& stage, const ScopeState& scope) {
  Place site = stage.at(scope.anchor.index).place;
  site.transform.position =
      stands_alone(stage, scope) ? grounded(stage, scope, scope.position) : scope.position;
  return site;
}

void notice_entities(Stage& stage, bool spread) {
  while (const std::optional<Notice> notice = stage.entities.next_notice(Channel::actors)) {
    ScopeState& scope = *stage.scopes.find(watcher(notice->cookie));
    ActorState& anchor = stage.at(scope.anchor.index);
    stage.wake(anchor);
    if (notice->left || notice->freed) {
      stage.entities.unwatch(std::exchange(scope.watch, {}));
      kill(stage, anchor);
      sweep(stage);
    } else {
      scope.spreads = destination(stage, scope) != nullptr && spread;
    }
  }
}

void follow_entities(Stage& stage, float share) {
  notice_entities(stage);
  for (std::uint32_t node = stage.awake.first_child(Stage::top); node != Hierarchy::none;
       node = stage.awake.next_sibling(node)) {
    const ActorState& root = stage.at(node);
    if (!root.is_anchor()) {
      continue;
    }
    ScopeState& scope = *stage.scopes.find(root.scope);
    const Matrix* to = destination(stage, scope);
    scope.spreads = scope.spreads && to != nullptr && share < 1;
    if (to != nullptr) {
      const Vector3 from = std::exchange(scope.followed, *to).origin;
      scope.followed.origin = scope.spreads ? lerp(from, to->origin, share) : to->origin;
      place_alone(stage, scope);
    }
  }
}

void settle_scope(Stage& stage, Scope handle) {
  ScopeState* scope = stage.scopes.find(handle);
  if (scope != nullptr && !stands_alone(stage, *scope)) {
    scope = stage.scopes.find(stage.at(stage.footing_of(scope->anchor.index).root).scope);
  }
  if (scope == nullptr || scope->spreads || !stage.entities.in_tree(scope->entity)) {
    return;
  }
  if (const Matrix* to = destination(stage, *scope)) {
    scope->followed = *to;
    place_alone(stage, *scope);
    settle(stage, stage.at(scope->anchor.index));
  }
}

bool watch_entity(Stage& stage, Scope handle) {
  ScopeState& scope = *stage.scopes.find(handle);
  const std::uint64_t cookie = std::uint64_t{handle.generation} << 32U | handle.index;
  scope.watch = stage.entities.watch(scope.entity, Channel::actors, cookie);
  return static_cast<bool>(scope.watch);
}

Scope scope_of(const Stage& stage, Entity entity, Scope after) {
  const ScopeState* before = stage.scopes.find(after);
  if (after && (before == nullptr || before->entity != entity || !before->watch)) {
    return {};
  }
  return watcher(
      stage.entities.next_watcher(entity, Channel::actors, after ? before->watch : Watch{})
          .value_or(0));
}

}  // namespace kiln
