// The tree of entities: named places in the world, with properties and behaviours, that the game
// moves and that actors follow.
#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <span>
#include <string_view>
#include <type_traits>

#include "kiln/detail/internals.h"
#include "kiln/geometry.h"
#include "kiln/handles.h"
#include "kiln/result.h"

namespace kiln {

class Behaviour;
class Property;
struct NamedProperty;

/// Which transform an entity has.
enum class EntityKind : std::uint8_t {
  plain,    ///< None: it hands its parent's on to its children.
  planar,   ///< One on the XY plane: a 2D entity.
  spatial,  ///< A whole one: a 3D entity.
};

/// Which of an entity's transforms stays the same when it gets a new parent.
enum class Keep : std::uint8_t { local_transform, global_transform };

/// Scales, then turns, then moves, on the XY plane.
struct Transform2D {
  Vector2 position;
  float degrees = 0;  ///< From +X towards +Y.
  Vector2 scale{1, 1};
};

/// A window on a world's entities: cheap to copy, and valid while the world lives.
/// Wherever a parent is asked for, the null handle means the root.
/// A call that lists things fills `out` as far as it goes, and returns how many there are.
class Entities {
 public:
  /// The top of the tree. It has no name, and cannot be changed.
  Entity root() const;
  /// Adds a 3D entity as the last child of `parent`. A name is at most 1024 bytes, has no `/`,
  /// and may be empty. One that a sibling has already gains a number: `Guard#2`.
  Result<Entity> create(std::string_view name, const Transform& local = {}, Entity parent = {});
  /// Makes an entity that has no parent, and so is outside the tree.
  Result<Entity> create_detached(std::string_view name, EntityKind kind = EntityKind::spatial);
  /// Makes `child`, which has no parent, the last child of `parent`. If that is in the tree, the
  /// child enters it and is ready before this returns.
  Status add_child(Entity parent, Entity child);
  /// Takes `child` from its parent, and so out of the tree. It lives on until it is freed.
  Status remove_child(Entity child);
  /// Makes `entity` the last child of `parent`, which may not lie below it. A move within the tree
  /// is neither an exit nor an entry.
  Status reparent(Entity entity, Entity parent, Keep keep = Keep::local_transform);
  /// Frees an entity and all below it once the step callbacks under way, or the next, are over.
  Status queue_free(Entity entity);
  /// Frees an entity and all below it now.
  Status destroy(Entity entity);

  /// False for a null or stale handle.
  bool alive(Entity entity) const;
  /// Whether it lies below the root, and has entered.
  bool in_tree(Entity entity) const;
  /// Whether `queue_free` has been called on it.
  bool is_queued_for_free(Entity entity) const;
  /// How many there are, in the tree or not, without the root.
  std::uint32_t count() const;
  /// Lists those that have no parent and were never freed, oldest first: what a game may leak.
  std::size_t detached(std::span<Entity> out) const;

  /// Null for the root, a detached entity or a stale handle.
  Entity parent(Entity entity) const;
  /// Null if there is none.
  Entity first_child(Entity entity) const;
  /// Null after the last child.
  Entity next_sibling(Entity entity) const;
  /// The entity at a path such as `Camp/Guard` or `../Tent`, from `start`; null if there is none.
  Entity find(std::string_view path, Entity start = {}) const;
  /// Empty for a stale handle. Valid until the entity is renamed, reparented or freed.
  std::string_view name(Entity entity) const;
  /// Names follow the rules of `create`.
  Status rename(Entity entity, std::string_view name);
  /// The ancestor with which it is saved; null for none. It does not decide how long it lives.
  Entity owner(Entity entity) const;
  /// `owner` must be an ancestor, or null. It is cleared when it ceases to be one.
  Status set_owner(Entity entity, Entity owner);

  /// Which transform it has.
  Result<EntityKind> kind(Entity entity) const;
  /// Its transform within its parent.
  Result<Transform> local_transform(Entity entity) const;
  /// Every number must be finite, and fit the entity's kind. The rotation is normalised.
  Status set_local_transform(Entity entity, const Transform& local);
  /// Changes only the position of the local transform.
  Status set_position(Entity entity, Vector3 position);
  /// Its transform in the world. It is always current.
  Result<Matrix> global_transform(Entity entity) const;
  /// Changes the local position so that the entity stands at `position` in the world.
  Status set_global_position(Entity entity, Vector3 position);
  /// The local transform of a 2D entity.
  Result<Transform2D> local_transform_2d(Entity entity) const;
  /// Sets that.
  Status set_local_transform_2d(Entity entity, const Transform2D& local);
  /// The global transform of a 2D entity, as seen along Z.
  Result<Transform2D> global_transform_2d(Entity entity) const;

  // These need `kiln/property.h`.

  /// Nothing if the entity has no such property. A behaviour's field is `Behaviour.Field`.
  Property property(Entity entity, std::string_view name) const;
  /// Adds a property, or gives one a value of the type that it has. Text is copied.
  Status set_property(Entity entity, std::string_view name, const Property& value);
  /// Lists its properties: those of its prefab by name, then those that the game added.
  std::size_t properties(Entity entity, std::span<NamedProperty> out) const;
  /// A field of the *resource*, or definition, to which the property `link` leads.
  Result<Property> resource_field(Entity entity, std::string_view link,
                                  std::string_view field) const;
  /// Changes that for every entity that shares the resource. The pack stays as it is.
  Status set_resource_field(Entity entity, std::string_view link, std::string_view field,
                            const Property& value);
  /// Gives the entity a copy of the resource as it is now, which it shares with no other.
  Status copy_resource(Entity entity, std::string_view link);

  // These need `kiln/behaviour.h`.

  /// Has a `T` made for each entity that is given the behaviour `name` from now on.
  template <class T>
  Status register_behaviour(std::string_view name) {
    return add_type(
        name,
        type_of<T>([](void* block, void*) -> Behaviour* { return ::new (block) T(); }, nullptr));
  }
  /// Likewise, as `T(context)`. The context must outlive the world.
  template <class T, class Context>
  Status register_behaviour(std::string_view name, Context& context) {
    const auto make = [](void* block, void* given) -> Behaviour* {
      return ::new (block) T(*static_cast<Context*>(given));
    };
    return add_type(name, type_of<T>(make, const_cast<std::remove_const_t<Context>*>(&context)));
  }
  /// Gives an entity a registered behaviour that it lacks. In the tree, that catches up at once.
  Status add_behaviour(Entity entity, std::string_view name);
  /// The object of an entity's behaviour; null if it has none, or its class is not registered.
  Behaviour* behaviour(Entity entity, std::string_view name) const;
  /// Lists the entities in the tree that have a behaviour, registered or not, such as `Camera`.
  std::size_t with_behaviour(std::string_view name, std::span<Entity> out) const;
  /// Has the entity, but not its children, be ready again at its next entry.
  Status request_ready(Entity entity);

 private:
  friend class Behaviour;
  friend class detail::Behaviours;
  friend class World;

  struct BehaviourClass {
    std::size_t size = 0;
    std::size_t alignment = 1;
    Behaviour* (*make)(void* block, void* context) = nullptr;
    void* context = nullptr;
    bool physics_steps = false;
    bool frame_steps = false;
  };

  template <class T>
  static BehaviourClass type_of(Behaviour* (*make)(void*, void*), void* context) {
    using Inherited = void (Behaviour::*)(double);
    return {sizeof(T),
            alignof(T),
            make,
            context,
            !std::is_same_v<decltype(&T::physics_step), Inherited>,
            !std::is_same_v<decltype(&T::frame_step), Inherited>};
  }

  explicit Entities(detail::Scene& scene) : scene_(&scene) {}
  Status add_type(std::string_view name, const BehaviourClass& type);

  detail::Scene* scene_;
};

}  // namespace kiln
