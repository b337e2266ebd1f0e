// Actors are what is seen and heard: models, particle effects, sounds and the sites between them.
// Each begins in a scope, which follows an entity and ends its actors together.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "kiln/geometry.h"
#include "kiln/handles.h"
#include "kiln/result.h"

namespace kiln {

struct Stage;

/// Where and how a scope begins.
struct SpawnOptions {
  Transform transform;     ///< Of the scope's entity, within `parent`.
  Entity parent;           ///< Null for the root.
  std::string_view name;   ///< Of the scope's entity; the id by default.
  bool transient = false;  ///< Each actor ends once it has played, and the scope with the last.
  std::optional<float> radius;        ///< What `AutoScale` fits to; a unit's model has its own.
  std::optional<Vector3> volume;      ///< Likewise, and preferred to the radius.
  std::optional<std::uint64_t> seed;  ///< By default, the next that the world's seed gives.
};

/// A window on a world's actors: cheap to copy, and valid while the world lives.
class Actors {
 public:
  /// Starts a unit, a scope or a single actor on a new entity, which goes when the scope does.
  /// A failure leaves nothing behind.
  Result<Scope> spawn(Id id, const SpawnOptions& options = {});
  /// Adds an actor to a scope. One with a `Socket` is attached to the scope's model.
  /// The handle is null if the actor is above the world's quality level.
  Result<Actor> create(Id id, Scope scope);
  /// Adds an actor to the scope of `host`, attached to `host`.
  Result<Actor> create(Id id, Actor host);
  /// Plays the scope's `ImpactActors` once.
  Status impact(Scope scope);

  /// Ends a scope gracefully: models play their deaths, and the others fade if they are set to.
  Status kill(Scope scope);
  /// Ends one actor gracefully.
  Status kill(Actor actor);
  /// Removes a scope and its actors at once.
  Status destroy(Scope scope);
  /// Removes an actor, and those attached to it, at once.
  Status destroy(Actor actor);
  /// True until the last of its actors has gone.
  bool alive(Scope scope) const;
  /// True until it has gone, so also while it fades.
  bool alive(Actor actor) const;

  /// The entity that a scope follows: move that to move the scope. Null for a stale handle.
  Entity entity(Scope scope) const;
  /// The actor whose sockets the scope's other actors use; null if there is none.
  Actor model(Scope scope) const;
  /// The first actor in `scope` that was made from `id`; null if there is none.
  Actor find(Scope scope, Id id) const;
  /// Where an actor was at the last step, in the world.
  Result<Matrix> transform(Actor actor) const;
  /// Where a model's socket was at the last step, in the world.
  Result<Matrix> socket_transform(Actor model, std::string_view socket) const;

  /// Starts a particle or sound actor from its beginning.
  Status play(Actor actor);
  /// Stops a particle or sound actor. With `fade`, particles drain and a sound fades out.
  Status stop(Actor actor, bool fade);

 private:
  friend class World;
  explicit Actors(Stage& stage) : stage_(&stage) {}

  Stage* stage_;
};

}  // namespace kiln
