#include "actors/removal.h"

#include "actors/anchor.h"

namespace kiln {
namespace {

void begin_dying(Stage& stage, ActorState& actor) {
  if (actor.life == Life::living) {
    actor.life = Life::dying;
    actor.steps_left = 0;
    actor.performer->kill(stage, actor);
    stage.wake(actor);
    queue_if_over(stage, actor);
  }
}

/// Ends an actor because `cause` ends. The blow that kills a unit is still seen and heard.
void end_with(Stage& stage, ActorState& actor, const ActorState& cause) {
  if (!actor.plays_out || cause.plays_out) {
    begin_dying(stage, actor);
  } else if (actor.life == Life::living && actor.steps_left == 0) {
    actor.steps_left = grace_steps;
    stage.wake(actor);
  }
}

/// Queues the node `waiting`, if it was waiting only for what has just left it.
void tell(Stage& stage, std::uint32_t waiting) {
  if (waiting != Hierarchy::none && waiting != Stage::top) {
    queue_if_over(stage, stage.at(waiting));
  }
}

/// Takes an actor out of its scope, with all of that scope that is attached to it.
void detach(Stage& stage, ActorState& actor) {
  const std::uint32_t node = actor.handle.index;
  const std::uint32_t anchor = stage.members.parent(node);
  const Scope scope = actor.scope;
  for (std::uint32_t below = node; scope && below != Hierarchy::none;
       below = stage.links.next(below, node)) {
    if (stage.at(below).scope == scope) {
      stage.at(below).scope = {};
      stage.members.unlink(below);
    }
  }
  actor.ends_when_finished = true;
  let_go(stage, actor);
  tell(stage, anchor);
}

/// Deals with a member of a scope whose `anchor` is being killed.
void end_member(Stage& stage, ActorState& member, const ActorState& anchor) {
  if (!member.scope || member.sheltered) {
    return;
  }
  // One that detaches from a model follows that through its death, and detaches only then.
  const ActorState& parent = stage.parent_of(member);
  if (!member.detaches) {
    end_with(stage, member, anchor);
  } else if (parent.is_anchor() || parent.scope != member.scope) {
    detach(stage, member);
  }
}

/// Deals with an actor whose parent is going, if it outlives that. Returns whether it does.
bool spare(Stage& stage, ActorState& actor) {
  if (actor.is_anchor()) {
    stand_on(stage, *stage.scopes.find(actor.scope), Stage::top);
    return true;
  }
  if (actor.detaches) {
    detach(stage, actor);
  }
  return actor.detaches;
}

/// Removes a node that nothing is attached to. Returns the anchor that it was a member of, if any.
std::uint32_t release(Stage& stage, std::uint32_t node) {
  ActorState& actor = stage.at(node);
  const std::uint32_t anchor = stage.members.parent(node);
  stage.members.unlink(node);
  stage.awake.unlink(node);
  stage.spanning.unlink(node);
  if (!actor.is_anchor()) {
    stage.report(Event::Kind::destroyed, actor, actor.definition.id.name);
  }
  actor.performer->unload(stage, actor);
  stage.performers.give_back(*actor.kind, actor.performer);
  stage.output.release(actor.room);
  stage.actors.remove(actor.handle);
  return anchor;
}

/// Removes an actor, or an anchor with no members, and all attached to it that is not spared.
void cut(Stage& stage, std::uint32_t top) {
  for (std::uint32_t node = stage.links.next(top, top); node != Hierarchy::none;) {
    ActorState& actor = stage.at(node);
    if (actor.is_anchor() || actor.detaches) {
      node = stage.links.next_skipping_children(node, top);
      spare(stage, actor);
    } else {
      node = stage.links.next(node, top);
    }
  }
  const std::uint32_t parent = stage.links.parent(top);
  stage.links.dismantle(top, [&](std::uint32_t gone) { tell(stage, release(stage, gone)); });
  tell(stage, parent);
}

enum class KilledScopes : std::uint8_t { listed, left_out };

/// Lists an anchor and all that ends with it in `Stage::gathered`, owners first.
void gather_members(Stage& stage, std::uint32_t anchor, KilledScopes killed) {
  stage.gathered.clear();
  for (std::uint32_t node = anchor; node != Hierarchy::none;) {
    const ActorState& member = stage.at(node);
    if (killed == KilledScopes::left_out && member.is_anchor() && member.life == Life::dying) {
      node = stage.members.next_skipping_children(node, anchor);
    } else {
      stage.gathered.push_reserved(member.handle);
      node = stage.members.next(node, anchor);
    }
  }
}

void destroy_scope(Stage& stage, std::uint32_t anchor) {
  gather_members(stage, anchor, KilledScopes::listed);
  for (const Actor handle : stage.gathered) {
    ActorState* member = stage.find(handle);
    if (member != nullptr && member->scope && !member->sheltered) {
      spare(stage, *member);
    }
  }
  for (const Actor handle : stage.gathered) {
    if (const ActorState* member = stage.find(handle); member != nullptr && member->scope) {
      cut(stage, handle.index);
    }
  }
  for (; !stage.gathered.empty(); stage.gathered.pop()) {
    const ActorState* member = stage.actors.find(stage.gathered.back());
    if (member != nullptr && member->is_anchor()) {
      stage.scopes.find(member->scope)->destroyed = true;
      cut(stage, member->handle.index);
    }
  }
}

/// Removes one actor, and leaves those attached to it to end in their own way.
void retire(Stage& stage, ActorState& actor) {
  const std::uint32_t node = actor.handle.index;
  while (stage.links.first_child(node) != Hierarchy::none) {
    ActorState& child = stage.at(stage.links.first_child(node));
    if (!spare(stage, child)) {
      let_go(stage, child);
      end_with(stage, child, child.kind->dresses_host ? child : actor);
    }
  }
  cut(stage, node);
}

}  // namespace

void kill(Stage& stage, ActorState& actor) {
  if (!actor.is_anchor()) {
    begin_dying(stage, actor);
    return;
  }
  // What was killed before has had its end, and each of a chain of owners would visit it again.
  gather_members(stage, actor.handle.index, KilledScopes::left_out);
  // Addition models come last: one is worn through its host's death only if that has begun.
  for (const bool additions : {false, true}) {
    for (const Actor handle : stage.gathered) {
      ActorState& member = *stage.actors.find(handle);
      if ((member.kind == &addition_model_kind) == additions) {
        end_member(stage, member, actor);
      }
    }
  }
}

void destroy(Stage& stage, ActorState& actor) {
  (actor.is_anchor() ? destroy_scope : cut)(stage, actor.handle.index);
}

void erase(Stage& stage, Actor handle) {
  const auto erase_attached = [&](std::uint32_t top) {
    stage.links.dismantle(top, [&](std::uint32_t gone) { release(stage, gone); });
  };
  if (stage.actors.find(handle) != nullptr) {
    while (stage.members.first_child(handle.index) != Hierarchy::none) {
      erase_attached(stage.members.first_child(handle.index));
    }
    erase_attached(handle.index);
  }
}

void remove(Stage& stage, ActorState& actor) {
  if (std::exchange(actor.life, Life::leaving) != Life::leaving) {
    stage.leaving.push_reserved(actor.handle);
  }
}

void queue_if_over(Stage& stage, ActorState& actor) {
  const bool may_go = actor.life == Life::dying
                          ? actor.linger_steps == 0
                          : actor.life == Life::living && actor.ends_when_finished;
  if (may_go && actor.performer->finished(stage, actor)) {
    remove(stage, actor);
  }
}

void sweep(Stage& stage) {
  // The queue grows while it is worked through, and some in it may have been destroyed since.
  for (std::size_t index = 0; index < stage.leaving.size(); ++index) {
    if (ActorState* actor = stage.actors.find(stage.leaving[index])) {
      retire(stage, *actor);
    }
  }
  stage.leaving.clear();
}

void let_go(Stage& stage, ActorState& actor) {
  const ScopeState* scope = stage.scopes.find(actor.scope);
  actor.fixed = true;
  stage.hang(actor, scope != nullptr ? scope->anchor.index : Stage::top);
}

}  // namespace kiln
