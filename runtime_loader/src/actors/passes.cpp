#include "actors/passes.h"

#include "actors/removal.h"
#include "math/transform.h"

namespace kiln {
namespace {

bool operator==(const Matrix& a, const Matrix& b) {
  return a.origin == b.origin && a.x == b.x && a.y == b.y && a.z == b.z;
}

/// Places an actor again if what it is attached to has moved in this pass.
void follow_parent(Stage& stage, ActorState& actor) {
  if (actor.definition.type == nullptr) {
    return;  // `follow_entities` has dealt with an anchor.
  }
  const ActorState& parent = stage.at(stage.links.parent(actor.handle.index));
  actor.moved = !actor.fixed && (parent.moved || (parent.posed && actor.attachment.socket));
  if (actor.moved) {
    place(stage, actor);
    actor.performer->follow(stage, actor);
  }
}

void move_anchor(ActorState& anchor, ScopeState& scope, const Matrix& target, float share) {
  const Vector3 from = std::exchange(scope.followed, target).origin;
  if (share < 1) {
    scope.followed.origin = lerp(from, target.origin, share);
  }
  anchor.place = anchor_place(scope);
}

void settle_below(Stage& stage, std::uint32_t node) {
  stage.each_below(node, [&](ActorState& actor) {
    follow_parent(stage, actor);
    actor.posed = false;
  });
}

}  // namespace

void place(Stage& stage, ActorState& actor) {
  const ActorState& parent = stage.at(stage.links.parent(actor.handle.index));
  if (const std::optional<animation::Socket>& socket = actor.attachment.socket) {
    const Matrix matrix = parent.performer->socket_matrix(*socket);
    actor.place = place_on(parent.place, &matrix, actor.attachment);
  } else {
    actor.place = place_on(parent.place, nullptr, actor.attachment);
  }
}

Place anchor_place(const ScopeState& scope) {
  Transform transform = to_transform(scope.followed);
  transform.rotation = transform.rotation * scope.within_entity.rotation;
  transform.scale = transform.scale * scope.within_entity.scale;
  return {transform, transform.scale};
}

void follow_entities(Stage& stage, float share) {
  for (std::uint32_t slot = 0; slot < stage.scopes.slot_count(); ++slot) {
    ScopeState* scope = stage.scopes.find(stage.scopes.handle_at(slot));
    if (scope == nullptr) {
      continue;
    }
    ActorState& anchor = stage.at(scope->anchor.index);
    const Matrix* target = stage.entities.global(scope->entity);
    anchor.moved = target != nullptr && *target != scope->followed;
    if (anchor.moved) {
      move_anchor(anchor, *scope, *target, share);
    } else if (target == nullptr && anchor.life == Life::living) {
      kill(stage, anchor);
    }
  }
  sweep(stage);
}

void settle_actors(Stage& stage) {
  settle_below(stage, Stage::top);
}

void settle_scope(Stage& stage, Scope handle) {
  ScopeState* scope = stage.scopes.find(handle);
  const Matrix* target = scope == nullptr ? nullptr : stage.entities.global(scope->entity);
  if (target != nullptr && *target != scope->followed) {
    ActorState& anchor = stage.at(scope->anchor.index);
    anchor.moved = true;
    move_anchor(anchor, *scope, *target, 1);
    settle_below(stage, scope->anchor.index);
  }
}

void step_actors(Stage& stage) {
  stage.each_below(Stage::top, [&](ActorState& actor) {
    follow_parent(stage, actor);
    actor.posed = actor.performer->step(stage, actor);
    if (actor.life == Life::dying && actor.linger_steps > 0) {
      --actor.linger_steps;
    }
  });
}

void reap_actors(Stage& stage) {
  stage.each_below(Stage::top, [&](ActorState& actor) { queue_if_over(stage, actor); });
  sweep(stage);
}

const DrawLists& draw_actors(Stage& stage) {
  DrawLists& lists = stage.output.begin_lists();
  stage.each_below(Stage::top, [&](const ActorState& actor) {
    actor.performer->draw(stage, actor, lists);
    if (actor.icon) {
      const Transform& transform = actor.place.transform;
      lists.icons.push_reserved({actor.scope, *actor.icon, transform.position, transform.rotation});
    }
  });
  return lists;
}

std::uint64_t hash_actors(Stage& stage, std::uint64_t seed) {
  stage.each_below(Stage::top, [&](const ActorState& actor) {
    seed = hash_values(seed, actor.definition.id.hash, actor.place.transform, actor.life,
                       actor.linger_steps);
    seed = actor.performer->hash(seed);
  });
  return seed;
}

}  // namespace kiln
