// The entities of a world, as data. Nothing here calls the game: `lifecycle.h` does that.
// `kiln/entities.h` gives the contract of each call.
//
// Global transforms are worked out on demand. A move marks the subtree as outdated, and stops at
// any entity that is so already, since all below that are too. An entity at rest costs nothing.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "kiln/entities.h"
#include "memory/slot_table.h"
#include "scene/entity_names.h"
#include "scene/event_log.h"
#include "scene/hierarchy.h"
#include "scene/inherited.h"
#include "scene/property_store.h"
#include "scene/watches.h"

namespace kiln {

using detail::BehaviourRecord;
struct EntityPlan;

/// Where an entity stands with the tree. All but `outside` count as in it, and only the first two
/// last beyond a walk of `lifecycle.cpp`.
enum class Presence : std::uint8_t { outside, inside, entering, readying, leaving };

/// What an entity is besides a place in the tree.
struct EntityState {
  Entity owner;
  BehaviourRecord* behaviours = nullptr;  ///< The first of them.
  const EntityPlan* plan = nullptr;       ///< The part of a prefab that it was made from.
  EntityKind kind = EntityKind::spatial;
  Presence presence = Presence::outside;
  bool catching_up =
      false;              ///< It is entering, and has phases to go through before its children may.
  bool half_out = false;  ///< It is outside, but some of its behaviours have yet to exit.
  bool readied = false;
  bool ready_requested = false;  ///< For its next entry.
  bool doomed = false;           ///< It is being freed, and cannot enter again.
  bool spawned = false;          ///< It has spawn data. Set by `EntityTree::mark_spawned`.
  bool pooled = false;           ///< It came from a pool, and may go back.
};

class EntityTree {
 public:
  /// `events` is told of entries and exits, and may be null.
  explicit EntityTree(Allocator& allocator, EventLog* events = nullptr)
      : nodes_(allocator),
        links_(allocator),
        ancestry_(allocator),
        to_free_(allocator),
        names_(allocator),
        properties_(allocator),
        watches_(allocator),
        events_(events) {}

  /// Must succeed once before any other call.
  [[nodiscard]] bool create_root();
  Entity root() const { return nodes_.handle_at(root_slot); }
  Entity or_root(Entity parent) const { return parent ? parent : root(); }

  /// Adds a 3D entity, which enters at once if `parent` is in the tree.
  Result<Entity> create(std::string_view name, const Transform& local, Entity parent);
  /// Adds an entity that stays outside. Without a `parent` it is detached.
  Result<Entity> create_outside(std::string_view name, EntityKind kind, const Transform& local,
                                Entity parent);
  /// Frees an entity and all below it: now if that needs none of the game's code, else as queued.
  void discard(Entity entity);
  Status queue_free(Entity entity);
  bool is_queued(Entity entity) const {
    return alive(entity) && to_free_.parent(entity.index) != none;
  }
  /// The entity that was queued first; null if there is none.
  Entity first_queued() const { return handle_of(to_free_.first_child(root_slot)); }

  // These change only the structure. The entities that they take must be alive.

  /// Whether `entity` could become a child of `parent`.
  Status check_link(Entity entity, Entity parent, Keep keep);
  /// Makes `entity` the last child of `parent`. A failure changes nothing.
  Status link(Entity entity, Entity parent, Keep keep);
  /// Takes `entity` from its parent, if it has one.
  void detach(Entity entity) { park(entity, detached_slot); }
  /// Likewise, but it is not listed as detached, since the runtime holds it.
  void store(Entity entity) { park(entity, stored_slot); }
  /// Frees `top` and all below it, children first, each after `before(entity)`.
  template <class Before>
  void free(Entity top, Before before) {
    links_.dismantle(top.index, [&](std::uint32_t slot) {
      before(nodes_.handle_at(slot));
      release(slot);
    });
  }
  /// Tells the log and the watches that an entity enters, is ready or exits.
  void announce(Entity entity, Event::Kind kind);

  bool alive(Entity entity) const { return find_node(entity) != nullptr; }
  bool in_tree(Entity entity) const { return presence(entity) != Presence::outside; }
  /// Whether a child that is linked to `parent` is to enter at once.
  bool admits_children(Entity parent) const {
    return in_tree(parent) && presence(parent) != Presence::leaving &&
           !find_node(parent)->state.catching_up;
  }
  /// A stale handle is outside.
  Presence presence(Entity entity) const {
    const Node* node = find_node(entity);
    return node == nullptr ? Presence::outside : node->state.presence;
  }
  /// Null for a stale handle. Creating an entity may move it.
  EntityState* state(Entity entity) {
    return alive(entity) ? &node_at(entity.index).state : nullptr;
  }
  /// Fails for a stale handle, and for the root.
  Status check_changeable(Entity entity) const;
  std::uint32_t count() const { return nodes_.size() - first_free_slot; }

  std::string_view name(Entity entity) const;
  Status rename(Entity entity, std::string_view name);
  Entity find(std::string_view path, Entity start) const;
  Status set_owner(Entity entity, Entity owner);

  Entity parent(Entity entity) const { return follow(entity, &Hierarchy::parent); }
  Entity first_child(Entity entity) const { return follow(entity, &Hierarchy::first_child); }
  Entity last_child(Entity entity) const { return follow(entity, &Hierarchy::last_child); }
  /// Detached entities are one another's siblings here.
  Entity next_sibling(Entity entity) const { return follow(entity, &Hierarchy::next_sibling); }
  Entity previous_sibling(Entity entity) const {
    return follow(entity, &Hierarchy::previous_sibling);
  }
  Entity first_detached() const { return handle_of(links_.first_child(detached_slot)); }
  Entity first_stored() const { return handle_of(links_.first_child(stored_slot)); }
  /// Whether it is, or lies below, an entity that is stored.
  bool is_stored(Entity entity) {
    return alive(entity) && !in_tree(entity) && is_within(entity.index, stored_slot);
  }
  /// Notes that a live entity has spawn data.
  void mark_spawned(Entity entity);
  /// The entity itself if it has spawn data, or else the nearest above it that has; or null.
  Entity nearest_spawned(Entity entity);
  /// The step after `entity` in a walk of `top` that visits parents first; null at the end.
  Entity next(Entity entity, Entity top) const {
    return handle_of(links_.next(entity.index, top.index));
  }
  Entity next_skipping_children(Entity entity, Entity top) const {
    return handle_of(links_.next_skipping_children(entity.index, top.index));
  }

  Status set_local(Entity entity, const Transform& local);
  Status set_position(Entity entity, Vector3 position);
  Status set_global_position(Entity entity, Vector3 position);
  /// Null for a stale handle.
  const Transform* local(Entity entity) const;
  /// Null for a stale handle.
  const Matrix* global(Entity entity);
  /// How many global transforms have been worked out so far.
  std::uint64_t transform_updates() const { return transform_updates_; }

  /// Its owners are entities' slots.
  PropertyStore& properties() { return properties_; }
  /// `Entities::set_property`.
  Status set_property(Entity entity, std::string_view name, const Property& value);

  /// Null if the entity is gone, or memory is refused. `cookie` is the watcher's to choose.
  [[nodiscard]] Watch watch(Entity entity, Channel channel, std::uint64_t cookie);
  void unwatch(Watch watch) { watches_.remove(watch); }
  /// Takes the oldest notice of a channel.
  std::optional<Notice> next_notice(Channel channel);
  /// The cookie of the entity's next watch on `channel` after `after`; the first for the null
  /// handle.
  std::optional<std::uint64_t> next_watcher(Entity entity, Channel channel, Watch after) const {
    return alive(entity) ? watches_.next(entity.index, channel, after) : std::nullopt;
  }

  /// Folds the shape of the tree, and each name, local transform and property, into `seed`.
  std::uint64_t hash(std::uint64_t seed) const;
  /// The bytes that an entity takes here, without its text and properties.
  static constexpr std::size_t bytes_each() { return sizeof(Node) + 29 * sizeof(std::uint32_t); }

 private:
  static constexpr std::uint32_t none = Hierarchy::none;
  /// Entities with no parent hang from two unseen nodes, so that they can be listed.
  enum : std::uint32_t { root_slot, detached_slot, stored_slot, first_free_slot };

  struct Node {
    Transform local;
    Matrix global;
    bool outdated = true;
    std::uint32_t way_down = none;  ///< Serves `refresh` in place of a stack.
    EntityState state;
  };

  struct Ancestry {
    std::uint32_t depth = 0;
    std::uint32_t leap = none;     ///< Some ancestor, by which a climb skips those between.
    std::uint32_t spawned = none;  ///< `nearest_spawned`.
  };

  static bool is_unseen(std::uint32_t slot) { return slot == detached_slot || slot == stored_slot; }
  const Node* find_node(Entity entity) const {
    return is_unseen(entity.index) ? nullptr : nodes_.find(entity);
  }
  Node& node_at(std::uint32_t slot) { return nodes_.at(slot); }
  Entity handle_of(std::uint32_t slot) const {
    return slot == none || is_unseen(slot) ? Entity{} : nodes_.handle_at(slot);
  }
  Entity follow(Entity entity, std::uint32_t (Hierarchy::*way)(std::uint32_t) const) const {
    return alive(entity) ? handle_of((links_.*way)(entity.index)) : Entity{};
  }
  /// Whether `slot` is `top`, or lies below it.
  bool is_within(std::uint32_t slot, std::uint32_t top);
  const Ancestry& ancestry_of(std::uint32_t slot);
  void park(Entity entity, std::uint32_t slot);
  void move_below(std::uint32_t slot, std::uint32_t parent);
  void forget_lost_owners(std::uint32_t top);
  void release(std::uint32_t slot);
  Result<Matrix> into_space_of(Entity parent);
  Result<Transform> local_under(Entity entity, Entity parent);
  void mark_outdated(std::uint32_t top);
  void refresh(std::uint32_t slot);

  SlotTable<Node, Entity> nodes_;
  Hierarchy links_;
  Inherited<Ancestry> ancestry_;
  Hierarchy to_free_;  ///< Those that are queued are the root's children.
  EntityNames names_;
  PropertyStore properties_;
  Watches watches_;
  EventLog* events_;
  std::uint64_t transform_updates_ = 0;
};

/// The failure of a call that was given a null or stale entity.
Status stale_entity();
/// The transform with a unit rotation, if all of it is finite and an entity of `kind` can have it.
Result<Transform> checked_transform(const Transform& transform, EntityKind kind);
/// What an entity of `kind` can keep of a transform.
Transform reduced_transform(Transform transform, EntityKind kind);

}  // namespace kiln
