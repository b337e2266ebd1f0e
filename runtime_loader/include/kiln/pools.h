// A pool keeps instances of one prefab ready, so that taking one allocates nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "kiln/detail/internals.h"
#include "kiln/prefabs.h"

namespace kiln {

/// How a pool behaves. One that was never configured has these values.
struct PoolOptions {
  std::uint32_t preload = 0;  ///< How many are made at once; at most `cap`.
  std::uint32_t cap = 1024;   ///< The most that wait. One that is returned past it is freed.
  std::optional<float> idle_seconds = 300;  ///< How long one waits before it is freed; or for ever.
};

/// How a pool stands.
struct PoolStats {
  Id prefab;                 ///< Its name is valid while the world lives.
  std::uint32_t idle = 0;    ///< How many wait.
  std::uint32_t taken = 0;   ///< How many are out, and alive.
  std::uint64_t hits = 0;    ///< How often one was waiting when it was asked for.
  std::uint64_t misses = 0;  ///< How often one had to be made.
  std::size_t bytes = 0;     ///< What the entities and behaviours of those that wait take.
};

/// A window on a world's pools: cheap to copy, and valid while the world lives.
/// A pool is named by the id of a prefab, unit, scope or actor.
class Pools {
 public:
  /// Sets a pool's options, and fills it or cuts it down to suit them.
  Status configure(Id prefab, const PoolOptions& options);
  /// As `Prefabs::instantiate`.
  Result<Entity> take(Id prefab);
  /// As `Prefabs::spawn`.
  Result<Entity> spawn(const SpawnRequest& request);
  /// Ends an instance that a pool gave, with its actors and all that was added below it, at once.
  /// Its handles go stale, and its memory becomes a new instance that waits.
  Status give_back(Entity entity);
  /// Frees all that wait, in every pool.
  void clear();
  /// Fills `out` as far as it goes, and returns how many pools there are.
  std::size_t dump(std::span<PoolStats> out) const;

 private:
  friend class World;
  explicit Pools(detail::Workshop& workshop) : workshop_(&workshop) {}

  detail::Workshop* workshop_;
};

}  // namespace kiln
