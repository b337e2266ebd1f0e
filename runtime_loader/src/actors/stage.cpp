#include "actors/stage.h"

namespace kiln {
namespace {

Status check_not_killed(const ActorState& actor) {
  if (actor.life != Life::living) {
    return {ErrorCode::invalid_state, "it has been killed, and is only playing its end"};
  }
  return {};
}

}  // namespace

bool Stage::grow_to(std::size_t count) {
  return links.grow_to(count) && members.grow_to(count) && awake.grow_to(count) &&
         spanning.grow_to(count) && leaving.reserve(count) && expired.reserve(count) &&
         gathered.reserve(count);
}

void Stage::wake(const ActorState& actor) {
  // The top is always awake, so the climb ends there at the latest.
  for (std::uint32_t node = actor.handle.index; !std::exchange(at(node).awake, true);
       node = links.parent(node)) {
    if (links.parent(node) == top) {
      awake.link(node, top);
    }
  }
}

void Stage::hang(ActorState& actor, std::uint32_t parent) {
  const std::uint32_t node = actor.handle.index;
  awake.unlink(node);
  if (links.parent(node) != parent) {
    links.unlink(node);
    links.link(node, parent);
  }
  const ActorState& above = at(parent);
  actor.sheltered = above.scope == actor.scope && (above.detaches || above.sheltered);
  actor.awake = false;
  wake(actor);
}

ActorState* model_of(Stage& stage, Scope handle) {
  while (const ScopeState* scope = stage.scopes.find(handle)) {
    ActorState* model = stage.find(scope->model);
    if (model != nullptr && model->scope == handle) {
      return model;
    }
    handle = stage.at(stage.links.parent(scope->anchor.index)).scope;
  }
  return nullptr;
}

Status check_living(Stage& stage, Actor handle) {
  const ActorState* actor = stage.find(handle);
  return actor == nullptr ? stale_actor() : check_not_killed(*actor);
}

Status check_living(Stage& stage, Scope handle) {
  const ActorState* anchor = stage.anchor_of(handle);
  return anchor == nullptr ? stale_scope() : check_not_killed(*anchor);
}

}  // namespace kiln
