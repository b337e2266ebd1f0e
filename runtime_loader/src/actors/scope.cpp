// How a scope begins: as a unit, a group of actors, a lone actor or nothing at all.
#include <algorithm>
#include <array>
#include <cmath>

#include "actors/anchor.h"
#include "actors/creation.h"
#include "actors/removal.h"
#include "actors/scope_observer.h"
#include "kiln/content/units.h"
#include "math/transform.h"
#include "memory/failure.h"

namespace kiln {
namespace {

bool is_size(float value) {
  return value >= 0 && std::isfinite(value);
}

Status check_duration(std::optional<float> duration) {
  if (!is_size(duration.value_or(0))) {
    return {ErrorCode::invalid_argument, "a duration must be finite, and not negative"};
  }
  return {};
}

Status check_options(Stage& stage, const SpawnOptions& options) {
  const Vector3 volume = options.volume.value_or(Vector3{});
  if (!std::ranges::all_of(
          std::array{options.radius.value_or(0), volume.x, volume.y, volume.z, options.scale},
          is_size)) {
    return {ErrorCode::invalid_argument,
            "a radius, a volume or a scale must be finite, and not negative"};
  }
  if (!is_finite(options.position.value_or(Vector3{}))) {
    return {ErrorCode::invalid_argument, "a position must be finite"};
  }
  const Entity place = options.entity ? options.entity : stage.entities.or_root(options.parent);
  if (!stage.entities.alive(place)) {
    return stale_entity();
  }
  if (!stage.entities.in_tree(place)) {
    return failure(ErrorCode::invalid_state,
                   "the entity %s is outside the tree, and holds no scope",
                   Quoted(stage.entities.name(place)).text);
  }
  if (options.owner) {
    if (Status living = check_living(stage, options.owner); !living) {
      return failure(living.code(), "the owner cannot hold a scope: %s", living.message());
    }
  }
  return check_duration(options.duration);
}

/// Prepares what a scope is to be made from.
Result<Definition> prepare_subject(Stage& stage, Id id, bool units_too) {
  Result<Definition> definition = stage.catalog.prepare(id);
  if (!definition || definition->is<content::GameDataActorScope>() ||
      (units_too && definition->is<content::GameDataUnit>())) {
    return definition;
  }
  if (definition->is<content::GameDataActor>() || find_kind(*definition) != nullptr) {
    return prepare_actor(stage, id);
  }
  return failure(ErrorCode::wrong_type, "%s is a %s, not %sa scope or an actor",
                 Quoted(definition->id.name).text, definition->type->name,
                 units_too ? "a unit, " : "");
}

bool wants_new_entity(const Definition& definition, const SpawnOptions& options) {
  return !options.entity &&
         (definition.is<content::GameDataUnit>() || options.parent || !options.name.empty() ||
          !(options.target || options.owner || options.position));
}

/// Whether the options describe a new entity.
bool places_entity(const SpawnOptions& options) {
  const auto& [position, rotation, scale] = options.transform;
  return options.parent || position != Vector3{} || scale != Vector3{1, 1, 1} ||
         Vector3{rotation.x, rotation.y, rotation.z} != Vector3{};
}

Result<Entity> create_entity(Stage& stage, Id id, const SpawnOptions& options) {
  // An id may hold a `/`, which an entity's name may not, so only its last part is used.
  const std::string_view name = id ? id.name.substr(id.name.rfind('/') + 1) : "Scope";
  Result<Entity> entity = stage.entities.create(options.name.empty() ? name : options.name,
                                                options.transform, options.parent);
  if (entity && options.position) {
    if (Status placed = stage.entities.set_global_position(*entity, *options.position); !placed) {
      stage.entities.discard(*entity);
      return placed;
    }
  }
  return entity;
}

/// Null stands for the scope itself.
Scope choose_target(Stage& stage, const ScopeState& scope, const SpawnOptions& options) {
  if (options.target || scope.owns_entity || scope.definition.is<content::GameDataUnit>()) {
    return options.target;
  }
  if (!scope.entity) {
    return options.position ? Scope{} : options.owner;
  }
  Scope first = scope_of(stage, scope.entity);
  while (first && !check_living(stage, first)) {
    first = scope_of(stage, scope.entity, first);
  }
  return first;
}

/// Adds a scope and its anchor, which stands on `base`. From then on, the anchor owns the entity.
Result<Scope> open(Stage& stage, const ScopeState& state, std::uint32_t base, bool plays_out) {
  const Scope handle = stage.scopes.add(state);
  if (!handle) {
    return out_of_memory();
  }
  ScopeState& scope = *stage.scopes.find(handle);
  const std::uint32_t steps = scope.duration ? std::max(Clock::steps_in(*scope.duration), 1U) : 0;
  const Result<Actor> anchor = scope.entity && !watch_entity(stage, handle)
                                   ? out_of_memory()
                                   : add_actor(stage,
                                               {.scope = handle,
                                                .kind = &anchor_kind,
                                                .steps_left = steps,
                                                .transient = scope.transient,
                                                .plays_out = plays_out},
                                               base);
  if (!anchor) {
    stage.entities.unwatch(scope.watch);
    stage.scopes.remove(handle);
    return anchor.status();
  }
  scope.anchor = *anchor;
  scope.seed = scope.first_seed;
  scope.followed.origin = scope.position;
  describe_scope(stage, scope, scope.definition);
  stand_on(stage, scope, base);
  return handle;
}

Status populate(Stage& stage, Scope handle, bool resumed) {
  const Definition definition = stage.scopes.find(handle)->definition;
  const ActorRequest request{.scope = handle, .role = Role::listed, .resumed = resumed};
  if (stage.server) {
    return {};
  }
  if (find_kind(definition) != nullptr) {
    return create_actor(stage, definition.id, request).status();
  }
  const Status body = create_body(stage, handle, resumed);
  return body ? create_actors(stage, actor_array(definition), request) : body;
}

/// What a failed call must put back.
struct Before {
  explicit Before(const Stage& stage) : event_count(stage.events.size()), seed(stage.seed) {}

  Status restore(Stage& stage, Scope opened, const Status& cause) const {
    if (ScopeState* scope = stage.scopes.find(opened)) {
      scope->observed = false;
      erase(stage, scope->anchor);
    }
    stage.events.retract(event_count);
    stage.seed = seed;
    return cause;
  }

  std::size_t event_count;
  std::uint64_t seed;
};

}  // namespace

List<Link<content::GameDataActor>> actor_array(const Definition& definition) {
  if (const auto unit = definition.as<content::GameDataUnit>()) {
    return unit->actor_array();
  }
  return definition.as<content::GameDataActorScope>()
      .value_or(content::GameDataActorScope())
      .actor_array();
}

std::uint32_t base_for(const Stage& stage, const ScopeState& scope, Scope target) {
  const ScopeState* base = stage.scopes.find(target);
  const bool stands = base != nullptr && (!scope.entity || scope.entity == base->entity) &&
                      !scope.definition.is<content::GameDataUnit>();
  return stands ? base->anchor.index : Stage::top;
}

Status create_body(Stage& stage, Scope handle, bool resumed) {
  ScopeState& scope = *stage.scopes.find(handle);
  const auto unit = scope.definition.as<content::GameDataUnit>();
  if (!unit || !unit->model()) {
    return {};
  }
  const Result<Actor> body = add_actor(stage,
                                       {.scope = handle,
                                        .kind = &model_kind,
                                        .linger_steps = stage.at(scope.anchor.index).linger_steps,
                                        .role = Role::listed,
                                        .transient = plays_once(scope),
                                        .resumed = resumed,
                                        .definition = stage.catalog.find(*unit->model())},
                                       scope.anchor.index);
  stage.set_model(scope, body.value_or({}));
  return body.status();
}

Result<Scope> spawn_scope(Stage& stage, Id id, const SpawnOptions& options, bool resumed) {
  if (options.entity) {
    // It may have left the tree and come back, and so have scopes that are yet to be killed.
    notice_entities(stage);
  }
  const Result<Definition> definition = id ? prepare_subject(stage, id, true) : Definition{};
  if (Status status = definition ? check_options(stage, options) : definition.status(); !status) {
    return status;
  }
  const Before before(stage);
  ScopeState state{.definition = *definition,
                   .entity = options.entity,
                   .owner = options.owner,
                   .position = options.position.value_or(Vector3{}),
                   .scale = options.scale,
                   .given = {options.radius, options.volume},
                   .duration = options.duration,
                   .transient = options.transient || options.duration,
                   .owns_entity = wants_new_entity(*definition, options),
                   .observed = true};
  if (state.owns_entity) {
    const Result<Entity> entity = create_entity(stage, definition->id, options);
    if (!entity) {
      return entity.status();
    }
    state.entity = *entity;
  } else if (places_entity(options)) {
    return Status(ErrorCode::invalid_argument,
                  options.entity
                      ? "a scope on an existing `entity` takes no `transform` or `parent`"
                      : "a scope with an owner, a target or a position has no entity for "
                        "its `transform`; give it a `name` or a `parent` to have one");
  }
  const Scope target = choose_target(stage, state, options);
  settle_scope(stage, target);
  // Inverted, so that the scope's sequence of seeds is not the stage's.
  state.first_seed = options.seed ? *options.seed : ~next_seed(stage.seed);
  Result<Scope> handle = open(stage, state, base_for(stage, state, target), false);
  if (!handle) {
    if (state.owns_entity) {
      stage.entities.discard(state.entity);
    }
    return before.restore(stage, {}, handle.status());
  }
  ScopeState& scope = *stage.scopes.find(*handle);
  scope.target = target ? target : *handle;
  scope.source = options.source ? options.source : scope.target;
  scope.position = options.position.value_or(stage.anchor_of(*handle)->place.transform.position);
  Status status = populate(stage, *handle, resumed);
  if (status && stage.observer != nullptr) {
    status = stage.observer->opened(*handle);
  }
  return status ? handle : before.restore(stage, *handle, status);
}

Result<Scope> play_transient(Stage& stage, Scope handle, Id id, std::optional<float> duration) {
  const Result<Definition> definition = prepare_subject(stage, id, false);
  if (Status status = definition ? check_duration(duration) : definition.status(); !status) {
    return status;
  }
  const Before before(stage);
  const ScopeState owner = *stage.scopes.find(handle);
  Result<Scope> played = Scope{};
  if (!stage.server) {
    settle_scope(stage, handle);
    played = open(stage,
                  {.definition = *definition,
                   .owner = handle,
                   .target = owner.target,
                   .source = owner.source,
                   .position = stage.anchor_of(handle)->place.transform.position,
                   .given = owner.given,
                   .duration = duration,
                   .first_seed = ~next_seed(stage.seed),
                   .transient = true},
                  owner.anchor.index, !duration);
  }
  Status status = played && *played ? populate(stage, *played, false) : played.status();
  if (status && stage.observer != nullptr && owner.observed) {
    status = stage.observer->played(handle, definition->id, duration);
  }
  return status ? played : before.restore(stage, played.value_or({}), status);
}

Status play_impact(Stage& stage, Scope handle) {
  const ScopeState& scope = *stage.scopes.find(handle);
  List<Link<content::GameDataActor>> ids;
  if (const auto unit = scope.definition.as<content::GameDataUnit>()) {
    ids = unit->impact_actors();
  } else if (const auto group = scope.definition.as<content::GameDataActorScope>()) {
    ids = group->impact_actors();
  }
  const std::size_t event_count = stage.events.size();
  Status status =
      create_actors(stage, ids, {.scope = handle, .role = Role::impact, .transient = true});
  if (status && stage.observer != nullptr && scope.observed) {
    status = stage.observer->impacted(handle);
  }
  if (!status) {
    take_back_created(stage, event_count);
  }
  return status;
}

}  // namespace kiln
