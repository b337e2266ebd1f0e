// Actors are what is seen and heard: models, particle effects, sounds and the sites between them.
// Each begins in a scope, which gives it a place and a context, and ends its actors together.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "kiln/actor_explanation.h"
#include "kiln/detail/internals.h"
#include "kiln/geometry.h"
#include "kiln/handles.h"
#include "kiln/result.h"
#include "kiln/view.h"

namespace kiln {

/// Where and how a scope begins. It follows `entity` if that is given, or else a new entity, which
/// goes when the scope does. But one with an `owner`, a `target` or a `position` has no entity,
/// unless it is a unit or is given a `name` or a `parent`: it stands on its target, or else at the
/// position.
struct SpawnOptions {
  Transform transform;     ///< Of the new entity, within `parent`.
  Entity parent;           ///< Of the new entity; null for the root.
  std::string_view name;   ///< Of the new entity; the id by default.
  bool transient = false;  ///< Each actor ends once it has played, and the scope with the last.
  std::optional<float> radius;        ///< What `AutoScale` fits to; by default, its unit's model's.
  std::optional<Vector3> volume;      ///< Likewise, and preferred to the radius.
  std::optional<std::uint64_t> seed;  ///< By default, the next that the world's seed gives.
  Entity entity;                      ///< An entity to follow, which the scope does not own.
  Scope owner;                        ///< It is killed or destroyed along with this scope.
  /// What it acts on. By default that is the first scope of `entity`, or the owner of a scope with
  /// no entity and no `position`. Any other scope, and any unit, is its own target.
  Scope target;
  Scope source;                     ///< What it comes from; by default, the target.
  std::optional<Vector3> position;  ///< Its static site, in the world; by default, where it begins.
  float scale = 1;                  ///< Multiplies the scale that `AutoScale` takes from it.
  std::optional<float> duration;    ///< Makes it transient, and has it play for that many seconds.
};

/// How a scope stands.
struct ScopeContext {
  Scope owner;                    ///< Null if it has none.
  Scope target;                   ///< May be itself, or gone.
  Scope source;                   ///< Likewise.
  Vector3 position;               ///< Where it is in the world, as of the last step.
  float scale = 1;                ///< As it was given.
  std::optional<float> radius;    ///< What `AutoScale` fits to.
  std::optional<Vector3> volume;  ///< Likewise.
  bool transient = false;         ///< It goes with its last actor.
  bool killed = false;            ///< It is only playing its end.
};

/// The places that a scope offers its actors.
enum class Site : std::uint8_t {
  attach,  ///< The scope itself, wherever it goes.
  fixed,   ///< Its static site, which never moves.
  source,  ///< Its source, wherever that goes.
};

/// What setting a slot to the id that it holds already does.
enum class SameId : std::uint8_t { keeps_playing, restarts };

/// A named place in a scope for one lasting actor.
struct ActorSlot {
  std::string_view name;      ///< Valid until the next call that changes the world.
  Id id;                      ///< What it is set to.
  std::uint32_t version = 0;  ///< Rises with each change; no two in a scope are equal.
  Actor actor;                ///< Null on a server. It may have finished and gone.
};

/// A window on a world's actors: cheap to copy, and valid while the world lives.
/// On a server every call works, but no actor is made, so each that is returned is null.
class Actors {
 public:
  /// The most slots in one scope.
  static constexpr std::uint32_t max_slots = 256;
  /// The most bytes in a slot's name.
  static constexpr std::size_t max_slot_name = 64;

  /// Starts a unit, a scope or a single actor; with `Id()`, a scope that is empty.
  /// A failure leaves nothing behind.
  Result<Scope> spawn(Id id, const SpawnOptions& options = {});
  /// Adds an actor to a scope. One that needs a model, as for a `Socket`, gets that of the site.
  /// The handle is null if the actor is above the world's quality level.
  Result<Actor> create(Id id, Scope scope, Site site = Site::attach);
  /// Adds an actor to the scope of `host`, attached to `host`.
  Result<Actor> create(Id id, Actor host);
  /// Plays an actor or a `GameDataActorScope` on `scope`, once or for `duration` seconds. Returns
  /// the transient scope that holds it, which `scope` owns; null on a server.
  Result<Scope> play_transient(Scope scope, Id id, std::optional<float> duration = {});
  /// Plays the scope's `ImpactActors` once.
  Status impact(Scope scope);

  /// Has the slot `name` hold the actor `id`. The actor that it held before is killed.
  Status set_slot(Scope scope, std::string_view name, Id id, SameId same = SameId::keeps_playing);
  /// Kills a slot's actor, and forgets the slot. It is no error if there is none.
  Status clear_slot(Scope scope, std::string_view name);
  /// Nothing if the slot is not set.
  std::optional<ActorSlot> slot(Scope scope, std::string_view name) const;
  /// Walks a scope's slots, oldest first: give the name of the one before, or none for the first.
  std::optional<ActorSlot> next_slot(Scope scope, std::string_view after = {}) const;

  /// Gives a scope another target, or none. A scope with no entity moves there.
  Status set_target(Scope scope, Scope target);
  /// Gives a scope another source, or none.
  Status set_source(Scope scope, Scope source);
  /// Its owner, target, source, position and size.
  Result<ScopeContext> context(Scope scope) const;

  /// Ends a scope gracefully: models play their deaths, and the others fade if they are set to.
  Status kill(Scope scope);
  /// Ends one actor gracefully.
  Status kill(Actor actor);
  /// Removes a scope, its actors and the scopes that it owns at once.
  Status destroy(Scope scope);
  /// Removes an actor, and those attached to it, at once.
  Status destroy(Actor actor);
  /// True until the last of its actors has gone.
  bool alive(Scope scope) const;
  /// True until it has gone, so also while it fades.
  bool alive(Actor actor) const;

  /// Starts a particle, beam, sound or material actor from its beginning.
  Status play(Actor actor);
  /// Stops such an actor. With `fade`, particles drain and a sound fades out.
  Status stop(Actor actor, bool fade);
  /// Multiplies the passing of such an actor's time, by 0 (paused) to 100.
  Status set_play_speed(Actor actor, float speed);

  /// The entity that a scope follows: move that to move the scope. Null if it has none.
  Entity entity(Scope scope) const;
  /// Walks the scopes that follow an entity, oldest first. Null after the last.
  Scope scope_of(Entity entity, Scope after = {}) const;
  /// The model whose sockets a scope's actors use: its own, or that of the scope it stands on.
  Actor model(Scope scope) const;
  /// The first actor in `scope` that was made from `id`; null if there is none.
  Actor find(Scope scope, Id id) const;
  /// Where an actor was at the last step, in the world.
  Result<Matrix> transform(Actor actor) const;
  /// Where a model's socket was at the last step, in the world.
  Result<Matrix> socket_transform(Actor model, std::string_view socket) const;
  /// Why an actor is where it is, and as large as it is.
  Result<ActorExplanation> explain(Actor actor) const;

  /// Walks all scopes: give the null handle for the first. Returns it after the last.
  Scope next_scope(Scope after = {}) const;
  /// The first actor that is attached to the scope itself; for the null handle, to nothing.
  Actor first_child(Scope scope) const;
  /// The first actor that is attached to `host`. It may belong to another scope.
  Actor first_child(Actor host) const;
  /// Null after the last child.
  Actor next_sibling(Actor actor) const;
  /// The actor that it is attached to; null if that is a scope, or nothing.
  Actor parent(Actor actor) const;
  /// The scope that it ends with; null once it is detached.
  Scope scope(Actor actor) const;
  /// What it was made from; empty if nothing. Valid until the packs change.
  Definition definition(Scope scope) const;
  /// Likewise. A unit's body has its model's.
  Definition definition(Actor actor) const;

 private:
  friend class World;
  explicit Actors(detail::Stage& stage) : stage_(&stage) {}

  detail::Stage* stage_;
};

}  // namespace kiln
