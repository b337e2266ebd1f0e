// The half of an actor that depends on its kind. What all actors share, from placement to
// removal, is the stage's work. To add a kind, write a performer in a file of its own, and list
// it in `kinds.h`.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "actors/output.h"
#include "animation/rig.h"
#include "kiln/detail/internals.h"
#include "kiln/effects.h"
#include "kiln/result.h"
#include "kiln/view.h"
#include "pack/hash.h"

namespace kiln {

struct ActorState;
using detail::Stage;

/// The size that `AutoScale` takes an asset, or a scope, to have.
struct Extent {
  std::optional<float> radius;
  std::optional<Vector3> volume;
};

/// What the stage must know of an actor that has been loaded.
struct Needs {
  Extent extent;
  OutputRoom room;
  bool kill_on_finish = false;
};

/// The walks of a frame that ask every performer on their way.
enum class Pass : std::uint8_t { step, reap, draw };

/// A performer serves one actor after another, and keeps its memory in between.
/// No call but `reach` may create or remove an actor.
class Performer {
 public:
  Performer() = default;
  Performer(const Performer&) = delete;
  Performer& operator=(const Performer&) = delete;
  virtual ~Performer() = default;

  /// Takes on a new actor, which has no place yet. It resets all that an earlier one left,
  /// and takes nothing that must be given back.
  virtual Result<Needs> load(Stage& stage, const ActorState& actor) = 0;
  /// Between `load` and `start`: the actor's one showing is past, so it begins as that left it.
  virtual void skip_to_end() {}
  /// Says whether another actor is taking its place, so that it counts against no limit.
  virtual void make_way(bool /*replaced*/) {}
  /// The actor has been placed for the first time.
  virtual Status start(Stage& /*stage*/, const ActorState& /*actor*/) { return {}; }
  /// The actor's transform has changed.
  virtual void follow(Stage& /*stage*/, const ActorState& /*actor*/) {}
  /// Advances by one fixed step, after its host has. Returns whether its sockets have moved.
  virtual bool step(Stage& /*stage*/, const ActorState& /*actor*/) { return false; }
  /// Whether steps would change nothing, `finished` included, until it is moved, killed or given to
  /// `Stage::wake`. A scope costs a step no time while all that is attached to it rests.
  virtual bool rests(const Stage& /*stage*/, const ActorState& /*actor*/) const { return false; }
  /// Places an actor of a kind that spans: after `start`, and once all others have moved in a step.
  virtual Status reach(Stage& /*stage*/, Actor /*actor*/) { return {}; }
  /// Begins a graceful end. It is called at most once.
  virtual void kill(Stage& /*stage*/, const ActorState& /*actor*/) {}
  /// Whether it has played to its end, or to the end that `kill` began.
  virtual bool finished(Stage& stage, const ActorState& actor) const = 0;
  /// Gives back what `start` took. It follows every `start`, even one that failed.
  virtual void unload(Stage& /*stage*/, const ActorState& /*actor*/) {}

  /// `Actors::play`; by default an error.
  virtual Status play(Stage& stage, const ActorState& actor);
  /// `Actors::stop`; by default an error.
  virtual Status stop(Stage& stage, const ActorState& actor, bool fade);

  /// `Actors::set_play_speed`, with a speed from 0 to 100; by default an error.
  virtual Status set_speed(Stage& stage, const ActorState& actor, float speed);
  /// The packs have changed, and `actor.definition` is the new one, of the same kind. Drops every
  /// view of the old packs, which are about to go, and keeps what the game has set. A failure
  /// ends the actor. With `unsupported`, the stage starts the actor anew under its handle.
  virtual Result<Needs> rebind(Stage& /*stage*/, const ActorState& /*actor*/) {
    return Status(ErrorCode::unsupported, "");
  }

  /// Whether it shows a model, whose sockets other actors may follow.
  virtual bool has_sockets() const { return false; }
  virtual std::optional<animation::Socket> find_socket(std::string_view /*name*/) const {
    return std::nullopt;
  }
  /// Where a socket that it has found is now, in the actor's space.
  virtual Matrix socket_matrix(const animation::Socket& /*socket*/) const { return {}; }
  /// Gives its model's pose to the shapes of `effect` that emit from it. Returns whether any do.
  virtual bool pose_shapes(Effects /*effects*/, Effect /*effect*/) { return false; }

  /// Adds to the frame's lists, within the room that `load` asked for.
  virtual void draw(const Stage& /*stage*/, const ActorState& /*actor*/, DrawLists& /*lists*/) {}
  /// Asks for the memory, beyond its own, that a pass is about to need. It changes nothing.
  virtual void prefetch(Pass /*pass*/) const {}
  /// Folds its state into `seed`.
  virtual std::uint64_t hash(std::uint64_t seed) const { return seed; }
};

/// Folds plain values, which have no padding, into `seed`.
template <class... Values>
std::uint64_t hash_values(std::uint64_t seed, const Values&... values) {
  ((seed = hash_bytes(std::as_bytes(std::span(&values, 1)), seed)), ...);
  return seed;
}

}  // namespace kiln
