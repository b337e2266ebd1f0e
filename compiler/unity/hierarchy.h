// Finds the particle systems among a prefab's game objects, and where each of them stands.
#pragma once

#include <optional>
#include <unordered_map>

#include "unity/prefab.h"

namespace kiln::unity {

/// What becomes one of an effect's systems.
struct Placed {
  std::string name;  ///< Unique in the effect.
  Property transform;
  /// Absent for a game object that is kept only because it scales the systems under it.
  Property system;
  Property renderer;  ///< May be absent.
  std::optional<std::size_t> parent;
  /// Within `parent`, in Unity's space. The game objects between the two are folded in.
  Transform local;
  bool is_active = true;
};

struct Hierarchy {
  std::vector<Placed> systems;  ///< Each comes after its parent.
  /// The position of the root, which is left out of all the others.
  Vector3 root_position;

  /// What is known of a game object.
  struct Holder {
    std::string name;
    Matrix to_effect;  ///< In Unity's space.
    std::vector<const Object*> components;
  };
  std::vector<Holder> holders;
  /// The holder of each transform and component.
  std::unordered_map<const Object*, std::size_t> holder_indices;

  /// Null for an object that has been removed.
  const Holder* holder_of(const Object* component) const;
  /// The component of `type` on the same game object as `component`. Null if there is none.
  const Object* sibling(const Object* component, std::string_view type) const;
  /// Null if `system` is not one of the effect's.
  const Placed* find(const Object* system) const;
};

/// Warns of every other component, unless there is no particle system at all. Throws a `Refusal`
/// if game objects are their own ancestors, or there are too many systems.
Hierarchy read_hierarchy(const Prefab& prefab, Diagnostics& diagnostics);

}  // namespace kiln::unity
