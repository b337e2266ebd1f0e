// The commands of the public facet. Its queries are in `queries.cpp`, and its slots in `slots.cpp`.
#include "kiln/actors.h"

#include "actors/attaching.h"
#include "actors/creation.h"
#include "actors/removal.h"
#include "math/float_mode.h"
#include "memory/failure.h"

namespace kiln {
namespace {

constexpr float max_play_speed = 100;

Status end(Stage& stage, ActorState* actor, void (*how)(Stage&, ActorState&), Status (*stale)()) {
  if (actor == nullptr) {
    return stale();
  }
  const FloatMode mode;
  how(stage, *actor);
  sweep(stage);
  return {};
}

/// Whether `other`, the target or the source of a scope, is there or null.
Status check_other(const Stage& stage, Scope other, const char* what) {
  if (other && stage.scopes.find(other) == nullptr) {
    return failure(ErrorCode::stale_handle, "the %s scope is gone", what);
  }
  return {};
}

/// Has `command(performer, actor)` change how an actor plays.
template <class Command>
Status direct(Stage& stage, Actor handle, Command command) {
  const ActorState* actor = stage.find(handle);
  if (actor == nullptr) {
    return stale_actor();
  }
  const FloatMode mode;
  stage.wake(*actor);
  return command(*actor->performer, *actor);
}

}  // namespace

Result<Scope> Actors::spawn(Id id, const SpawnOptions& options) {
  Status status = check_other(*stage_, options.target, "target");
  if (status = status ? check_other(*stage_, options.source, "source") : status; !status) {
    return status;
  }
  const FloatMode mode;
  return spawn_scope(*stage_, id, options);
}

Result<Actor> Actors::create(Id id, Scope scope, Site site) {
  if (Status status = check_living(*stage_, scope); !status) {
    return status;
  }
  if (site == Site::source && !alive(stage_->scopes.find(scope)->source)) {
    return Status(ErrorCode::invalid_state, "the scope has no source, or that is gone");
  }
  const FloatMode mode;
  Result<Actor> actor = create_actor(*stage_, id, {.scope = scope, .site = site});
  if (actor && *actor && stage_->scopes.find(scope)->model == *actor) {
    reattach_scope(*stage_, scope);
    sweep(*stage_);
  }
  return actor;
}

Result<Actor> Actors::create(Id id, Actor host) {
  if (Status status = check_living(*stage_, host); !status) {
    return status;
  }
  const FloatMode mode;
  return create_actor(*stage_, id, stage_->find(host)->scope, host);
}

Result<Scope> Actors::play_transient(Scope scope, Id id, std::optional<float> duration) {
  if (Status status = check_living(*stage_, scope); !status) {
    return status;
  }
  const FloatMode mode;
  return kiln::play_transient(*stage_, scope, id, duration);
}

Status Actors::impact(Scope scope) {
  const FloatMode mode;
  const Status status = check_living(*stage_, scope);
  return status ? play_impact(*stage_, scope) : status;
}

Status Actors::set_target(Scope scope, Scope target) {
  const FloatMode mode;
  Status status = check_living(*stage_, scope);
  status = status ? check_other(*stage_, target, "target") : status;
  return status ? kiln::set_target(*stage_, scope, target) : status;
}

Status Actors::set_source(Scope scope, Scope source) {
  const FloatMode mode;
  Status status = check_living(*stage_, scope);
  status = status ? check_other(*stage_, source, "source") : status;
  return status ? kiln::set_source(*stage_, scope, source) : status;
}

Status Actors::kill(Scope scope) {
  return end(*stage_, stage_->anchor_of(scope), kiln::kill, stale_scope);
}

Status Actors::kill(Actor actor) {
  return end(*stage_, stage_->find(actor), kiln::kill, stale_actor);
}

Status Actors::destroy(Scope scope) {
  return end(*stage_, stage_->anchor_of(scope), kiln::destroy, stale_scope);
}

Status Actors::destroy(Actor actor) {
  return end(*stage_, stage_->find(actor), kiln::destroy, stale_actor);
}

Status Actors::play(Actor actor) {
  return direct(*stage_, actor, [&](Performer& performer, const ActorState& state) {
    const Status living = check_living(*stage_, actor);
    return living ? performer.play(*stage_, state) : living;
  });
}

Status Actors::stop(Actor actor, bool fade) {
  return direct(*stage_, actor, [&](Performer& performer, const ActorState& state) {
    return performer.stop(*stage_, state, fade);
  });
}

Status Actors::set_play_speed(Actor actor, float speed) {
  return direct(*stage_, actor, [&](Performer& performer, const ActorState& state) {
    if (!(speed >= 0 && speed <= max_play_speed)) {
      return Status(ErrorCode::invalid_argument, "a play speed must be from 0 to 100");
    }
    const Status living = check_living(*stage_, actor);
    return living ? performer.set_speed(*stage_, state, speed) : living;
  });
}

}  // namespace kiln
