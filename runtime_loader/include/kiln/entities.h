// The tree of entities: named places in the world that the game moves and that actors follow.
#pragma once

#include <cstdint>
#include <string_view>

#include "kiln/geometry.h"
#include "kiln/handles.h"
#include "kiln/result.h"

namespace kiln {

class EntityTree;

/// Which of an entity's transforms stays the same when it gets a new parent.
enum class Keep : std::uint8_t { local_transform, global_transform };

/// A window on a world's entities: cheap to copy, and valid while the world lives.
/// Wherever a parent is asked for, the null handle means the root.
class Entities {
 public:
  /// The top of the tree. It has no name, and cannot be changed.
  Entity root() const;
  /// Adds a last child to `parent`. A name is at most 1024 bytes, has no `/`, and may be empty.
  /// One that a sibling has already gains a number: `Guard#2`.
  Result<Entity> create(std::string_view name, const Transform& local = {}, Entity parent = {});
  /// Removes an entity and all below it. Scopes that follow them are killed at the next step.
  Status destroy(Entity entity);
  /// False for a null or stale handle.
  bool alive(Entity entity) const;
  /// How many there are, without the root.
  std::uint32_t count() const;

  /// Empty for a stale handle. Valid until the entity is renamed, reparented or destroyed.
  std::string_view name(Entity entity) const;
  /// Names follow the rules of `create`.
  Status rename(Entity entity, std::string_view name);
  /// The entity at a path of names, such as `Camp/Guard`, below `parent`; null if there is none.
  Entity find(std::string_view path, Entity parent = {}) const;

  /// Null for the root, or for a stale handle.
  Entity parent(Entity entity) const;
  /// Null if there is none.
  Entity first_child(Entity entity) const;
  /// Null after the last child.
  Entity next_sibling(Entity entity) const;
  /// Makes `entity` the last child of `parent`, which may not lie below it.
  Status reparent(Entity entity, Entity parent, Keep keep = Keep::local_transform);

  /// Its transform within its parent.
  Result<Transform> local_transform(Entity entity) const;
  /// Every number must be finite. The rotation is normalised.
  Status set_local_transform(Entity entity, const Transform& local);
  /// Changes only the position of the local transform.
  Status set_position(Entity entity, Vector3 position);
  /// Its transform in the world. It is always current.
  Result<Matrix> global_transform(Entity entity) const;

 private:
  friend class World;
  explicit Entities(EntityTree& tree) : tree_(&tree) {}

  EntityTree* tree_;
};

}  // namespace kiln
