// Prefabs and levels are trees of entities in content. The game instantiates, spawns and saves
// them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "kiln/detail/internals.h"
#include "kiln/geometry.h"
#include "kiln/handles.h"
#include "kiln/property.h"
#include "kiln/result.h"
#include "kiln/view.h"

namespace kiln {

/// What to spawn, and what it is to know of itself.
struct SpawnRequest {
  /// A prefab, unit, scope or actor. By default, the first prefab or unit that `type` links to.
  Id prefab;
  Id type;                   ///< Its row in the game's table: a definition of any type, or none.
  std::uint64_t net_id = 0;  ///< Unique among live objects; 0 for none.
  std::span<const std::byte> payload;         ///< The game's own data, which is copied.
  std::optional<Transform> transform;         ///< Within `parent`; by default, the prefab's.
  Entity parent;                              ///< By default the level, or else the root.
  std::string_view name;                      ///< By default, the prefab's.
  std::span<const NamedProperty> properties;  ///< Set on its root before the first phase.
};

/// What an object was spawned with.
struct SpawnData {
  Entity entity;             ///< The object's root.
  std::uint64_t net_id = 0;  ///< 0 for none.
  Definition row;            ///< That of its `type`, or empty. Valid until the packs change.
  std::span<const std::byte> payload;  ///< Aligned to 16, and valid until the object is freed.
};

/// Hears of each spawned object once it is ready, and before it begins play.
class SpawnListener {
 public:
  /// It may do all that a behaviour's callback may.
  virtual void spawned(const SpawnData& data) = 0;

 protected:
  ~SpawnListener() = default;
};

/// A window on a world's prefabs: cheap to copy, and valid while the world lives.
/// A call that fails leaves nothing behind.
class Prefabs {
 public:
  /// The most entities in one prefab or level, with all that it nests.
  static constexpr std::uint32_t max_entities = 1'000'000;
  /// The most generations below the root of what is packed.
  static constexpr std::uint32_t max_packed_depth = 128;

  /// Makes the entities of a prefab or a level, detached; for a unit, scope or actor, one entity
  /// on which that plays. No behaviour is called before `Entities::add_child`.
  Result<Entity> instantiate(Id id);
  /// Likewise, from what `pack` gave. The bytes are verified, and need no alignment.
  Result<Entity> instantiate_packed(std::span<const std::byte> bytes);
  /// Saves `root`, and the entities below it that it owns, directly or through others that are
  /// saved. The bytes are a pack with one prefab, and are valid until the next call.
  Result<std::span<const std::byte>> pack(Entity root);

  /// Instantiates, and adds to the tree. If a callback frees the object meanwhile, the error is
  /// `stale_handle`.
  Result<Entity> spawn(const SpawnRequest& request);
  /// The data of the spawned object that `entity` is, or lies within; nothing if there is none.
  std::optional<SpawnData> spawn_data(Entity entity) const;
  /// The live object with that net id; null if there is none.
  Entity find_by_net_id(std::uint64_t net_id) const;
  /// The listener must outlive its use; null for none.
  void set_spawn_listener(SpawnListener* listener);

  /// Loads a level now, and has it take the present one's place as the next frame begins. A
  /// failure leaves the present one running. `Id()` stands for no level.
  Status change_level(Id id);
  /// The root of the present level; null if there is none.
  Entity level() const;

 private:
  friend class World;
  explicit Prefabs(detail::Workshop& workshop) : workshop_(&workshop) {}

  detail::Workshop* workshop_;
};

}  // namespace kiln
