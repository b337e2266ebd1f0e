// Generated from schema/prefabs.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include "kiln/content/properties.h"
#include "kiln/view.h"

namespace kiln::content {

class GameDataPlayable;
class GameDataUnit;
enum class EntityKind : std::uint32_t;
extern const kiln::layout::Type layout_of_EntityKind;
class EntityOverride;
class EntityTemplate;
class GameDataPackedEntity;
class GameDataPrefab;
class GameDataLevel;

/// The transform that an entity has.
enum class EntityKind : std::uint32_t {
  /// None.
  entity = 0,
  /// A place in the XY plane, a turn about Z, and a scale along X and Y.
  entity_2d = 1,
  /// A place, a turn and a scale in space.
  entity_3d = 2,
};

/// What an instance changes in one entity of its prefab. Whatever is unset is kept.
class EntityOverride : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Where it is within its parent. Unit: m.
  std::optional<kiln::Vector3> position() const { return read_field<std::optional<kiln::Vector3>>(layout_type, 0, 4); }
  /// Its turn about X, then Y, then Z. Unit: degrees.
  std::optional<kiln::Vector3> rotation() const { return read_field<std::optional<kiln::Vector3>>(layout_type, 0, 8); }
  /// Its turn as a unit quaternion, in place of `Rotation`.
  std::optional<kiln::Vector4> orientation() const { return read_field<std::optional<kiln::Vector4>>(layout_type, 0, 12); }
  /// Multiplies its size axis by axis.
  std::optional<kiln::Vector3> scale() const { return read_field<std::optional<kiln::Vector3>>(layout_type, 0, 16); }
  /// The unit that stands here.
  std::optional<kiln::Link<kiln::content::GameDataUnit>> unit() const { return read_field<std::optional<kiln::Link<kiln::content::GameDataUnit>>>(layout_type, 0, 20); }
  /// The actor or scope that plays here.
  std::optional<kiln::Link<kiln::content::GameDataPlayable>> scope() const { return read_field<std::optional<kiln::Link<kiln::content::GameDataPlayable>>>(layout_type, 0, 24); }
  /// Its values, by name.
  kiln::Map<kiln::content::PropertyValue> properties() const { return read_field<kiln::Map<kiln::content::PropertyValue>>(layout_type, 0, 28); }
  /// Its behaviours by type, each with its settings.
  kiln::Map<kiln::content::BehaviourSettings> behaviours() const { return read_field<kiln::Map<kiln::content::BehaviourSettings>>(layout_type, 0, 36); }
  /// The entities that are added below it, by name.
  template <class T = kiln::Map<kiln::content::EntityTemplate>>
  T children() const { return read_field<T>(layout_type, 0, 44); }
};

/// One entity of a prefab or level, with all below it.
class EntityTemplate : public kiln::content::EntityOverride {
 public:
  using kiln::content::EntityOverride::EntityOverride;
  static const kiln::layout::Type layout_type;

  /// The root's name; unset, the id. A child is named by its key.
  std::optional<std::string_view> name() const { return read_field<std::optional<std::string_view>>(layout_type, 1, 4); }
  /// Unset, that of its prefab's root, or else `Entity3D`.
  std::optional<kiln::content::EntityKind> kind() const { return read_field<std::optional<kiln::content::EntityKind>>(layout_type, 1, 8); }
  /// The prefab that it is an instance of.
  std::optional<kiln::Link<kiln::content::GameDataPrefab>> prefab() const { return read_field<std::optional<kiln::Link<kiln::content::GameDataPrefab>>>(layout_type, 1, 12); }
  /// Changes to the entities of its prefab, by their path from the root, as in `Arm/Hand`.
  kiln::Map<kiln::content::EntityOverride> overrides() const { return read_field<kiln::Map<kiln::content::EntityOverride>>(layout_type, 1, 16); }
};

/// A tree of entities that can be instantiated.
class GameDataPackedEntity : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The entity at its top.
  kiln::content::EntityTemplate root() const { return read_field<kiln::content::EntityTemplate>(layout_type, 0, 4); }
};

/// A reusable tree of entities, such as a character or a camp.
class GameDataPrefab : public kiln::content::GameDataPackedEntity {
 public:
  using kiln::content::GameDataPackedEntity::GameDataPackedEntity;
  static const kiln::layout::Type layout_type;

};

/// The tree of entities that makes up one place in the game.
class GameDataLevel : public kiln::content::GameDataPackedEntity {
 public:
  using kiln::content::GameDataPackedEntity::GameDataPackedEntity;
  static const kiln::layout::Type layout_type;

};

}  // namespace kiln::content
// NOLINTEND
