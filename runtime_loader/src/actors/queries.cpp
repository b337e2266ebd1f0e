// The queries of the public facet.
#include "actors/anchor.h"
#include "actors/model_performer.h"
#include "actors/stage.h"
#include "kiln/actors.h"
#include "kiln/content/indicators.h"
#include "kiln/content/particles.h"
#include "math/float_mode.h"
#include "math/transform.h"
#include "memory/failure.h"

namespace kiln {
namespace {

/// The first actor among the node and its later siblings that is no anchor.
Actor first_actor_from(Stage& stage, std::uint32_t node) {
  while (node != Hierarchy::none && stage.at(node).is_anchor()) {
    node = stage.links.next_sibling(node);
  }
  return node == Hierarchy::none ? Actor{} : stage.at(node).handle;
}

/// The `AssetLayerScale` of what an actor shows.
float asset_scale_of(const Stage& stage, const ActorState& actor) {
  if (const ModelPerformer* model = ModelPerformer::of(actor)) {
    return model->layer_scale();
  }
  const auto particle = actor.definition.as<content::GameDataActorParticle>();
  const auto beam = actor.definition.as<content::GameDataActorBeam>();
  const auto effect = particle ? particle->particle() : beam ? beam->beam() : std::nullopt;
  return effect ? content::GameDataParticle(stage.catalog.find(*effect).bytes).asset_layer_scale()
                : 1;
}

}  // namespace

bool Actors::alive(Scope scope) const {
  return stage_->scopes.find(scope) != nullptr;
}

bool Actors::alive(Actor actor) const {
  return stage_->find(actor) != nullptr;
}

Result<ScopeContext> Actors::context(Scope scope) const {
  const ScopeState* state = stage_->scopes.find(scope);
  if (state == nullptr) {
    return stale_scope();
  }
  const ActorState& anchor = *stage_->anchor_of(scope);
  return ScopeContext{.owner = state->owner,
                      .target = state->target,
                      .source = state->source,
                      .position = anchor.place.transform.position,
                      .scale = state->scale,
                      .radius = state->extent.radius,
                      .volume = state->extent.volume,
                      .transient = state->transient,
                      .killed = anchor.life != Life::living};
}

Entity Actors::entity(Scope scope) const {
  const ScopeState* state = stage_->scopes.find(scope);
  return state == nullptr ? Entity{} : state->entity;
}

Scope Actors::scope_of(Entity entity, Scope after) const {
  return kiln::scope_of(*stage_, entity, after);
}

Actor Actors::model(Scope scope) const {
  const ActorState* found = model_of(*stage_, scope);
  return found == nullptr ? Actor{} : found->handle;
}

Actor Actors::find(Scope scope, Id id) const {
  const ActorState* anchor = id ? stage_->anchor_of(scope) : nullptr;
  auto node =
      anchor == nullptr ? Hierarchy::none : stage_->members.first_child(anchor->handle.index);
  while (node != Hierarchy::none && stage_->at(node).definition.id != id) {
    node = stage_->members.next_sibling(node);
  }
  return node == Hierarchy::none ? Actor{} : stage_->at(node).handle;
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

Result<ActorExplanation> Actors::explain(Actor actor) const {
  using Outer = ActorExplanation::Outer;
  const ActorState* state = stage_->find(actor);
  if (state == nullptr) {
    return stale_actor();
  }
  const FloatMode mode;
  const Attachment& attachment = state->attachment;
  // A view of nothing reads as the defaults.
  const bool is_placed =
      state->definition.is<content::GameDataActor>() && !state->kind->dresses_host;
  const content::GameDataActor fields(is_placed ? state->definition.bytes : nullptr);
  const float asset_scale = asset_scale_of(*stage_, *state);
  return ActorExplanation{.host = parent(actor),
                          .socket = attachment.socket_name,
                          .on_socket = attachment.socket.has_value(),
                          .follows = !state->fixed,
                          .inherits_rotation = attachment.inherit_rotation,
                          .offset = attachment.offset,
                          .rotation = attachment.rotation,
                          .scale = fields.scale().value_or(1),
                          .scale_vector = fields.scale_vector().value_or(Vector3{1, 1, 1}),
                          .fit_by = attachment.fit_by,
                          .fit = attachment.fit,
                          .outer_from = attachment.inherit_scale ? Outer::parent
                                        : attachment.auto_scale  ? Outer::scope
                                                                 : Outer::none,
                          .outer = state->place.outer_scale,
                          .stretch = own_stretch(attachment),
                          .asset_scale = asset_scale,
                          .final_scale = state->place.transform.scale * asset_scale,
                          .transform = state->place.transform};
}

Scope Actors::next_scope(Scope after) const {
  const std::uint64_t count = stage_->scopes.slot_count();
  for (std::uint64_t index = after ? std::uint64_t{after.index} + 1 : 0; index < count; ++index) {
    if (const Scope found = stage_->scopes.handle_at(static_cast<std::uint32_t>(index))) {
      return found;
    }
  }
  return {};
}

Actor Actors::first_child(Scope scope) const {
  const ActorState* anchor = stage_->anchor_of(scope);
  if (scope && anchor == nullptr) {
    return {};
  }
  return first_actor_from(*stage_,
                          stage_->links.first_child(scope ? anchor->handle.index : Stage::top));
}

Actor Actors::first_child(Actor host) const {
  return alive(host) ? first_actor_from(*stage_, stage_->links.first_child(host.index)) : Actor{};
}

Actor Actors::next_sibling(Actor actor) const {
  return alive(actor) ? first_actor_from(*stage_, stage_->links.next_sibling(actor.index))
                      : Actor{};
}

Actor Actors::parent(Actor actor) const {
  const ActorState* host = alive(actor) ? &stage_->at(stage_->links.parent(actor.index)) : nullptr;
  return host == nullptr || host->is_anchor() ? Actor{} : host->handle;
}

Scope Actors::scope(Actor actor) const {
  return alive(actor) ? stage_->find(actor)->scope : Scope{};
}

Definition Actors::definition(Scope scope) const {
  return alive(scope) ? stage_->scopes.find(scope)->definition : Definition{};
}

Definition Actors::definition(Actor actor) const {
  return alive(actor) ? stage_->find(actor)->definition : Definition{};
}

}  // namespace kiln
