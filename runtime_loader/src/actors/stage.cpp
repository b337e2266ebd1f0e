#include "actors/stage.h"

namespace kiln {
namespace {

Status check_not_killed(const ActorState& actor) {
  if (actor.life != Life::living) {
    return {ErrorCode::invalid_state, "it has been killed, and is only playing its end"};
  }
  return {};
}

/// Null if the scope has none, or it has gone or detached.
ActorState* own_model(Stage& stage, Scope handle) {
  const ScopeState* scope = stage.scopes.find(handle);
  ActorState* model = scope != nullptr ? stage.find(scope->model) : nullptr;
  return model != nullptr && model->scope == handle ? model : nullptr;
}

}  // namespace

bool Stage::grow_to(std::size_t count) {
  return links.grow_to(count) && footings.grow_to(count) && members.grow_to(count) &&
         awake.grow_to(count) && spanning.grow_to(count) && leaving.reserve(count) &&
         expired.reserve(count) && gathered.reserve(count) && route.reserve(count);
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
  footings.forget(links, node);
  const ActorState& above = at(parent);
  actor.sheltered = above.scope == actor.scope && (above.detaches || above.sheltered);
  actor.awake = false;
  wake(actor);
}

const Footing& Stage::footing_of(std::uint32_t node) {
  return footings.of(links, node, [&](std::uint32_t own, const Footing* above) {
    if (above == nullptr) {
      return Footing{};
    }
    const ActorState& actor = at(own);
    const ScopeState* scope = scopes.find(actor.scope);
    const bool has_model = actor.is_anchor() && own_model(*this, actor.scope) != nullptr;
    return Footing{.root = above->root == Hierarchy::none ? own : above->root,
                   .with_model = has_model ? own : above->with_model,
                   .entity = scope != nullptr && scope->entity ? scope->entity : above->entity};
  });
}

Entity Stage::entity_of(const ActorState& actor) {
  const ScopeState* scope = scopes.find(actor.scope);
  if (scope != nullptr && scope->entity) {
    return scope->entity;
  }
  // One that is on its way out has left the tree before its scope.
  const auto has_left = [&](std::uint32_t node) { return links.parent(node) == Hierarchy::none; };
  const std::uint32_t node =
      has_left(actor.handle.index) && scope != nullptr ? scope->anchor.index : actor.handle.index;
  return has_left(node) ? Entity{} : footing_of(node).entity;
}

ActorState* model_of(Stage& stage, Scope handle) {
  const ScopeState* scope = stage.scopes.find(handle);
  ActorState* model = own_model(stage, handle);
  while (scope != nullptr && model == nullptr) {
    const std::uint32_t holder = stage.footing_of(scope->anchor.index).with_model;
    if (holder == Hierarchy::none) {
      break;
    }
    model = own_model(stage, stage.at(holder).scope);
    if (model == nullptr) {
      // A model can be lost in many ways, so that is noticed here.
      stage.footings.forget(stage.links, holder);
    }
  }
  return model;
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
