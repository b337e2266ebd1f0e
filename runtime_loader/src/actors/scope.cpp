// How a unit, a scope or a lone actor is spawned.
#include "actors/creation.h"
#include "actors/passes.h"
#include "actors/removal.h"
#include "kiln/content/units.h"
#include "math/transform.h"
#include "memory/failure.h"

namespace kiln {
namespace {

/// Holds a scope's actors. The scope and its entity last as long as it does.
class Anchor final : public Performer {
 public:
  Result<Needs> load(Stage& /*stage*/, const ActorState& /*actor*/) override { return Needs{}; }

  bool finished(Stage& stage, const ActorState& actor) const override {
    return stage.links.first_child(actor.handle.index) == Hierarchy::none;
  }

  void unload(Stage& stage, const ActorState& actor) override {
    // The game may have destroyed the entity already.
    stage.entities.discard(stage.scopes.find(actor.scope)->entity);
    stage.scopes.remove(actor.scope);
  }
};

constexpr ActorKind anchor_kind = make_kind<Anchor>(content::GameDataActorScope::layout_type);

Status check_spawnable(const Definition& definition, const SpawnOptions& options) {
  if (!definition.is<content::GameDataUnit>() && !definition.is<content::GameDataActorScope>() &&
      !definition.is<content::GameDataActor>()) {
    return failure(ErrorCode::wrong_type, "%s is a %s, not a unit, a scope or an actor",
                   Quoted(definition.id.name).text, definition.type->name);
  }
  const float radius = options.radius.value_or(0);
  const Vector3 volume = options.volume.value_or(Vector3{});
  if (!std::isfinite(radius) || !is_finite(volume) ||
      std::min({radius, volume.x, volume.y, volume.z}) < 0) {
    return {ErrorCode::invalid_argument, "a radius or a volume must be finite, and not negative"};
  }
  return {};
}

/// The definition of a prepared unit's model; an empty one if there is none.
Definition body_of(Stage& stage, std::optional<content::GameDataUnit> unit) {
  return unit && unit->model() ? stage.catalog.find(*unit->model()) : Definition{};
}

/// What the definition and the options say of a scope.
ScopeState describe(Stage& stage, const Definition& definition, const SpawnOptions& options) {
  ScopeState scope{.definition = definition,
                   .transient = options.transient,
                   .extent = {options.radius, options.volume}};
  const auto unit = definition.as<content::GameDataUnit>();
  if (unit) {
    scope.within_entity.rotation = from_euler_degrees(unit->rotation().value_or(Vector3{}));
    scope.within_entity.scale = unit->scale_vector().value_or(Vector3{1, 1, 1});
  }
  const auto model = body_of(stage, unit).as<content::GameDataModel>();
  if (model && !options.radius && !options.volume) {
    scope.extent = {model->radius(), model->volume()};
  }
  return scope;
}

/// Adds the scope and its anchor. From then on, the anchor owns the entity.
Result<Scope> open(Stage& stage, ScopeState scope, const Definition& definition) {
  scope.followed = *stage.entities.global(scope.entity);
  const Scope handle = stage.scopes.add(scope);
  if (!handle) {
    return out_of_memory();
  }
  ActorState anchor{.scope = handle,
                    .kind = &anchor_kind,
                    .place = anchor_place(scope),
                    .transient = scope.transient,
                    .fixed = true};
  if (const auto unit = definition.as<content::GameDataUnit>()) {
    anchor.icon = unit->mini_map_icon();
    anchor.linger_steps = Clock::steps_in(unit->death_removal_delay());
  }
  const Result<Actor> added = add_actor(stage, anchor, Stage::top);
  if (!added) {
    stage.scopes.remove(handle);
    return added.status();
  }
  stage.scopes.find(handle)->anchor = *added;
  return handle;
}

Status populate(Stage& stage, Scope handle, const Definition& definition) {
  ScopeState& scope = *stage.scopes.find(handle);
  if (const auto group = definition.as<content::GameDataActorScope>()) {
    return create_actors(stage, group->actor_array(), handle, false);
  }
  const auto unit = definition.as<content::GameDataUnit>();
  if (!unit) {
    return create_actor(stage, definition.id, handle, {}).status();
  }
  if (unit->model()) {
    const Result<Actor> body = add_actor(stage,
                                         {.scope = handle,
                                          .definition = body_of(stage, unit),
                                          .kind = &model_kind,
                                          .linger_steps = stage.at(scope.anchor.index).linger_steps,
                                          .transient = scope.transient},
                                         scope.anchor.index);
    if (!body) {
      return body.status();
    }
    scope.model = *body;
  }
  return create_actors(stage, unit->actor_array(), handle, false);
}

/// An id may hold a `/`, which an entity's name may not, so only its last part is used.
std::string_view default_name(Id id) {
  return id.name.substr(id.name.rfind('/') + 1);
}

}  // namespace

ActorState* model_of(Stage& stage, Scope handle) {
  const ScopeState* scope = stage.scopes.find(handle);
  return scope == nullptr ? nullptr : stage.find(scope->model);
}

Result<Scope> spawn_scope(Stage& stage, Id id, const SpawnOptions& options, bool /*resumed*/) {
  const Result<Definition> definition = stage.catalog.prepare(id);
  if (!definition) {
    return definition.status();
  }
  if (Status status = check_spawnable(*definition, options); !status) {
    return status;
  }
  const Result<Entity> entity =
      stage.entities.create(options.name.empty() ? default_name(definition->id) : options.name,
                            options.transform, options.parent);
  if (!entity) {
    return entity.status();
  }
  ScopeState state = describe(stage, *definition, options);
  state.entity = *entity;
  // Inverted, so that the scope's sequence of seeds is not the stage's.
  state.seed = options.seed ? *options.seed : ~next_seed(stage.seed);
  const Result<Scope> scope = open(stage, state, *definition);
  if (!scope) {
    stage.entities.discard(*entity);
    return scope;
  }
  const std::size_t event_count = stage.events.size();
  if (Status status = populate(stage, *scope, *definition); !status) {
    erase(stage, stage.scopes.find(*scope)->anchor.index);
    stage.events.retract(event_count);
    return status;
  }
  return scope;
}

}  // namespace kiln
