// How an actor begins. `scope.cpp` has the same for scopes.
#include "actors/creation.h"

#include "actors/anchor.h"
#include "actors/attaching.h"
#include "actors/passes.h"
#include "actors/removal.h"
#include "kiln/content/indicators.h"
#include "kiln/content/modifiers.h"
#include "kiln/content/particles.h"
#include "memory/failure.h"

namespace kiln {
namespace {

/// Any actor may report that it was created, lacks a socket at either end, and was destroyed.
constexpr std::size_t events_of_any_actor = 4;

bool loops(const Stage& stage, std::optional<Link<content::GameDataParticle>> link) {
  const content::GameDataParticle effect(link ? stage.catalog.find(*link).bytes : nullptr);
  for (const Entry<content::ParticleSystem> system : effect.systems()) {
    if (system.value.loop()) {
      return true;
    }
  }
  return false;
}

/// Whether an actor plays until it is stopped, so that it never finishes by itself.
bool is_endless(const Stage& stage, const Definition& definition) {
  if (const auto actor = definition.as<content::GameDataActorParticle>()) {
    return !actor->auto_play() || (loops(stage, actor->particle()) && !actor->force_one_shot());
  }
  if (const auto sound = definition.as<content::GameDataActorSound>()) {
    return !sound->auto_play() || (!sound->loop_count() && !sound->force_one_shot());
  }
  if (const auto material = definition.as<content::GameDataActorMaterial>()) {
    return !material->auto_play() || !material->force_one_shot();
  }
  const auto beam = definition.as<content::GameDataActorBeam>();
  return beam && (!beam->auto_play() ||
                  (beam->duration() == 0 && loops(stage, beam->beam()) && !beam->force_one_shot()));
}

/// Gives an actor its handle and its room. The handle is null if it is over already.
Result<Actor> enrol(Stage& stage, ActorState& actor) {
  const Result<Needs> needs = actor.performer->load(stage, actor);
  if (!needs) {
    return needs.status();
  }
  if (actor.resumed && (actor.transient || !is_endless(stage, actor.definition))) {
    if (actor.transient || needs->kill_on_finish) {
      return Actor{};
    }
    actor.performer->skip_to_end();
  }
  if (!stage.grow_to(std::size_t{stage.actors.slot_count()} + 1) ||
      !meet_needs(stage, actor, *needs)) {
    return out_of_memory();
  }
  const Actor handle = stage.actors.add(actor);
  if (!handle) {
    stage.output.release(actor.room);
    return out_of_memory();
  }
  stage.actors.find(handle)->handle = handle;
  return handle;
}

/// Places and starts an actor that is in the trees.
Status begin(Stage& stage, Actor handle) {
  ActorState& actor = *stage.find(handle);
  stage.report(Event::Kind::created, actor, actor.definition.id.name);
  attach(stage, actor);
  const bool on_static_site = actor.site == Site::fixed && !actor.kind->spans;
  if (on_static_site) {
    const Place site = static_site(stage, *stage.scopes.find(actor.scope));
    actor.place = place_on(site, nullptr, actor.attachment);
  } else {
    place(stage, actor);
  }
  const auto fields = actor.definition.as<content::GameDataActor>();
  const bool placed_once =
      on_static_site || (fields && fields->attach_forward_once() && !actor.kind->dresses_host &&
                         actor.role != Role::part);
  Status status = actor.performer->start(stage, actor);
  if (status && actor.kind->spans) {
    stage.spanning.link(handle.index, Stage::top);
    status = actor.performer->reach(stage, handle);
  }
  if (status && placed_once) {
    let_go(stage, *stage.find(handle));
  }
  return status;
}

}  // namespace

std::uint64_t next_seed(std::uint64_t& sequence) {
  sequence = hash_values(0, sequence);
  return sequence;
}

bool meet_needs(Stage& stage, ActorState& actor, const Needs& needs) {
  OutputRoom room = needs.room;
  // A reload may give any unit an icon.
  room.icons += actor.icon || (actor.is_anchor() && !stage.server) ? 1 : 0;
  room.events += actor.is_anchor() ? 0 : events_of_any_actor;
  actor.asset = needs.extent;
  actor.ends_when_finished =
      actor.transient || needs.kill_on_finish || (actor.detaches && !actor.scope && actor.fixed);
  return stage.change_room(actor, room);
}

Result<Actor> add_actor(Stage& stage, ActorState actor, std::uint32_t parent) {
  actor.performer = stage.performers.take(*actor.kind);
  if (actor.performer == nullptr) {
    return out_of_memory();
  }
  Result<Actor> handle = enrol(stage, actor);
  if (!handle || !*handle) {
    stage.performers.give_back(*actor.kind, actor.performer);
    return handle;
  }
  ActorState& added = *stage.actors.find(*handle);
  stage.hang(added, parent);
  const Scope group = added.is_anchor() ? stage.scopes.find(added.scope)->owner : added.scope;
  if (const ScopeState* scope = stage.scopes.find(group)) {
    stage.members.link(handle->index, scope->anchor.index);
  }
  if (added.is_anchor()) {
    return handle;
  }
  const std::size_t event_count = stage.events.size();
  if (Status begun = begin(stage, *handle); !begun) {
    erase(stage, *handle);
    stage.events.retract(event_count);
    return begun;
  }
  return handle;
}

Status restart(Stage& stage, ActorState& actor, const ActorKind& kind) {
  Performer* performer = stage.performers.take(kind);
  if (performer == nullptr) {
    return out_of_memory();
  }
  ActorState next = actor;
  next.kind = &kind;
  next.performer = performer;
  next.resumed = true;
  const Result<Needs> needs = performer->load(stage, next);
  if (!needs || !meet_needs(stage, next, *needs)) {
    stage.performers.give_back(kind, performer);
    return needs ? out_of_memory() : needs.status();
  }
  if (actor.kind == &kind && kind.dresses_host && actor.performer->finished(stage, actor)) {
    performer->skip_to_end();
  }
  actor.room = next.room;
  actor.performer->unload(stage, actor);
  stage.performers.give_back(*actor.kind, actor.performer);
  actor = next;
  stage.spanning.unlink(actor.handle.index);
  if (kind.spans) {
    stage.spanning.link(actor.handle.index, Stage::top);
  }
  return performer->start(stage, actor);
}

Result<Definition> prepare_actor(Stage& stage, Id id) {
  Result<Definition> definition = stage.catalog.prepare(id);
  if (!definition || find_kind(*definition) != nullptr) {
    return definition;
  }
  const Quoted name(definition->id.name);
  if (definition->is<content::GameDataActor>()) {
    return failure(ErrorCode::unsupported, "%s is a %s, which this Kiln cannot play", name.text,
                   definition->type->name);
  }
  return failure(ErrorCode::wrong_type, "%s is a %s, not an actor", name.text,
                 definition->type->name);
}

Result<Actor> create_actor(Stage& stage, Id id, const ActorRequest& request) {
  const Result<Definition> definition = prepare_actor(stage, id);
  if (!definition || stage.server) {
    return definition ? Result<Actor>(Actor{}) : definition.status();
  }
  const ActorKind& kind = *find_kind(*definition);
  ScopeState* scope = stage.scopes.find(request.scope);
  if (scope != nullptr && request.role != Role::part) {
    settle_scope(stage, request.scope);
    if (kind.spans || request.site == Site::source) {
      settle_scope(stage, scope->source);
      settle_scope(stage, scope->target);
    }
  }
  // One that is left out takes its seed too, so the others play alike in every world.
  std::uint64_t& seeds = scope != nullptr ? scope->seed : stage.seed;
  const std::uint64_t seeds_before = seeds;
  const content::GameDataActor fields = actor_fields(*definition);
  const ActorState* anchor = stage.anchor_of(request.scope);
  const ActorState* above = request.host ? stage.find(request.host) : anchor;
  const ActorState actor{
      .scope = request.scope,
      .kind = &kind,
      // What a death animation starts may not keep its scope for ever.
      .steps_left = anchor != nullptr && anchor->life != Life::living ? grace_steps : 0,
      .role = request.role,
      .site = request.site,
      .transient =
          request.transient || fields.is_transient() || (scope != nullptr && plays_once(*scope)),
      .resumed = request.resumed,
      .plays_out = request.role == Role::impact || above->plays_out,
      .detaches = detaches(kind, fields),
      .definition = *definition,
      .icon = fields.mini_map_icon(),
      .attachment = {.stretch = request.stretch, .advance = request.advance},
      .seed = next_seed(seeds)};
  if (kind.admits != nullptr && !kind.admits(stage, *definition)) {
    return Actor{};
  }
  Result<Actor> added =
      add_actor(stage, actor, request.host ? request.host.index : choose_parent(stage, actor));
  if (!added) {
    seeds = seeds_before;
  } else if (*added) {
    offer_as_model(stage, *stage.find(*added));
  }
  return added;
}

Result<Actor> create_actor(Stage& stage, Id id, Scope scope, Actor host, bool transient) {
  const Role role = host ? Role::hosted : Role::called;
  return create_actor(stage, id,
                      {.scope = scope, .host = host, .role = role, .transient = transient});
}

Status create_actors(Stage& stage, List<Link<content::GameDataActor>> ids,
                     const ActorRequest& request) {
  stage.created.clear();
  if (!stage.created.reserve(ids.size())) {
    return out_of_memory();
  }
  const std::size_t event_count = stage.events.size();
  // Models come first, and then actions, so the others find their sockets in any order.
  const auto turn_of = [&](Id id) {
    const Definition definition = stage.catalog.find(id);
    return can_be_scope_model(definition)                  ? 0
           : definition.is<content::GameDataActorAction>() ? 1
                                                           : 2;
  };
  for (int turn = 0; turn < 3; ++turn) {
    for (const Id id : ids) {
      if (turn_of(id) != turn) {
        continue;
      }
      const Result<Actor> actor = create_actor(stage, id, request);
      if (!actor) {
        take_back_created(stage, event_count);
        return actor.status();
      }
      if (*actor) {
        stage.created.push_reserved(*actor);
      }
    }
  }
  return {};
}

void take_back_created(Stage& stage, std::size_t event_count) {
  for (; !stage.created.empty(); stage.created.pop()) {
    erase(stage, stage.created.back());
  }
  stage.events.retract(event_count);
}

}  // namespace kiln
