#include "actors/passes.h"

#include "actors/removal.h"
#include "actors/route.h"

namespace kiln {
namespace {

/// Places an actor again if what it is attached to has moved in this pass.
void follow_parent(Stage& stage, ActorState& actor) {
  const ActorState& parent = stage.parent_of(actor);
  const bool follows = (parent.moved || (parent.posed && actor.attachment.socket)) &&
                       !actor.fixed && (!actor.kind->spans || actor.role == Role::part);
  if (follows) {
    place(stage, actor);
    actor.performer->follow(stage, actor);
  }
  actor.moved = std::exchange(actor.displaced, false) || follows;
}

/// Calls `visit(actor)` on `root` and all below it, hosts first.
template <class Visit>
void each_from(Stage& stage, std::uint32_t root, Visit visit) {
  visit(stage.at(root));
  stage.each_below(root, visit);
}

/// Has each actor that spans follow its ends, which may lie anywhere in the tree.
void reach_ends(Stage& stage) {
  for (auto node = stage.spanning.first_child(Stage::top); node != Hierarchy::none;
       node = stage.spanning.next_sibling(node)) {
    const Actor handle = stage.at(node).handle;
    if (const Status status = stage.at(node).performer->reach(stage, handle); !status) {
      stage.events.add({.kind = Event::Kind::warning, .name = status.message(), .actor = handle});
    }
  }
  sweep(stage);
}

bool rests(const Stage& stage, const ActorState& actor) {
  return actor.steps_left == 0 && (actor.life == Life::living || actor.linger_steps == 0) &&
         !actor.displaced && actor.performer->rests(stage, actor);
}

}  // namespace

void place(Stage& stage, ActorState& actor) {
  const ActorState& parent = stage.parent_of(actor);
  if (const std::optional<animation::Socket>& socket = actor.attachment.socket) {
    const Matrix matrix = parent.performer->socket_matrix(*socket);
    actor.place = place_on(parent.place, &matrix, actor.attachment);
  } else {
    actor.place = place_on(parent.place, nullptr, actor.attachment);
  }
  if (actor.is_anchor()) {
    actor.place.scope_scale = actor.place.transform.scale;
  }
}

void settle(Stage& stage, ActorState& actor) {
  stage.wake(actor);
  actor.moved = std::exchange(actor.displaced, false);
  stage.each_below(actor.handle.index, [&](ActorState& below) { follow_parent(stage, below); });
}

void settle_actors(Stage& stage) {
  plan_route_of_awake(stage);
  walk_route<Pass::reap>(stage, [&](ActorState& actor) {
    follow_parent(stage, actor);
    actor.posed = false;
  });
  reach_ends(stage);
}

void step_actors(Stage& stage) {
  plan_route_of_awake(stage);
  walk_route<Pass::step>(stage, [&](ActorState& actor) {
    follow_parent(stage, actor);
    actor.posed = actor.performer->step(stage, actor);
    if (actor.life == Life::dying && actor.linger_steps > 0) {
      --actor.linger_steps;
    }
    if (actor.steps_left > 0 && --actor.steps_left == 0) {
      stage.expired.push_reserved(actor.handle);
    }
  });
  reach_ends(stage);
}

void reap_actors(Stage& stage) {
  for (const Actor handle : stage.expired) {
    if (ActorState* actor = stage.actors.find(handle)) {
      kill(stage, *actor);
    }
  }
  stage.expired.clear();
  std::uint32_t root = Hierarchy::none;
  bool all_rest = false;
  const auto let_sleep = [&] {
    if (all_rest) {
      stage.awake.unlink(root);
      each_from(stage, root, [](ActorState& actor) { actor.awake = false; });
    }
  };
  plan_route_of_awake(stage);
  walk_route<Pass::reap>(stage, [&](ActorState& actor) {
    if (stage.links.parent(actor.handle.index) == Stage::top) {
      let_sleep();
      root = actor.handle.index;
      all_rest = true;
    }
    queue_if_over(stage, actor);
    all_rest = all_rest && rests(stage, actor);
  });
  let_sleep();
  sweep(stage);
}

const DrawLists& draw_actors(Stage& stage) {
  DrawLists& lists = stage.output.begin_lists();
  if (stage.server) {
    return lists;
  }
  plan_route_of_all(stage);
  walk_route<Pass::draw>(stage, [&](const ActorState& actor) {
    actor.performer->draw(stage, actor, lists);
    if (actor.icon) {
      const Transform& transform = actor.place.transform;
      lists.icons.push_reserved({actor.scope, *actor.icon, transform.position, transform.rotation});
    }
  });
  stage.sounds.silence_extras(lists.voices);
  return lists;
}

std::uint64_t hash_actors(Stage& stage, std::uint64_t seed) {
  stage.each_below(Stage::top, [&](const ActorState& actor) {
    seed = hash_values(seed, actor.definition.id.hash, actor.place.transform, actor.life,
                       actor.linger_steps + actor.steps_left);
    seed = actor.performer->hash(seed);
  });
  for (std::uint32_t index = 0; index < stage.slots.slot_count(); ++index) {
    if (const SlotState* slot = stage.slots.find(stage.slots.handle_at(index))) {
      seed = hash_values(seed, slot->letters, slot->id.hash, slot->version);
    }
  }
  return seed;
}

}  // namespace kiln
