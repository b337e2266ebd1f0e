// Generated from schema/prefabs.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include "kiln/view.h"

namespace kiln::content {

class GameDataUnit;
class EntityTemplate;
class GameDataPackedEntity;
class GameDataPrefab;
class GameDataLevel;

/// One entity of a prefab or level, with all below it.
class EntityTemplate : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The root's name; unset, the id. A child is named by its key.
  std::optional<std::string_view> name() const { return read_field<std::optional<std::string_view>>(layout_type, 0, 4); }
  /// Where it is within its parent. Unit: m.
  kiln::Vector3 position() const { return read_field<kiln::Vector3>(layout_type, 0, 8); }
  /// Its turn about X, then Y, then Z. Unit: degrees.
  kiln::Vector3 rotation() const { return read_field<kiln::Vector3>(layout_type, 0, 20); }
  /// Multiplies its size axis by axis.
  kiln::Vector3 scale() const { return read_field<kiln::Vector3>(layout_type, 0, 32); }
  /// The unit that stands here.
  std::optional<kiln::Link<kiln::content::GameDataUnit>> unit() const { return read_field<std::optional<kiln::Link<kiln::content::GameDataUnit>>>(layout_type, 0, 44); }
  /// The prefab that it is an instance of.
  std::optional<kiln::Link<kiln::content::GameDataPrefab>> prefab() const { return read_field<std::optional<kiln::Link<kiln::content::GameDataPrefab>>>(layout_type, 0, 48); }
  /// The entities below it, by name.
  template <class T = kiln::Map<kiln::content::EntityTemplate>>
  T children() const { return read_field<T>(layout_type, 0, 52); }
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
