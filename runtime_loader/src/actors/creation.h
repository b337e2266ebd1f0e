// How actors and scopes begin. A call that fails leaves nothing behind.
#pragma once

#include "actors/stage.h"

namespace kiln {

/// Where and why an actor is created.
struct ActorRequest {
  Scope scope;  ///< Null only with a `host` that is detached.
  Actor host;   ///< Null to attach it to `site`.
  Role role = Role::called;
  Site site = Site::attach;
  bool transient = false;
  bool resumed = false;      ///< One that ends by itself is over already.
  Vector3 stretch{1, 1, 1};  ///< For a part, as in `Attachment`.
  float advance = 0;         ///< Likewise.
};

/// Prepares `id`, and fails unless it is an actor that can be played.
Result<Definition> prepare_actor(Stage& stage, Id id);

/// The fields that all actors have. For a unit's body or a bare sound, they read as the defaults.
inline content::GameDataActor actor_fields(const Definition& definition) {
  return definition.as<content::GameDataActor>().value_or(content::GameDataActor());
}

/// Whether an actor outlives its parent. One that dresses its host would be nothing without it.
inline bool detaches(const ActorKind& kind, content::GameDataActor fields) {
  return !kind.dresses_host &&
         fields.parent_removal_procedure() == content::ParentRemovalProcedure::detach;
}

/// Whether each actor of a scope is transient.
inline bool plays_once(const ScopeState& scope) {
  return scope.transient && !scope.duration;
}

/// Creates the actor `id`. The handle is null on a server, or if the actor is left out.
Result<Actor> create_actor(Stage& stage, Id id, const ActorRequest& request);
/// The same, on `host` if that is given.
Result<Actor> create_actor(Stage& stage, Id id, Scope scope, Actor host, bool transient = false);
/// Creates each of `ids`, or none of them. They are then listed in `Stage::created`.
Status create_actors(Stage& stage, List<Link<content::GameDataActor>> ids,
                     const ActorRequest& request);
/// Removes those in `Stage::created`, and all events but the first `event_count`.
void take_back_created(Stage& stage, std::size_t event_count);

/// Adds `actor`, whose scope, definition and kind are set, below the node `parent`.
Result<Actor> add_actor(Stage& stage, ActorState actor, std::uint32_t parent);
/// Gives an actor the room and the ending that its performer has asked for.
[[nodiscard]] bool meet_needs(Stage& stage, ActorState& actor, const Needs& needs);
/// Starts an actor anew under its handle, as one of `kind`. After a failure it must be removed.
Status restart(Stage& stage, ActorState& actor, const ActorKind& kind);

/// `Actors::spawn`, but the target and the source may be stale. A scope that is `resumed` began
/// before this world saw it, so the actors that end by themselves are over already.
Result<Scope> spawn_scope(Stage& stage, Id id, const SpawnOptions& options, bool resumed = false);
/// `Actors::play_transient` and `impact`, for a living scope.
Result<Scope> play_transient(Stage& stage, Scope handle, Id id, std::optional<float> duration);
Status play_impact(Stage& stage, Scope handle);
/// Gives a unit's scope the body that its definition names.
Status create_body(Stage& stage, Scope handle, bool resumed);
/// The actors that a unit or a scope lists.
List<Link<content::GameDataActor>> actor_array(const Definition& definition);
/// The anchor that a scope with that target stands on; the top for none.
std::uint32_t base_for(const Stage& stage, const ScopeState& scope, Scope target);

/// Returns a seed that is unlike all before it, and moves `sequence` on.
std::uint64_t next_seed(std::uint64_t& sequence);

}  // namespace kiln
