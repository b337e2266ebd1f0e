#include "actors/ends.h"

#include "actors/anchor.h"
#include "actors/removal.h"
#include "math/float_mode.h"
#include "math/transform.h"
#include "memory/failure.h"

namespace kiln {
namespace {

Vector3 position_of(const ActorState& model, const std::optional<animation::Socket>& socket) {
  if (!socket) {
    return model.place.transform.position;
  }
  const Transform& whole = model.place.transform;
  return whole.position +
         rotate(whole.rotation, model.performer->socket_matrix(*socket).origin * whole.scale);
}

/// The turn that points Z along `forward`, and keeps X level.
Quaternion facing(Vector3 forward) {
  const Vector3 side = normalized(cross({0, 1, 0}, forward), {1, 0, 0});
  return to_transform({side, cross(forward, side), forward, {}}).rotation;
}

bool is_same(const Transform& a, const Transform& b) {
  const Quaternion& turn = a.rotation;
  return a.position == b.position && a.scale == b.scale && turn.x == b.rotation.x &&
         turn.y == b.rotation.y && turn.z == b.rotation.z && turn.w == b.rotation.w;
}

Status check_end(const Stage& stage, const End& end) {
  if (end.scope && stage.scopes.find(end.scope) == nullptr) {
    return stale_scope();
  }
  if (end.point && (end.scope || !is_finite(*end.point))) {
    return {ErrorCode::invalid_argument, "an end is either a scope or a finite point"};
  }
  return {};
}

Status has_no_ends(const ActorState& actor) {
  return failure(ErrorCode::wrong_type, "%s is a %s, which has no ends",
                 Quoted(actor.definition.id.name).text, actor.definition.type->name);
}

Result<Spanner*> find_spanner(Stage& stage, Actor handle) {
  if (Status status = check_living(stage, handle); !status) {
    return status;
  }
  const ActorState& actor = *stage.find(handle);
  if (!actor.kind->spans) {
    return has_no_ends(actor);
  }
  return static_cast<Spanner*>(actor.performer);
}

}  // namespace

content::GameDataActorAction action_on(Stage& stage, const ActorState& model) {
  const ScopeState* scope = stage.scopes.find(model.scope);
  const ActorState* action = scope == nullptr ? nullptr : stage.find(scope->action);
  if (action == nullptr || &stage.parent_of(*action) != &model) {
    return {};
  }
  return action->definition.as<content::GameDataActorAction>().value_or(
      content::GameDataActorAction());
}

Vector3 socket_position(const ActorState& model, std::string_view name) {
  const bool looks = !name.empty() && !model.is_anchor();
  return position_of(model, looks ? model.performer->find_socket(name) : std::nullopt);
}

Status Spanner::set_ends(Stage& stage, Actor handle, const End& launch, const End& impact) {
  const End old_launch = std::exchange(launch_.end, launch);
  const End old_impact = std::exchange(impact_.end, impact);
  Status status = update(stage, handle);
  if (!status) {
    launch_.end = old_launch;
    impact_.end = old_impact;
    static_cast<void>(update(stage, handle));
  }
  return status;
}

Status Spanner::update(Stage& stage, Actor handle) {
  const Scope own = stage.find(handle)->scope;
  if (const ScopeState* scope = stage.scopes.find(own)) {
    for (const Scope end :
         {own, scope->source, scope->target, launch_.end.scope, impact_.end.scope}) {
      settle_scope(stage, end);
    }
  }
  Status status = reach(stage, handle);
  sweep(stage);
  return status;
}

void Spanner::reset_ends() {
  launch_ = {};
  impact_ = {};
  points_ = {};
}

void Spanner::name_sockets(std::string_view launch, std::string_view impact) {
  launch_ = {.end = launch_.end, .wanted = launch};
  impact_ = {.end = impact_.end, .wanted = impact};
}

bool Spanner::follow_ends(Stage& stage, ActorState& actor) {
  if (actor.fixed || !actor.scope) {
    return false;
  }
  points_ = {locate(stage, actor, launch_), locate(stage, actor, impact_)};
  if (!has_both_ends()) {
    return false;
  }
  Place base = stage.parent_of(actor).place;
  base.transform.position = *points_.launch;
  if (const Vector3 forward = normalized(*points_.impact - *points_.launch, {});
      forward != Vector3{}) {
    base.transform.rotation = facing(forward);
  }
  const Place before = std::exchange(actor.place, place_on(base, nullptr, actor.attachment));
  return !is_same(before.transform, actor.place.transform);
}

std::optional<Vector3> Spanner::locate(Stage& stage, const ActorState& actor, Binding& binding) {
  if (binding.end.point) {
    return binding.end.point;
  }
  const bool launches = &binding == &launch_;
  const ScopeState& own = *stage.scopes.find(actor.scope);
  const ActorState* base = nullptr;
  const ActorState* model = nullptr;
  if (!binding.end.scope && launches && actor.role == Role::hosted) {
    base = model = &stage.parent_of(actor);
  } else if (!binding.end.scope && !launches && actor.site == Site::fixed) {
    return static_site(stage, own).transform.position;
  } else {
    const Scope scope = binding.end.scope ? binding.end.scope : launches ? own.source : own.target;
    base = stage.anchor_of(scope);
    model = model_of(stage, scope);
  }
  if (base == nullptr) {
    return std::nullopt;
  }
  std::string_view name = binding.wanted;
  if (name.empty() && model != nullptr) {
    const content::GameDataActorAction action = action_on(stage, *model);
    name = (launches ? action.launch_socket() : action.impact_socket()).value_or("");
  }
  const bool on_socket = !name.empty() && model != nullptr && model->performer->has_sockets();
  if (on_socket && (model->handle != binding.model || name != binding.name)) {
    binding.model = model->handle;
    binding.name = name;
    binding.socket = model->performer->find_socket(name);
    if (!binding.socket) {
      stage.report(Event::Kind::missing_socket, actor, name);
    }
  }
  const Vector3 point =
      on_socket ? position_of(*model, binding.socket) : base->place.transform.position;
  return is_finite(point) ? std::optional(point) : std::nullopt;
}

Status Segments::set_ends(Actor actor, const End& launch, const End& impact) {
  const FloatMode mode;
  const Result<Spanner*> spanner = find_spanner(*stage_, actor);
  Status status = spanner ? check_end(*stage_, launch) : spanner.status();
  status = status ? check_end(*stage_, impact) : status;
  return status ? (*spanner)->set_ends(*stage_, actor, launch, impact) : status;
}

Status Segments::update_forward(Actor actor) {
  const FloatMode mode;
  const Result<Spanner*> spanner = find_spanner(*stage_, actor);
  return spanner ? (*spanner)->update(*stage_, actor) : spanner.status();
}

Result<EndPoints> Segments::ends(Actor actor) const {
  const ActorState* state = stage_->find(actor);
  if (state == nullptr) {
    return stale_actor();
  }
  if (state->kind->spans) {
    return static_cast<const Spanner*>(state->performer)->points();
  }
  const auto action = state->definition.as<content::GameDataActorAction>();
  if (!action) {
    return has_no_ends(*state);
  }
  const FloatMode mode;
  const ActorState& host = state->fixed ? *state : stage_->parent_of(*state);
  return EndPoints{socket_position(host, action->launch_socket().value_or("")),
                   socket_position(host, action->impact_socket().value_or(""))};
}

}  // namespace kiln
