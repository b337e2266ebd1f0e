// Generated from schema/indicators.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include "kiln/content/actors.h"
#include "kiln/view.h"

namespace kiln::content {

class GameDataActor;
class GameDataModel;
class GameDataParticle;
class GameDataActorBeam;
class GameDataActorGrid;
class GameDataActorSegmented;
class ActorSegment;
class GameDataActorSegmentedRectangle;
class GameDataActorSegmentedSector;

/// A particle effect that reaches from its scope's source to its target.
class GameDataActorBeam : public kiln::content::GameDataActor {
 public:
  using kiln::content::GameDataActor::GameDataActor;
  static const kiln::layout::Type layout_type;

  /// The effect.
  std::optional<kiln::Link<kiln::content::GameDataParticle>> beam() const { return read_field<std::optional<kiln::Link<kiln::content::GameDataParticle>>>(layout_type, 2, 4); }
  /// The source's socket where it begins.
  std::optional<std::string_view> launch_socket() const { return read_field<std::optional<std::string_view>>(layout_type, 2, 8); }
  /// The target's socket where it ends.
  std::optional<std::string_view> impact_socket() const { return read_field<std::optional<std::string_view>>(layout_type, 2, 12); }
  /// It starts when it is created.
  bool auto_play() const { return read_field<bool>(layout_type, 2, 16); }
  /// When it is stopped, its particles live out their lives.
  bool fade() const { return read_field<bool>(layout_type, 2, 20); }
  /// How long it plays; 0 for no limit.
  float duration() const { return read_field<float>(layout_type, 2, 24); }
  /// Systems that loop play only once.
  bool force_one_shot() const { return read_field<bool>(layout_type, 2, 28); }
  /// It is destroyed once it has played.
  bool kill_on_finish() const { return read_field<bool>(layout_type, 2, 32); }
};

/// Covers the ground with cells, each in a state that the game sets.
class GameDataActorGrid : public kiln::content::GameDataActor {
 public:
  using kiln::content::GameDataActor::GameDataActor;
  static const kiln::layout::Type layout_type;

  /// The side of a cell. Unit: m.
  float grid_size() const { return read_field<float>(layout_type, 2, 4); }
  /// The model of each state, from 0. A state that is null or past the end draws nothing.
  kiln::List<std::optional<kiln::Link<kiln::content::GameDataModel>>> state_models() const { return read_field<kiln::List<std::optional<kiln::Link<kiln::content::GameDataModel>>>>(layout_type, 2, 8); }
};

/// An effect that is put together from other actors, between a start and an end.
class GameDataActorSegmented : public kiln::content::GameDataActor {
 public:
  using kiln::content::GameDataActor::GameDataActor;
  static const kiln::layout::Type layout_type;

};

/// One part of a rectangle.
class ActorSegment : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// What shows the part.
  kiln::Link<kiln::content::GameDataActor> actor() const { return read_field<kiln::Link<kiln::content::GameDataActor>>(layout_type, 0, 4); }
  /// The length that it was made to cover. Unit: m.
  float length() const { return read_field<float>(layout_type, 0, 20); }
  /// The width that it was made to cover. Unit: m.
  float width() const { return read_field<float>(layout_type, 0, 24); }
};

/// A strip with two ends, and a middle part that repeats between them.
class GameDataActorSegmentedRectangle : public kiln::content::GameDataActorSegmented {
 public:
  using kiln::content::GameDataActorSegmented::GameDataActorSegmented;
  static const kiln::layout::Type layout_type;

  /// The part at its start.
  std::optional<kiln::content::ActorSegment> launch() const { return read_field<std::optional<kiln::content::ActorSegment>>(layout_type, 3, 4); }
  /// The part that repeats.
  std::optional<kiln::content::ActorSegment> center() const { return read_field<std::optional<kiln::content::ActorSegment>>(layout_type, 3, 8); }
  /// The part at its end.
  std::optional<kiln::content::ActorSegment> impact() const { return read_field<std::optional<kiln::content::ActorSegment>>(layout_type, 3, 12); }
};

/// A slice of a circle around its start.
class GameDataActorSegmentedSector : public kiln::content::GameDataActorSegmented {
 public:
  using kiln::content::GameDataActorSegmented::GameDataActorSegmented;
  static const kiln::layout::Type layout_type;

  /// What shows it.
  std::optional<kiln::Link<kiln::content::GameDataActor>> radius_actor() const { return read_field<std::optional<kiln::Link<kiln::content::GameDataActor>>>(layout_type, 3, 4); }
  /// The radius that RadiusActor was made to cover. Unit: m.
  float radius() const { return read_field<float>(layout_type, 3, 8); }
};

}  // namespace kiln::content
// NOLINTEND
