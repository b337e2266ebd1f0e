#include "actors/removal.h"

namespace kiln {
namespace {

constexpr std::uint32_t none = Hierarchy::none;

void begin_dying(Stage& stage, ActorState& actor) {
  if (actor.life == Life::living) {
    actor.life = Life::dying;
    actor.performer->kill(stage, actor);
    queue_if_over(stage, actor);
  }
}

/// Takes an actor, with all that is attached to it, out of its scope.
void detach(Stage& stage, ActorState& actor) {
  actor.scope = {};
  actor.fixed = true;
  actor.ends_when_finished = true;
  stage.each_below(actor.handle.index, [](ActorState& below) { below.scope = {}; });
  stage.links.unlink(actor.handle.index);
  stage.links.link(actor.handle.index, Stage::top);
}

/// Calls `visit(actor)` on all below `top`, but goes no deeper than an actor that detaches.
/// `visit` may detach such an actor.
template <class Visit>
void each_until_detaching(Stage& stage, std::uint32_t top, Visit visit) {
  for (std::uint32_t node = stage.links.next(top, top); node != none;) {
    ActorState& actor = stage.at(node);
    node = actor.detaches ? stage.links.next_skipping_children(node, top)
                          : stage.links.next(node, top);
    visit(actor);
  }
}

/// Removes an actor that is linked to nothing.
void release(Stage& stage, ActorState& actor) {
  if (actor.definition.type != nullptr) {
    stage.report(Event::Kind::destroyed, actor, actor.definition.id.name);
  }
  actor.performer->unload(stage, actor);
  stage.performers.give_back(*actor.kind, actor.performer);
  stage.output.release(actor.room);
  stage.actors.remove(actor.handle);
}

/// Removes a node and all below it. Its parent may have been waiting only for that.
void erase_and_wake_parent(Stage& stage, std::uint32_t node) {
  const std::uint32_t parent = stage.links.parent(node);
  erase(stage, node);
  if (parent != Stage::top) {
    queue_if_over(stage, stage.at(parent));
  }
}

/// Removes one actor, and leaves those attached to it to end in their own way.
void retire(Stage& stage, ActorState& actor) {
  const std::uint32_t node = actor.handle.index;
  while (stage.links.first_child(node) != none) {
    ActorState& child = stage.at(stage.links.first_child(node));
    if (child.detaches) {
      detach(stage, child);
      continue;
    }
    child.fixed = true;
    stage.links.unlink(child.handle.index);
    stage.links.link(child.handle.index, home_of(stage, child));
    begin_dying(stage, child);
  }
  erase_and_wake_parent(stage, node);
}

}  // namespace

void kill(Stage& stage, ActorState& actor) {
  const std::uint32_t node = actor.handle.index;
  if (actor.definition.type == nullptr) {
    // One that detaches from a model follows that through its death, and detaches only then.
    each_until_detaching(stage, node, [&](ActorState& member) {
      if (!member.detaches) {
        begin_dying(stage, member);
      } else if (stage.links.parent(member.handle.index) == node) {
        detach(stage, member);
      }
    });
  }
  begin_dying(stage, actor);
}

void destroy(Stage& stage, ActorState& actor) {
  each_until_detaching(stage, actor.handle.index, [&](ActorState& below) {
    if (below.detaches) {
      detach(stage, below);
    }
  });
  erase_and_wake_parent(stage, actor.handle.index);
}

void erase(Stage& stage, std::uint32_t node) {
  stage.links.dismantle(node, [&](std::uint32_t gone) { release(stage, stage.at(gone)); });
}

void queue_if_over(Stage& stage, ActorState& actor) {
  const bool may_go = actor.life == Life::dying
                          ? actor.linger_steps == 0
                          : actor.life == Life::living && actor.ends_when_finished;
  if (may_go && actor.performer->finished(stage, actor)) {
    actor.life = Life::leaving;
    stage.leaving.push_reserved(actor.handle);
  }
}

void sweep(Stage& stage) {
  // The queue grows while it is worked through.
  for (std::size_t index = 0; index < stage.leaving.size(); ++index) {
    retire(stage, *stage.actors.find(stage.leaving[index]));
  }
  stage.leaving.clear();
}

std::uint32_t home_of(Stage& stage, const ActorState& actor) {
  const ScopeState* scope = stage.scopes.find(actor.scope);
  return scope != nullptr ? scope->anchor.index : Stage::top;
}

}  // namespace kiln
