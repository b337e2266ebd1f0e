// A world plays content: mount packs, spawn things, step it each frame, and read what to draw.
//
//   auto world = kiln::World::create();
//   kiln::Status mounted = world->content().mount("baked/game.kpak");
//   kiln::Result<kiln::Scope> hero = world->actors().spawn("Hero");
//   while (playing) {
//     world->step(seconds_since_last_frame);
//     draw(world->frame());
//   }
#pragma once

#include <cstdint>
#include <span>

#include "kiln/actors.h"
#include "kiln/allocator.h"
#include "kiln/content.h"
#include "kiln/effects.h"
#include "kiln/entities.h"
#include "kiln/event.h"
#include "kiln/frame.h"
#include "kiln/jobs.h"
#include "kiln/result.h"

namespace kiln {

class Animations;
class Grids;
class Pools;
class Prefabs;
class Segments;
class Sequences;
class Sounds;
class Terrain;
class Texts;

/// What a world is made with.
struct WorldOptions {
  Allocator* allocator = nullptr;  ///< All its memory comes from here; null for the C++ heap.
  std::uint64_t seed = 0;          ///< Equal seeds and equal calls give equal worlds.
  /// Actors with a higher `CreationFilterLevel` are left out; by default, none is.
  std::int32_t quality_level = INT32_MAX;
  Jobs* jobs = nullptr;        ///< Threads for particles; null for the calling thread alone.
  Terrain* terrain = nullptr;  ///< The ground; null for none.
  bool server = false;         ///< Scopes are shells that hold no actors: see `kiln/replication.h`.
  bool entity_events = false;  ///< `events` tells of each entity that enters, is ready or exits.
};

/// Worlds share nothing. One thread at a time may use a world and its facets, but for the calls
/// of `Content` that say otherwise.
class World {
 public:
  /// The rate of the fixed step.
  static constexpr int steps_per_second = 60;
  /// The most fixed steps in one frame: a quarter of a second. Time beyond that is dropped.
  static constexpr int max_steps_per_frame = 15;

  /// Fails only if memory is refused.
  static Result<World> create(const WorldOptions& options = {});

  /// Facets and handles stay valid. The world that was moved from may only be assigned to.
  World(World&& other) noexcept;
  /// Likewise.
  World& operator=(World&& other) noexcept;
  ~World();

  /// Packs and definitions.
  Content content();
  /// The tree of entities.
  Entities entities();
  /// Units, scopes and actors.
  Actors actors();
  /// Particle effects, with or without an actor.
  Effects effects();

  // Each of these needs the header of its name, such as `kiln/prefabs.h`.

  /// Prefabs, levels and spawning.
  Prefabs prefabs();
  /// Instances that are kept for reuse.
  Pools pools();
  /// What model actors play.
  Animations animations();
  /// The listener, and the volumes of sound actors.
  Sounds sounds();
  /// What text actors say.
  Texts texts();
  /// What grid actors cover.
  Grids grids();
  /// What segmented actors span.
  Segments segments();
  /// Action sequences, and the runner that the world ticks.
  Sequences sequences();

  /// Lets a frame's `seconds` pass, and returns how many fixed steps that took. What is left over
  /// carries into the next frame. A time that is negative or not a number counts as zero.
  int step(double seconds);
  /// Writes the lists for the world as it stands. A game that draws nothing need not call it.
  Frame frame();
  /// What happened in the latest `step`, and in the calls between it and the one before, in order.
  /// Valid until the next step or change of packs. See also `Effects::events`.
  std::span<const Event> events() const;

  /// The seconds that all fixed steps so far add up to.
  double time() const;
  /// A hash of every entity, actor and particle, equal on every machine.
  std::uint64_t state_hash() const;

 private:
  friend class Content;
  friend class ReplicationClient;
  friend class ReplicationServer;
  struct State;
  explicit World(State* state) : state_(state) {}

  State* state_;
};

}  // namespace kiln
