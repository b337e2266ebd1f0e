// Generated from schema/animations.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include "kiln/content/models.h"
#include "kiln/view.h"

namespace kiln::content {

class GameDataActor;
enum class AnimationLogicLayer : std::uint32_t;
extern const kiln::layout::Type layout_of_AnimationLogicLayer;
class AnimationPlayback;
class AnimationSequenceActor;
class AnimationSequenceEvent;
class GameDataAnimationSequence;
class GameDataAnimationBracket;

/// A higher layer hides a lower one. Within a layer, priority decides.
enum class AnimationLogicLayer : std::uint32_t {
  /// The lowest. It shows when nothing else plays.
  rollback = 0,
  /// The usual one.
  normal = 1,
  /// The highest.
  unrestricted = 2,
};

/// One clip of an animation sequence.
class AnimationPlayback : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The clip's name in the model's file.
  std::string_view animation_raw() const { return read_field<std::string_view>(layout_type, 0, 4); }
  /// Multiplies its speed.
  float scale() const { return read_field<float>(layout_type, 0, 12); }
  /// How far into the clip it begins.
  float start_offset() const { return read_field<float>(layout_type, 0, 16); }
  /// How much of the clip it uses; unset, all the rest.
  std::optional<float> slice_duration() const { return read_field<std::optional<float>>(layout_type, 0, 20); }
  /// The slice repeats.
  bool is_looping() const { return read_field<bool>(layout_type, 0, 24); }
  /// How long it plays; unset, until the slice ends, or for ever if that loops.
  std::optional<float> playback_duration() const { return read_field<std::optional<float>>(layout_type, 0, 28); }
  /// How long it takes to fade in.
  float blend_in() const { return read_field<float>(layout_type, 0, 32); }
  /// How long it takes to fade out if the sequence ends in it.
  float blend_out() const { return read_field<float>(layout_type, 0, 36); }
};

/// An actor that an animation sequence creates on its model.
class AnimationSequenceActor : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// What is created.
  kiln::Link<kiln::content::GameDataActor> actor() const { return read_field<kiln::Link<kiln::content::GameDataActor>>(layout_type, 0, 4); }
  /// How far into the sequence.
  float spawn_offset() const { return read_field<float>(layout_type, 0, 20); }
  /// How long it stays; unset, until the sequence ends, or until it ends by itself.
  std::optional<float> duration() const { return read_field<std::optional<float>>(layout_type, 0, 24); }
};

/// A named moment within an animation sequence.
class AnimationSequenceEvent : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// What the game is told.
  std::string_view event_key() const { return read_field<std::string_view>(layout_type, 0, 4); }
  /// How far into the sequence.
  float offset() const { return read_field<float>(layout_type, 0, 12); }
  /// The sequence waits there until the game resumes it.
  bool pause_sequence() const { return read_field<bool>(layout_type, 0, 16); }
};

/// Clips that play one after another, with timed actors and events.
class GameDataAnimationSequence : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The clips, in order.
  kiln::List<kiln::content::AnimationPlayback> playbacks() const { return read_field<kiln::List<kiln::content::AnimationPlayback>>(layout_type, 0, 4); }
  /// The actors that it creates.
  kiln::List<kiln::content::AnimationSequenceActor> sequence_actors() const { return read_field<kiln::List<kiln::content::AnimationSequenceActor>>(layout_type, 0, 12); }
  /// What it tells the game.
  kiln::List<kiln::content::AnimationSequenceEvent> sequence_events() const { return read_field<kiln::List<kiln::content::AnimationSequenceEvent>>(layout_type, 0, 20); }
};

/// A clip that loops until it is ended, between one that opens it and one that closes it.
class GameDataAnimationBracket : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The three clips.
  kiln::content::BirthStandDeathAnimation birth_stand_death_animation() const { return read_field<kiln::content::BirthStandDeathAnimation>(layout_type, 0, 4); }
  /// The layer that it plays in.
  kiln::content::AnimationLogicLayer logic_layer() const { return read_field<kiln::content::AnimationLogicLayer>(layout_type, 0, 8); }
  /// The highest in a layer shows.
  std::int32_t priority() const { return read_field<std::int32_t>(layout_type, 0, 12); }
  /// The stand clip plays only once.
  bool force_one_shot() const { return read_field<bool>(layout_type, 0, 16); }
  /// It closes by itself once its clips have played, and does not hold their last pose.
  bool kill_on_finish() const { return read_field<bool>(layout_type, 0, 20); }
  /// It begins with the stand clip.
  bool skip_birth_animation() const { return read_field<bool>(layout_type, 0, 24); }
};

}  // namespace kiln::content
// NOLINTEND
