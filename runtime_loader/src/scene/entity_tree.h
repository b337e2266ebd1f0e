// The entities of a world. `kiln/entities.h` gives the contract of each call.
//
// Global transforms are worked out on demand. A move marks the subtree as outdated, and stops at
// any entity that is so already, since all below that are too. An entity at rest costs nothing.
#pragma once

#include <cstdint>
#include <string_view>

#include "kiln/entities.h"
#include "memory/slot_table.h"
#include "scene/entity_names.h"
#include "scene/hierarchy.h"

namespace kiln {

class EntityTree {
 public:
  explicit EntityTree(Allocator& allocator)
      : nodes_(allocator), links_(allocator), names_(allocator) {}

  /// Must succeed once before any other call.
  [[nodiscard]] bool create_root();
  Entity root() const { return nodes_.handle_at(0); }

  Result<Entity> create(std::string_view name, const Transform& local, Entity parent);
  Status destroy(Entity entity);
  Status rename(Entity entity, std::string_view name);
  Status reparent(Entity entity, Entity parent, Keep keep);
  Status set_local(Entity entity, const Transform& local);
  Status set_position(Entity entity, Vector3 position);

  bool alive(Entity entity) const { return nodes_.find(entity) != nullptr; }
  std::uint32_t count() const { return nodes_.size() - 1; }
  std::string_view name(Entity entity) const;
  Entity find(std::string_view path, Entity parent) const;
  Entity parent(Entity entity) const { return follow(entity, &Hierarchy::parent); }
  Entity first_child(Entity entity) const { return follow(entity, &Hierarchy::first_child); }
  Entity next_sibling(Entity entity) const { return follow(entity, &Hierarchy::next_sibling); }
  /// Null for a stale handle.
  const Transform* local(Entity entity) const;
  /// Null for a stale handle.
  const Matrix* global(Entity entity);

  /// How many global transforms have been worked out so far.
  std::uint64_t transform_updates() const { return transform_updates_; }
  /// Folds every entity's place in the tree, name and local transform into `seed`.
  std::uint64_t hash(std::uint64_t seed) const;

 private:
  struct Node {
    Transform local;
    Matrix global;
    bool outdated = true;
    std::uint32_t way_down = Hierarchy::none;  ///< Serves `refresh` in place of a stack.
  };

  Node& node_at(std::uint32_t index) { return *nodes_.find(nodes_.handle_at(index)); }
  Entity or_root(Entity parent) const { return parent ? parent : root(); }
  Entity follow(Entity entity, std::uint32_t (Hierarchy::*link)(std::uint32_t) const) const;
  Status check_changeable(Entity entity) const;
  Result<Transform> local_under(Entity entity, Entity parent);
  void mark_outdated(std::uint32_t top);
  void refresh(std::uint32_t index);

  SlotTable<Node, Entity> nodes_;
  Hierarchy links_;
  EntityNames names_;
  std::uint64_t transform_updates_ = 0;
};

/// The failure of a call that was given a null or stale entity.
Status stale_entity();

}  // namespace kiln
