#include "actors/creation.h"

#include "actors/passes.h"
#include "actors/removal.h"
#include "memory/failure.h"

namespace kiln {
namespace {

/// Any actor may report that it was created, lacks its socket, and was destroyed.
constexpr std::size_t events_of_any_actor = 3;

/// Gives a loaded actor its slot and its room.
Actor enrol(Stage& stage, const ActorState& actor) {
  const std::size_t slots = std::size_t{stage.actors.slot_count()} + 1;
  if (!stage.grow_trees(slots) || !stage.leaving.reserve(slots) ||
      !stage.output.claim(actor.room)) {
    return {};
  }
  const Actor handle = stage.actors.add(actor);
  if (!handle) {
    stage.output.release(actor.room);
  }
  return handle;
}

/// Applies the fields of `GameDataActor` that decide where an actor is.
void attach(Stage& stage, ActorState& actor, content::GameDataActor fields, const Extent& asset) {
  const ScopeState* scope = stage.scopes.find(actor.scope);
  actor.attachment = read_attachment(fields, scope != nullptr ? scope->extent : Extent{}, asset);
  const Performer& host = *stage.at(stage.links.parent(actor.handle.index)).performer;
  const std::string_view socket = fields.socket().value_or("");
  if (!socket.empty() && host.has_sockets()) {
    actor.attachment.socket = host.find_socket(socket);
    if (!actor.attachment.socket) {
      stage.report(Event::Kind::missing_socket, actor, socket);
    }
  }
}

/// Leaves an actor where it is, held by nothing but its scope.
void let_go(Stage& stage, ActorState& actor) {
  actor.fixed = true;
  stage.links.unlink(actor.handle.index);
  stage.links.link(actor.handle.index, home_of(stage, actor));
}

/// Whether an actor can serve as its scope's model: one on a socket needs a model itself.
bool can_be_scope_model(const Definition& definition) {
  const auto model = definition.as<content::GameDataActorModel>();
  return model && model->model() && model->socket().value_or("").empty();
}

bool is_living(Stage& stage, Actor handle) {
  const ActorState* actor = stage.actors.find(handle);
  return actor != nullptr && actor->life == Life::living;
}

}  // namespace

std::uint64_t next_seed(std::uint64_t& sequence) {
  sequence = hash_values(0, sequence);
  return sequence;
}

Result<Actor> add_actor(Stage& stage, ActorState actor, std::uint32_t parent) {
  actor.performer = stage.performers.take(*actor.kind);
  if (actor.performer == nullptr) {
    return out_of_memory();
  }
  const Result<Needs> needs = actor.performer->load(stage, actor);
  if (needs) {
    actor.ends_when_finished = actor.transient || needs->kill_on_finish;
    actor.room = needs->room;
    actor.room.events += events_of_any_actor;
    actor.room.icons += actor.icon ? 1 : 0;
    actor.handle = enrol(stage, actor);
  }
  if (!actor.handle) {
    stage.performers.give_back(*actor.kind, actor.performer);
    return needs ? out_of_memory() : needs.status();
  }

  ActorState& added = *stage.actors.find(actor.handle) = actor;
  stage.links.link(actor.handle.index, parent);
  const std::size_t event_count = stage.events.size();
  if (actor.definition.type != nullptr) {
    stage.report(Event::Kind::created, added, actor.definition.id.name);
  }
  const auto fields =
      actor.kind->dresses_host ? std::nullopt : actor.definition.as<content::GameDataActor>();
  if (fields) {
    attach(stage, added, *fields, needs->extent);
  }
  if (!added.fixed) {
    place(stage, added);
  }
  if (fields && fields->attach_forward_once()) {
    let_go(stage, added);
  }
  if (Status started = added.performer->start(stage, added); !started) {
    erase(stage, actor.handle.index);
    stage.events.retract(event_count);
    return started;
  }
  return actor.handle;
}

Result<Actor> create_actor(Stage& stage, Id id, Scope scope, Actor host, bool transient) {
  const Result<Definition> definition = stage.catalog.prepare(id);
  if (!definition) {
    return definition.status();
  }
  const ActorKind* kind = find_kind(*definition);
  if (kind == nullptr && definition->is<content::GameDataActor>()) {
    return failure(ErrorCode::unsupported, "%s is a %s, which this Kiln cannot play",
                   Quoted(definition->id.name).text, definition->type->name);
  }
  if (kind == nullptr) {
    return failure(ErrorCode::wrong_type, "%s is a %s, not an actor",
                   Quoted(definition->id.name).text, definition->type->name);
  }
  if (kind->admits != nullptr && !kind->admits(stage, *definition)) {
    return Actor{};
  }
  settle_scope(stage, scope);
  // There is no scope if the host is detached.
  ScopeState* owner = stage.scopes.find(scope);
  const bool needs_model = owner != nullptr && !is_living(stage, owner->model);
  const content::GameDataActor fields(definition->bytes);
  const bool on_model =
      !needs_model && (kind->dresses_host || !fields.socket().value_or("").empty());
  const Actor parent = host ? host : on_model ? owner->model : owner->anchor;

  const Result<Actor> actor = add_actor(
      stage,
      {.scope = scope,
       .definition = *definition,
       .kind = kind,
       .seed = next_seed(owner != nullptr ? owner->seed : stage.seed),
       .icon = fields.mini_map_icon(),
       .transient = transient || fields.is_transient() || (owner != nullptr && owner->transient),
       .detaches = fields.parent_removal_procedure() == content::ParentRemovalProcedure::detach},
      parent.index);
  if (actor && needs_model && !host && !transient && can_be_scope_model(*definition)) {
    owner->model = *actor;
  }
  return actor;
}

Status create_actors(Stage& stage, List<Link<content::GameDataActor>> ids, Scope scope,
                     bool transient) {
  Array<Actor>& created = stage.created;
  created.clear();
  if (!created.reserve(ids.size())) {
    return out_of_memory();
  }
  const std::size_t event_count = stage.events.size();
  // Models that stand by themselves come first, so the others find their sockets in any order.
  for (const bool models : {true, false}) {
    for (const Id id : ids) {
      if (can_be_scope_model(stage.catalog.prepare(id).value_or({})) != models) {
        continue;
      }
      const Result<Actor> actor = create_actor(stage, id, scope, {}, transient);
      if (!actor) {
        for (; !created.empty(); created.pop()) {
          erase(stage, created.back().index);
        }
        stage.events.retract(event_count);
        return actor.status();
      }
      if (*actor) {
        created.push_reserved(*actor);
      }
    }
  }
  return {};
}

}  // namespace kiln
