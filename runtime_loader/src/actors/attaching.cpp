#include "actors/attaching.h"

#include "actors/anchor.h"
#include "actors/creation.h"
#include "actors/ends.h"
#include "actors/passes.h"
#include "actors/removal.h"
#include "actors/scope_observer.h"

namespace kiln {
namespace {

/// The living model of an actor's site; null if there is none.
ActorState* site_model(Stage& stage, const ActorState& actor, Scope site) {
  ActorState* model = actor.site == Site::fixed ? nullptr : model_of(stage, site);
  return model != nullptr && model != &actor && model->life == Life::living ? model : nullptr;
}

/// The socket that an actor asks of `model`. An impact that names none lands where an action says.
std::string_view wanted_socket(Stage& stage, const ActorState& actor, const ActorState& model) {
  const auto fields = actor.definition.as<content::GameDataActor>();
  if (!fields || actor.kind->spans) {
    return {};
  }
  const std::string_view socket = fields->socket().value_or("");
  return socket.empty() && actor.role == Role::impact
             ? action_on(stage, model).impact_socket().value_or("")
             : socket;
}

void reattach(Stage& stage, ActorState& actor) {
  const bool has_host = actor.role == Role::hosted || actor.role == Role::part;
  const std::uint32_t present = stage.links.parent(actor.handle.index);
  const std::uint32_t parent = has_host ? present : choose_parent(stage, actor);
  const bool refits = actor.attachment.auto_scale && (actor.asset.radius || actor.asset.volume);
  if (parent == present && !refits) {
    return;
  }
  stage.hang(actor, parent);
  attach(stage, actor);
  if (!actor.kind->spans) {
    place(stage, actor);
    actor.performer->follow(stage, actor);
  }
  actor.displaced = true;
  if (actor.kind->dresses_host && !restart(stage, actor, *actor.kind)) {
    remove(stage, actor);
  }
}

/// Adds the members of one scope to `Stage::gathered`.
void gather_own_members(Stage& stage, std::uint32_t anchor) {
  for (auto member = stage.members.first_child(anchor); member != Hierarchy::none;
       member = stage.members.next_sibling(member)) {
    stage.gathered.push_reserved(stage.at(member).handle);
  }
}

void reattach_gathered(Stage& stage) {
  for (const Actor member : stage.gathered) {
    ActorState* actor = stage.find(member);
    if (actor != nullptr && !actor->fixed && actor->life == Life::living) {
      reattach(stage, *actor);
    }
  }
}

/// Tells the observer, once the actors have followed. The scopes that stand on this one have
/// contexts of their own, so they are visited only if it `has_new_base`.
void finish_aiming(Stage& stage, Scope handle, bool has_new_base) {
  const bool observed = stage.scopes.find(handle)->observed;
  if (has_new_base) {
    reattach_scope(stage, handle);
  } else {
    stage.gathered.clear();
    gather_own_members(stage, stage.scopes.find(handle)->anchor.index);
    reattach_gathered(stage);
  }
  if (stage.observer != nullptr && observed) {
    stage.observer->changed(handle);
  }
  sweep(stage);
}

}  // namespace

std::uint32_t choose_parent(Stage& stage, const ActorState& actor) {
  const Scope source = stage.scopes.find(actor.scope)->source;
  const bool on_source = actor.site == Site::source && stage.scopes.find(source) != nullptr;
  const Scope site = on_source ? source : actor.scope;
  const ActorState* model = site_model(stage, actor, site);
  if (model != nullptr &&
      (actor.kind->dresses_host || !wanted_socket(stage, actor, *model).empty())) {
    return model->handle.index;
  }
  return stage.scopes.find(site)->anchor.index;
}

void attach(Stage& stage, ActorState& actor) {
  const auto fields = actor.definition.as<content::GameDataActor>();
  if (!fields || actor.kind->dresses_host) {
    actor.attachment = {};
    return;
  }
  const bool is_part = actor.role == Role::part;
  const ScopeState* scope = is_part ? nullptr : stage.scopes.find(actor.scope);
  Attachment attachment =
      read_attachment(*fields, scope != nullptr ? scope->extent : Extent{}, actor.asset);
  if (is_part) {
    // Its stretch says how large it is in the world.
    attachment.inherit_scale = false;
    attachment.auto_scale = false;
    attachment.stretch = actor.attachment.stretch;
    attachment.advance = actor.attachment.advance;
  }
  const ActorState& host = stage.parent_of(actor);
  attachment.socket_name = wanted_socket(stage, actor, host);
  if (!attachment.socket_name.empty() && !host.is_anchor() && host.performer->has_sockets()) {
    attachment.socket = host.performer->find_socket(attachment.socket_name);
    if (!attachment.socket) {
      stage.report(Event::Kind::missing_socket, actor, attachment.socket_name);
    }
  }
  actor.attachment = attachment;
}

bool can_be_scope_model(const Definition& definition) {
  const auto model = definition.as<content::GameDataActorModel>();
  return model && model->model() && model->socket().value_or("").empty();
}

bool offer_as_model(Stage& stage, const ActorState& actor) {
  ScopeState* scope = stage.scopes.find(actor.scope);
  if (scope == nullptr || (actor.role != Role::called && actor.role != Role::listed) ||
      actor.site != Site::attach || !can_be_scope_model(actor.definition)) {
    return false;
  }
  const ActorState* present = stage.find(scope->model);
  if (present != nullptr && present->life == Life::living) {
    return false;
  }
  stage.set_model(*scope, actor.handle);
  return true;
}

void reattach_scope(Stage& stage, Scope handle) {
  const std::uint32_t top = stage.scopes.find(handle)->anchor.index;
  stage.gathered.clear();
  for (std::uint32_t node = top; node != Hierarchy::none; node = stage.links.next(node, top)) {
    if (!stage.at(node).is_anchor() || stage.at(node).life != Life::living) {
      continue;
    }
    ScopeState& scope = *stage.scopes.find(stage.at(node).scope);
    describe_scope(stage, scope, scope.definition);
    gather_own_members(stage, node);
  }
  settle(stage, stage.at(top));
  reattach_gathered(stage);
}

Status set_target(Stage& stage, Scope handle, Scope target) {
  ScopeState& scope = *stage.scopes.find(handle);
  if (scope.target == target) {
    return {};
  }
  const std::uint32_t base = base_for(stage, scope, target == handle ? Scope{} : target);
  const bool has_new_base = base != stage.links.parent(scope.anchor.index);
  if (has_new_base && stage.links.is_within(base, scope.anchor.index)) {
    return {ErrorCode::invalid_argument, "the target stands on the scope that would stand on it"};
  }
  scope.target = target;
  if (has_new_base) {
    settle_scope(stage, target);
    stand_on(stage, scope, base);
  }
  finish_aiming(stage, handle, has_new_base);
  return {};
}

Status set_source(Stage& stage, Scope handle, Scope source) {
  if (std::exchange(stage.scopes.find(handle)->source, source) != source) {
    finish_aiming(stage, handle, false);
  }
  return {};
}

}  // namespace kiln
