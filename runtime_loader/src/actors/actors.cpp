// The calls of the public facet that serve every kind. Those of one kind are in that kind's file.
#include "kiln/actors.h"

#include "actors/creation.h"
#include "actors/removal.h"
#include "kiln/content/units.h"
#include "math/float_mode.h"
#include "math/transform.h"
#include "memory/failure.h"

namespace kiln {
namespace {

/// Null for a stale handle.
ActorState* find_anchor(Stage& stage, Scope handle) {
  const ScopeState* scope = stage.scopes.find(handle);
  return scope == nullptr ? nullptr : &stage.at(scope->anchor.index);
}

/// Whether `actor`, which may be null, can be given more to do.
Status check_living(const ActorState* actor, Status (*stale)()) {
  if (actor == nullptr) {
    return stale();
  }
  if (actor->life != Life::living) {
    return {ErrorCode::invalid_state, "it has been killed, and is only playing its end"};
  }
  return {};
}

Status end(Stage& stage, ActorState* actor, void (*how)(Stage&, ActorState&), Status (*stale)()) {
  if (actor == nullptr) {
    return stale();
  }
  const FloatMode mode;
  how(stage, *actor);
  sweep(stage);
  return {};
}

}  // namespace

Result<Scope> Actors::spawn(Id id, const SpawnOptions& options) {
  const FloatMode mode;
  return spawn_scope(*stage_, id, options);
}

Result<Actor> Actors::create(Id id, Scope scope, Site /*site*/) {
  if (Status status = check_living(find_anchor(*stage_, scope), stale_scope); !status) {
    return status;
  }
  const FloatMode mode;
  return create_actor(*stage_, id, scope, {});
}

Result<Actor> Actors::create(Id id, Actor host) {
  const ActorState* actor = stage_->find(host);
  if (Status status = check_living(actor, stale_actor); !status) {
    return status;
  }
  const FloatMode mode;
  return create_actor(*stage_, id, actor->scope, host);
}

Status Actors::impact(Scope scope) {
  if (Status status = check_living(find_anchor(*stage_, scope), stale_scope); !status) {
    return status;
  }
  const FloatMode mode;
  const Definition& definition = stage_->scopes.find(scope)->definition;
  if (const auto unit = definition.as<content::GameDataUnit>()) {
    return create_actors(*stage_, unit->impact_actors(), scope, true);
  }
  const auto group = definition.as<content::GameDataActorScope>();
  return group ? create_actors(*stage_, group->impact_actors(), scope, true) : Status();
}

Status Actors::kill(Scope scope) {
  return end(*stage_, find_anchor(*stage_, scope), kiln::kill, stale_scope);
}

Status Actors::kill(Actor actor) {
  return end(*stage_, stage_->find(actor), kiln::kill, stale_actor);
}

Status Actors::destroy(Scope scope) {
  return end(*stage_, find_anchor(*stage_, scope), kiln::destroy, stale_scope);
}

Status Actors::destroy(Actor actor) {
  return end(*stage_, stage_->find(actor), kiln::destroy, stale_actor);
}

bool Actors::alive(Scope scope) const {
  return stage_->scopes.find(scope) != nullptr;
}

bool Actors::alive(Actor actor) const {
  return stage_->find(actor) != nullptr;
}

Entity Actors::entity(Scope scope) const {
  const ScopeState* state = stage_->scopes.find(scope);
  return state == nullptr ? Entity{} : state->entity;
}

Actor Actors::model(Scope scope) const {
  const ScopeState* state = stage_->scopes.find(scope);
  const ActorState* model = state == nullptr ? nullptr : stage_->find(state->model);
  return model == nullptr ? Actor{} : model->handle;
}

Actor Actors::find(Scope scope, Id id) const {
  Actor found;
  if (const ActorState* anchor = find_anchor(*stage_, scope)) {
    stage_->each_below(anchor->handle.index, [&](const ActorState& actor) {
      if (!found && actor.definition.id == id) {
        found = actor.handle;
      }
    });
  }
  return found;
}

Result<Matrix> Actors::transform(Actor actor) const {
  const ActorState* state = stage_->find(actor);
  if (state == nullptr) {
    return stale_actor();
  }
  const FloatMode mode;
  return to_matrix(state->place.transform);
}

Result<Matrix> Actors::socket_transform(Actor model, std::string_view socket) const {
  const ActorState* state = stage_->find(model);
  if (state == nullptr) {
    return stale_actor();
  }
  const FloatMode mode;
  const std::optional<animation::Socket> found = state->performer->find_socket(socket);
  if (!found) {
    return failure(ErrorCode::not_found, "%s has no socket %s",
                   Quoted(state->definition.id.name).text, Quoted(socket).text);
  }
  const Matrix matrix = state->performer->socket_matrix(*found);
  return to_matrix(place_on(state->place, &matrix, {}).transform);
}

Status Actors::play(Actor actor) {
  const ActorState* state = stage_->find(actor);
  if (Status status = check_living(state, stale_actor); !status) {
    return status;
  }
  const FloatMode mode;
  return state->performer->play(*stage_, *state);
}

Status Actors::set_play_speed(Actor actor, float speed) {
  const ActorState* state = stage_->find(actor);
  if (state == nullptr) {
    return stale_actor();
  }
  const FloatMode mode;
  if (!(speed >= 0 && speed <= 100)) {
    return {ErrorCode::invalid_argument, "a play speed must be from 0 to 100"};
  }
  return state->performer->set_speed(*stage_, *state, speed);
}

Status Actors::stop(Actor actor, bool fade) {
  const ActorState* state = stage_->find(actor);
  if (state == nullptr) {
    return stale_actor();
  }
  const FloatMode mode;
  return state->performer->stop(*stage_, *state, fade);
}

}  // namespace kiln
