// What waits in a pool is an instance that has never been used. One that is returned is freed, and
// a new one is made in the memory that it leaves, so no reset can miss anything.
#include "kiln/pools.h"

#include <algorithm>
#include <cmath>

#include "math/float_mode.h"
#include "memory/failure.h"
#include "prefabs/workshop.h"
#include "scene/lifecycle.h"

namespace kiln {
namespace {

Result<Pool*> open_pool(Workshop& workshop, Id id) {
  if (Pool* known = workshop.find_pool(id)) {
    return known;
  }
  const Result<Blueprint*> blueprint = workshop.blueprints.acquire(id);
  if (!blueprint) {
    return blueprint.status();
  }
  const std::string_view name = (*blueprint)->id.name;
  workshop.blueprints.release(**blueprint);  // It is current, so it stays.
  Allocator& allocator = workshop.allocator;
  Owned<Pool> pool =
      make_owned<Pool>(allocator, Pool{Array<char>(allocator), Array<Pool::Idle>(allocator)});
  const bool has_room =
      pool && pool->name.resize(name.size()) && workshop.pools.reserve(workshop.pools.size() + 1);
  Pool** place = has_room ? workshop.pools_by_id.insert(id.hash) : nullptr;
  if (place == nullptr) {
    return out_of_memory();
  }
  std::ranges::copy(name, pool->name.data());
  pool->stats.prefab = Id(id.hash, {pool->name.data(), name.size()});
  *place = workshop.pools.push_reserved(std::move(pool)).get();
  return *place;
}

Result<Entity> make_instance(Workshop& workshop, const Pool& pool) {
  return instantiate(workshop, workshop.blueprints.acquire(pool.stats.prefab), false);
}

Status fill(Workshop& workshop, Pool& pool, std::size_t count) {
  while (pool.idle.size() < std::min<std::size_t>(count, pool.options.cap)) {
    const Result<Entity> entity = make_instance(workshop, pool);
    if (!entity) {
      return entity.status();
    }
    if (!pool.idle.push({*entity, workshop.clock.time()})) {
      static_cast<void>(destroy_entity(workshop.scene, *entity));
      return out_of_memory();
    }
  }
  return {};
}

void free_oldest(Workshop& workshop, Pool& pool, std::size_t count) {
  if (count == 0) {
    return;
  }
  {
    // The game's destructors wait until the list is whole.
    const Callbacks callbacks(workshop.scene);
    for (std::size_t index = 0; index < count; ++index) {
      static_cast<void>(destroy_entity(workshop.scene, pool.idle[index].entity));
    }
    std::shift_left(pool.idle.begin(), pool.idle.end(), static_cast<std::ptrdiff_t>(count));
    pool.idle.truncate(pool.idle.size() - count);
  }
  workshop.scene.behaviours.trim();
}

const Blueprint& blueprint_of(Workshop& workshop, Entity entity) {
  return *workshop.scene.tree.state(entity)->plan->blueprint;
}

/// Makes anew those that were made before the packs changed. They are the oldest.
void renew(Workshop& workshop, Pool& pool) {
  const auto is_outdated = [&](const Pool::Idle& idle) {
    return !blueprint_of(workshop, idle.entity).is_current;
  };
  if (!pool.idle.empty() && is_outdated(pool.idle[0])) {
    const std::size_t count = pool.idle.size();
    free_oldest(workshop, pool,
                std::ranges::partition_point(pool.idle, is_outdated) - pool.idle.begin());
    static_cast<void>(fill(workshop, pool, count));  // If the prefab is gone, `take` says so.
  }
}

/// Plays the actors of `count` instances unseen, so that the stage has the memory for them.
void warm_actors(Workshop& workshop, const Blueprint& blueprint, std::size_t count) {
  Array<Scope> scopes(workshop.allocator);
  const std::size_t event_count = workshop.scene.events.size();
  for (const EntityPlan& plan : blueprint.plans) {
    for (const Id id : {plan.unit, plan.scope}) {
      for (std::size_t made = 0; id && made < count && scopes.reserve(scopes.size() + 1); ++made) {
        if (const Result<Scope> scope = workshop.actors.spawn(id, {.seed = 0})) {
          scopes.push_reserved(*scope);
        }
      }
    }
  }
  for (const Scope scope : scopes) {
    // One by one, since an actor may detach from what is destroyed with it.
    while (Actor leaf = workshop.actors.first_child(scope)) {
      while (const Actor child = workshop.actors.first_child(leaf)) {
        leaf = child;
      }
      static_cast<void>(workshop.actors.destroy(leaf));
    }
    static_cast<void>(workshop.actors.destroy(scope));
  }
  workshop.scene.events.retract(event_count);
}

Result<Entity> take(Workshop& workshop, Id id) {
  if (Status status = check_open(workshop.scene); !status) {
    return status;
  }
  const Result<Pool*> opened = open_pool(workshop, id);
  if (!opened) {
    return opened.status();
  }
  Pool& pool = **opened;
  renew(workshop, pool);
  const bool has_one = !pool.idle.empty();
  const Result<Entity> entity = has_one ? pool.idle.back().entity : make_instance(workshop, pool);
  if (has_one) {
    pool.idle.pop();
  }
  if (entity) {
    ++(has_one ? pool.stats.hits : pool.stats.misses);
    ++pool.stats.taken;
    workshop.scene.tree.state(*entity)->pooled = true;
  }
  return entity;
}

std::size_t bytes_of(EntityTree& tree, Entity top) {
  std::size_t bytes = 0;
  for (Entity at = top; at; at = tree.next(at, top)) {
    bytes += EntityTree::bytes_each() + tree.name(at).size();
    for (const BehaviourRecord* record = tree.state(at)->behaviours; record != nullptr;
         record = record->next) {
      bytes += Behaviours::bytes(*record);
    }
  }
  return bytes;
}

}  // namespace

void return_to_pool(Workshop& workshop, Entity entity) {
  Pool& pool = *workshop.find_pool(blueprint_of(workshop, entity).id);
  workshop.scene.tree.state(entity)->pooled = false;
  --pool.stats.taken;
  clear_away(workshop, entity);
  static_cast<void>(fill(workshop, pool, pool.idle.size() + 1));  // A failure costs only a miss.
}

void tend_pools(Workshop& workshop) {
  // A destructor may open a pool, and so move the list.
  for (std::size_t index = 0; index < workshop.pools.size(); ++index) {
    Pool& pool = *workshop.pools[index];
    renew(workshop, pool);
    if (const std::optional<float> seconds = pool.options.idle_seconds) {
      const double limit = workshop.clock.time() - *seconds + time_tolerance;
      const auto* kept = std::ranges::find_if(
          pool.idle, [&](const Pool::Idle& idle) { return idle.since > limit; });
      free_oldest(workshop, pool, kept - pool.idle.begin());
    }
  }
}

Status Pools::configure(Id prefab, const PoolOptions& options) {
  if (options.preload > options.cap) {
    return failure(ErrorCode::invalid_argument, "a pool cannot preload %u with a cap of %u",
                   options.preload, options.cap);
  }
  if (options.idle_seconds && !(*options.idle_seconds >= 0)) {
    return {ErrorCode::invalid_argument, "a pool's idle time must be a number, and not negative"};
  }
  const FloatMode mode;
  const Result<Pool*> opened = open_pool(*workshop_, prefab);
  if (!opened) {
    return opened.status();
  }
  Pool& pool = **opened;
  renew(*workshop_, pool);
  const std::size_t had = pool.idle.size();
  const PoolOptions before = std::exchange(pool.options, options);
  if (Status filled = fill(*workshop_, pool, options.preload); !filled) {
    pool.options = before;
    while (pool.idle.size() > had) {
      const Entity newest = pool.idle.back().entity;
      pool.idle.pop();
      static_cast<void>(destroy_entity(workshop_->scene, newest));
    }
    workshop_->scene.behaviours.trim();
    return filled;
  }
  free_oldest(*workshop_, pool,
              pool.idle.size() - std::min<std::size_t>(pool.idle.size(), options.cap));
  // If this or the warming is refused, the first spawns ask again.
  static_cast<void>(workshop_->spawns.make_room(options.preload));
  if (!pool.idle.empty() && !workshop_->server) {
    warm_actors(*workshop_, blueprint_of(*workshop_, pool.idle[0].entity), options.preload);
  }
  return {};
}

Result<Entity> Pools::take(Id prefab) {
  const FloatMode mode;
  return hand_over(*workshop_, kiln::take(*workshop_, prefab));
}

Result<Entity> Pools::spawn(const SpawnRequest& request) {
  const FloatMode mode;
  return kiln::spawn(*workshop_, request, kiln::take);
}

Status Pools::give_back(Entity entity) {
  EntityTree& tree = workshop_->scene.tree;
  if (!tree.alive(entity)) {
    return {ErrorCode::stale_handle,
            "the entity is null or gone; it may have been returned already"};
  }
  if (!tree.state(entity)->pooled) {
    return failure(ErrorCode::invalid_argument,
                   "%s did not come from a pool, or is being returned already",
                   Quoted(tree.name(entity)).text);
  }
  const FloatMode mode;
  return_to_pool(*workshop_, entity);
  return {};
}

void Pools::clear() {
  for (std::size_t index = 0; index < workshop_->pools.size(); ++index) {
    Pool& pool = *workshop_->pools[index];
    free_oldest(*workshop_, pool, pool.idle.size());
  }
}

std::size_t Pools::dump(std::span<PoolStats> out) const {
  for (std::size_t index = 0; index < std::min(out.size(), workshop_->pools.size()); ++index) {
    const Pool& pool = *workshop_->pools[index];
    out[index] = pool.stats;
    out[index].idle = static_cast<std::uint32_t>(pool.idle.size());
    for (const Pool::Idle& idle : pool.idle) {
      out[index].bytes += bytes_of(workshop_->scene.tree, idle.entity);
    }
  }
  return workshop_->pools.size();
}

}  // namespace kiln
