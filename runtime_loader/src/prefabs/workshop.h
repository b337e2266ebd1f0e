// All that a world keeps for prefabs, levels, spawning and pools.
#pragma once

#include "kiln/actors.h"
#include "kiln/pools.h"
#include "kiln/prefabs.h"
#include "prefabs/blueprint.h"
#include "prefabs/spawn_table.h"
#include "scene/clock.h"
#include "scene/scene.h"

namespace kiln {

using detail::Workshop;

struct Pool {
  struct Idle {
    Entity entity;
    double since = 0;
  };

  Array<char> name;
  Array<Idle> idle;  ///< Oldest first.
  PoolOptions options;
  PoolStats stats;
};

struct detail::Workshop final : PlanKeeper {
  Workshop(Allocator& memory, Scene& entities, Actors stage, const Clock& time, bool is_server);
  Workshop(const Workshop&) = delete;
  Workshop& operator=(const Workshop&) = delete;
  ~Workshop() = default;

  void entering(Entity entity) override;
  void ready(Entity entity) override;
  void freeing(Entity entity) override;

  /// Null if there is none.
  Pool* find_pool(Id id) {
    Pool** pool = pools_by_id.find(id.hash);
    return pool != nullptr ? *pool : nullptr;
  }

  Allocator& allocator;
  Scene& scene;
  Actors actors;
  const Clock& clock;
  bool server;
  Blueprints blueprints{allocator, scene.catalog};
  Array<Entity> scratch{allocator};  ///< A stack, since callbacks make its users nest.
  SpawnTable spawns{allocator};
  SpawnListener* listener = nullptr;
  Array<Owned<Pool>> pools{allocator};
  HashMap<Pool*> pools_by_id{allocator};
  Entity level;
  std::optional<Entity> next_level;
  Array<std::byte, 16> packed{allocator};  ///< What `Prefabs::pack` gave last.
};

/// Makes a blueprint's entities, stored, and ends the caller's use of it. `loaded` is for a level.
Result<Entity> instantiate(Workshop& workshop, const Result<Blueprint*>& blueprint, bool loaded);
/// Hands a stored entity over to the game, as a detached one.
Result<Entity> hand_over(Workshop& workshop, const Result<Entity>& entity);
/// Frees a subtree, and leaves nothing of its scopes to fade.
void clear_away(Workshop& workshop, Entity top);

/// `Prefabs::spawn`, with the instance that `make` gives.
Result<Entity> spawn(Workshop& workshop, const SpawnRequest& request,
                     Result<Entity> (*make)(Workshop&, Id));
std::optional<SpawnData> spawn_data(Workshop& workshop, Entity entity);

/// Puts the level that was asked for in place. Call it as a frame begins.
void change_level(Workshop& workshop);
/// `Pools::give_back`, of an entity that is alive and `pooled`.
void return_to_pool(Workshop& workshop, Entity entity);
/// Frees the instances that have waited too long, and renews those whose prefab has changed.
void tend_pools(Workshop& workshop);

}  // namespace kiln
