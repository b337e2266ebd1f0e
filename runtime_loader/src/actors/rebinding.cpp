// Takes actors and scopes over to other packs. The old ones can still be read while this runs.
#include "actors/attaching.h"
#include "actors/creation.h"
#include "actors/passes.h"
#include "actors/removal.h"
#include "actors/slots.h"
#include "kiln/content/units.h"
#include "memory/failure.h"
#include "memory/hash_map.h"

namespace kiln {
namespace {

void warn(Stage& stage, Id id, const Status& cause) {
  const Status warning =
      failure(cause.code(), "%s could not be reloaded: %s", Quoted(id.name).text, cause.message());
  stage.events.add({.kind = Event::Kind::warning, .name = warning.message()});
}

/// Calls `visit(handle)` on each scope. It may end any of them.
template <class Visit>
void each_scope(Stage& stage, Visit visit) {
  for (std::uint32_t index = 0; index < stage.scopes.slot_count(); ++index) {
    if (const Scope handle = stage.scopes.handle_at(index)) {
      visit(handle);
    }
  }
}

/// Whether both are units, both scopes, both actors, or both none of those.
bool are_alike(const Definition& before, const Definition& after) {
  return before.is<content::GameDataUnit>() == after.is<content::GameDataUnit>() &&
         before.is<content::GameDataActorScope>() == after.is<content::GameDataActorScope>() &&
         (find_kind(before) != nullptr) == (find_kind(after) != nullptr);
}

/// Destroys a scope whose definition has gone, or has become another sort of thing.
void destroy_if_lost(Stage& stage, Scope handle) {
  const Definition& before = stage.scopes.find(handle)->definition;
  if (!are_alike(before, stage.catalog.find(before.id))) {
    destroy(stage, *stage.anchor_of(handle));
    sweep(stage);
  }
}

void rebind_anchor(Stage& stage, const ActorState& anchor) {
  ScopeState& scope = *stage.scopes.find(anchor.scope);
  describe_scope(stage, scope, stage.catalog.find(scope.definition.id));
}

bool is_body(const ActorState& actor) {
  return actor.definition.is<content::GameDataModel>();
}

/// What an actor is to play from now on; empty if nothing.
Definition successor(Stage& stage, const ActorState& actor) {
  if (!is_body(actor)) {
    const Definition definition = stage.catalog.find(actor.definition.id);
    return find_kind(definition) != nullptr ? definition : Definition{};
  }
  const Id unit_id = stage.scopes.find(actor.scope)->definition.id;
  const auto model = content::GameDataUnit(stage.catalog.find(unit_id).bytes).model();
  return model ? stage.catalog.find(*model) : Definition{};
}

/// Starts an actor anew. Its parts go, since they were its performer's.
Status start_over(Stage& stage, ActorState& actor, const ActorKind& kind) {
  for (auto child = stage.links.first_child(actor.handle.index); child != Hierarchy::none;
       child = stage.links.next_sibling(child)) {
    if (stage.at(child).role == Role::part) {
      remove(stage, stage.at(child));
    }
  }
  return restart(stage, actor, kind);
}

/// Returns whether the actor goes on.
bool rebind_actor(Stage& stage, ActorState& actor) {
  const Definition definition = successor(stage, actor);
  const ActorKind* kind = is_body(actor) ? &model_kind : find_kind(definition);
  if (definition.type == nullptr) {
    return false;
  }
  const bool was_transient =
      actor_fields(std::exchange(actor.definition, definition)).is_transient();
  const content::GameDataActor fields = actor_fields(definition);
  if (fields.is_transient() != was_transient) {
    const ScopeState* scope = stage.scopes.find(actor.scope);
    actor.transient =
        fields.is_transient() || actor.plays_out || (scope != nullptr && plays_once(*scope));
  }
  actor.icon = fields.mini_map_icon();
  actor.detaches = detaches(*kind, fields);
  if (is_body(actor) && actor.life == Life::living) {
    actor.linger_steps = stage.anchor_of(actor.scope)->linger_steps;
  }
  const Result<Needs> needs = kind == actor.kind ? actor.performer->rebind(stage, actor)
                                                 : Status(ErrorCode::unsupported, "");
  Status status = needs.status();
  if (needs && !meet_needs(stage, actor, *needs)) {
    status = out_of_memory();
  } else if (needs.code() == ErrorCode::unsupported) {
    if (actor.life != Life::living) {
      return false;
    }
    status = start_over(stage, actor, *kind);
  }
  if (!status) {
    warn(stage, definition.id, status);
    return false;
  }
  if (actor.fixed) {
    actor.attachment.socket_name = {};
  } else {
    attach(stage, actor);
  }
  return true;
}

/// Kills one actor of a scope's list, once for each time that `surplus` counts its id.
void kill_surplus(Stage& stage, std::uint32_t anchor, HashMap<std::int64_t>& surplus) {
  for (auto node = stage.members.first_child(anchor); node != Hierarchy::none;
       node = stage.members.next_sibling(node)) {
    ActorState& actor = stage.at(node);
    std::int64_t* count = surplus.find(actor.definition.id.hash);
    if (count != nullptr && *count > 0 && actor.role == Role::listed) {
      --*count;
      kill(stage, actor);
    }
  }
}

/// Ends the actors that a scope's definition has lost since `before`, and creates those it gained.
Status follow_list(Stage& stage, Scope handle, const Definition& before,
                   HashMap<std::int64_t>& surplus) {
  const Definition after = stage.scopes.find(handle)->definition;
  const auto had_model = [](const Definition& unit) {
    return unit.is<content::GameDataUnit>() && content::GameDataUnit(unit.bytes).model();
  };
  if (!had_model(before)) {
    if (Status status = create_body(stage, handle, true); !status) {
      return status;
    }
  }
  surplus.clear();
  for (const int sign : {1, -1}) {
    for (const Id id : actor_array(sign > 0 ? before : after)) {
      std::int64_t* count = surplus.insert(id.hash);
      if (count == nullptr) {
        return out_of_memory();
      }
      *count += sign;
    }
  }
  kill_surplus(stage, stage.scopes.find(handle)->anchor.index, surplus);
  for (const Id id : actor_array(after)) {
    if (std::int64_t& count = *surplus.find(id.hash); count < 0) {
      ++count;
      if (const auto actor = create_actor(stage, id, {.scope = handle, .role = Role::listed});
          !actor) {
        return actor.status();
      }
    }
  }
  return {};
}

void rebind_scope(Stage& stage, Scope handle, HashMap<std::int64_t>& surplus) {
  ScopeState& scope = *stage.scopes.find(handle);
  const Definition before =
      std::exchange(scope.definition, stage.catalog.find(scope.definition.id));
  rebind_slots(stage, handle);
  const ActorState* model = stage.find(scope.model);
  if (model != nullptr && (model->life == Life::leaving ||
                           (!is_body(*model) && !can_be_scope_model(model->definition)))) {
    stage.set_model(scope, {});
  }
  if (!stage.server && check_living(stage, handle)) {
    if (const Status status = follow_list(stage, handle, before, surplus); !status) {
      warn(stage, before.id, status);
    }
  }
}

}  // namespace

void rebind_actors(Stage& stage) {
  each_scope(stage, [&](Scope handle) { destroy_if_lost(stage, handle); });
  // Anchors lie only below anchors, so each has its base's new extent, and its actors have its own.
  stage.each_below(Stage::top, [&](const ActorState& actor) {
    if (actor.is_anchor()) {
      rebind_anchor(stage, actor);
    }
  });
  stage.each_below(Stage::top, [&](ActorState& actor) {
    if (!actor.is_anchor() && actor.life != Life::leaving && !rebind_actor(stage, actor)) {
      remove(stage, actor);
    }
  });
  HashMap<std::int64_t> surplus(stage.allocator);
  each_scope(stage, [&](Scope handle) { rebind_scope(stage, handle, surplus); });
  each_scope(stage, [&](Scope handle) {
    ScopeState& scope = *stage.scopes.find(handle);
    if (stage.links.parent(scope.anchor.index) == Stage::top) {
      stand_on(stage, scope, Stage::top);
      reattach_scope(stage, handle);
    }
  });
  sweep(stage);
  stage.each_below(Stage::top, [&](ActorState& actor) {
    actor.displaced = true;
    stage.wake(actor);
  });
  settle_actors(stage);
}

}  // namespace kiln
