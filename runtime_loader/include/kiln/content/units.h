// Generated from schema/units.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include "kiln/content/actors.h"
#include "kiln/view.h"

namespace kiln::content {

class GameDataActor;
class GameDataModel;
enum class UnitFilter : std::uint32_t;
extern const kiln::layout::Type layout_of_UnitFilter;
class GameDataUnit;

/// The classes that a game sorts its units into.
enum class UnitFilter : std::uint32_t {
  unit = 1U << 0,
  hero = 1U << 1,
  structure = 1U << 2,
  item = 1U << 3,
  missile = 1U << 4,
  ground = 1U << 5,
  air = 1U << 6,
};

/// A thing in the game world, with a model and the actors that go with it.
class GameDataUnit : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// What players call it; for the game to read.
  std::string_view name() const { return read_field<std::string_view>(layout_type, 0, 4); }
  /// Its body, which has the sockets.
  std::optional<kiln::Link<kiln::content::GameDataModel>> model() const { return read_field<std::optional<kiln::Link<kiln::content::GameDataModel>>>(layout_type, 0, 12); }
  /// Created with the unit.
  kiln::List<kiln::Link<kiln::content::GameDataActor>> actor_array() const { return read_field<kiln::List<kiln::Link<kiln::content::GameDataActor>>>(layout_type, 0, 16); }
  /// Played once at each impact.
  kiln::List<kiln::Link<kiln::content::GameDataActor>> impact_actors() const { return read_field<kiln::List<kiln::Link<kiln::content::GameDataActor>>>(layout_type, 0, 24); }
  /// Multiplies its size axis by axis.
  std::optional<kiln::Vector3> scale_vector() const { return read_field<std::optional<kiln::Vector3>>(layout_type, 0, 32); }
  /// Its turn from its entity, about X, then Y, then Z. Unit: degrees.
  std::optional<kiln::Vector3> rotation() const { return read_field<std::optional<kiln::Vector3>>(layout_type, 0, 36); }
  /// How it shows on the minimap.
  std::optional<kiln::content::MiniMapIcon> mini_map_icon() const { return read_field<std::optional<kiln::content::MiniMapIcon>>(layout_type, 0, 40); }
  /// The least time that it stays once it is killed.
  float death_removal_delay() const { return read_field<float>(layout_type, 0, 44); }
  /// Its classes; for the game to read.
  kiln::content::UnitFilter filter() const { return read_field<kiln::content::UnitFilter>(layout_type, 0, 48); }
};

}  // namespace kiln::content
// NOLINTEND
