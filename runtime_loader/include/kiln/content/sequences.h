// Generated from schema/sequences.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include "kiln/content/animations.h"
#include "kiln/content/properties.h"
#include "kiln/view.h"

namespace kiln::content {

class GameData;
class GameDataActor;
class GameDataAnimationSequence;
class GameDataPlayable;
class GameDataPrefab;
enum class SequenceConcurrency : std::uint32_t;
extern const kiln::layout::Type layout_of_SequenceConcurrency;
class SequenceAction;
class SequencePublish;
class SequenceWaitUntil;
class SequenceRepeat;
class SequenceSeries;
class SequenceTransient;
class SequenceSound;
class SequenceSetSlot;
class SequenceClearSlot;
enum class SequenceBodyPart : std::uint32_t;
extern const kiln::layout::Type layout_of_SequenceBodyPart;
class SequenceAnimation;
class SequenceStopAnimation;
class SequenceSpawn;
enum class SequenceEasing : std::uint32_t;
extern const kiln::layout::Type layout_of_SequenceEasing;
class SequenceTween;
class SequenceStep;
class GameDataSequence;

/// What happens when a source plays a sequence that it is already running.
enum class SequenceConcurrency : std::uint32_t {
  /// Both run.
  free = 0,
  /// The second does not start.
  reject_per_source = 1,
  /// The first is cancelled, with its clean-up.
  replace_per_source = 2,
};

/// Something that the game does.
class SequenceAction : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The name under which the game registered it.
  std::string_view action() const { return read_field<std::string_view>(layout_type, 0, 4); }
  /// What it is given. A type of its name that extends `ActionArguments` declares them.
  kiln::Map<kiln::content::PropertyValue> arguments() const { return read_field<kiln::Map<kiln::content::PropertyValue>>(layout_type, 0, 12); }
};

/// An event for the game's subscribers.
class SequencePublish : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Its name.
  std::string_view event() const { return read_field<std::string_view>(layout_type, 0, 4); }
};

/// A wait for something that the game decides.
class SequenceWaitUntil : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The name under which the game registered it.
  std::string_view condition() const { return read_field<std::string_view>(layout_type, 0, 4); }
  /// What it is given. A type of its name that extends `ConditionArguments` declares them.
  kiln::Map<kiln::content::PropertyValue> arguments() const { return read_field<kiln::Map<kiln::content::PropertyValue>>(layout_type, 0, 12); }
  /// After this long the wait is reported, and the sequence goes on.
  std::optional<float> timeout() const { return read_field<std::optional<float>>(layout_type, 0, 20); }
};

/// Something that plays once on an entity.
class SequenceTransient : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The actor or scope.
  kiln::Link<kiln::content::GameDataPlayable> link() const { return read_field<kiln::Link<kiln::content::GameDataPlayable>>(layout_type, 0, 4); }
  /// When it is ended; unset, it ends by itself.
  std::optional<float> duration() const { return read_field<std::optional<float>>(layout_type, 0, 20); }
  /// The source, a path such as `./Lid`, `../Door` or `/Camp`, or the `Name` of a `Spawn`.
  std::string_view entity() const { return read_field<std::string_view>(layout_type, 0, 24); }
  /// The step lasts until it has played, and cancelling stops it.
  bool wait() const { return read_field<bool>(layout_type, 0, 32); }
};

/// A sound that plays once on an entity.
class SequenceSound : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// A `GameDataSound` or a `GameDataActorSound`.
  kiln::Link<kiln::content::GameData> link() const { return read_field<kiln::Link<kiln::content::GameData>>(layout_type, 0, 4); }
  /// The source, a path such as `./Lid`, `../Door` or `/Camp`, or the `Name` of a `Spawn`.
  std::string_view entity() const { return read_field<std::string_view>(layout_type, 0, 20); }
  /// The step lasts until it has played, and cancelling stops it.
  bool wait() const { return read_field<bool>(layout_type, 0, 28); }
};

/// The nodes that an animation moves.
enum class SequenceBodyPart : std::uint32_t {
  /// All of them.
  full_body = 0,
  /// The model's `UpperBodyRootBone` and all below it.
  upper_body = 1,
  /// The others.
  lower_body = 2,
};

/// A clip or an animation sequence, on the model of an entity's scope.
class SequenceAnimation : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// A clip's name or alias.
  std::string_view clip() const { return read_field<std::string_view>(layout_type, 0, 4); }
  /// What plays in place of a `Clip`.
  std::optional<kiln::Link<kiln::content::GameDataAnimationSequence>> link() const { return read_field<std::optional<kiln::Link<kiln::content::GameDataAnimationSequence>>>(layout_type, 0, 12); }
  /// The clip goes on until it is stopped or replaced.
  bool is_looping() const { return read_field<bool>(layout_type, 0, 16); }
  /// Multiplies its time.
  float speed() const { return read_field<float>(layout_type, 0, 20); }
  /// The layer that it plays in.
  kiln::content::AnimationLogicLayer logic_layer() const { return read_field<kiln::content::AnimationLogicLayer>(layout_type, 0, 24); }
  /// The highest in a layer shows.
  std::int32_t priority() const { return read_field<std::int32_t>(layout_type, 0, 28); }
  /// What it moves.
  kiln::content::SequenceBodyPart body_part() const { return read_field<kiln::content::SequenceBodyPart>(layout_type, 0, 32); }
  /// The source, a path such as `./Lid`, `../Door` or `/Camp`, or the `Name` of a `Spawn`.
  std::string_view entity() const { return read_field<std::string_view>(layout_type, 0, 36); }
  /// The step lasts until it has played, and cancelling stops it.
  bool wait() const { return read_field<bool>(layout_type, 0, 44); }
};

/// The end of all that plays in one layer of a model.
class SequenceStopAnimation : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The layer.
  kiln::content::AnimationLogicLayer logic_layer() const { return read_field<kiln::content::AnimationLogicLayer>(layout_type, 0, 4); }
  /// The source, a path such as `./Lid`, `../Door` or `/Camp`, or the `Name` of a `Spawn`.
  std::string_view entity() const { return read_field<std::string_view>(layout_type, 0, 8); }
};

/// A lasting actor in a named slot of an entity's scope.
class SequenceSetSlot : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The slot's name. What it held is killed.
  std::string_view slot() const { return read_field<std::string_view>(layout_type, 0, 4); }
  /// What it holds from now on.
  kiln::Link<kiln::content::GameDataActor> actor() const { return read_field<kiln::Link<kiln::content::GameDataActor>>(layout_type, 0, 12); }
  /// It starts anew even if the slot holds that actor already.
  bool restart() const { return read_field<bool>(layout_type, 0, 28); }
  /// The source, a path such as `./Lid`, `../Door` or `/Camp`, or the `Name` of a `Spawn`.
  std::string_view entity() const { return read_field<std::string_view>(layout_type, 0, 32); }
};

/// The end of a slot's actor.
class SequenceClearSlot : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The slot's name.
  std::string_view slot() const { return read_field<std::string_view>(layout_type, 0, 4); }
  /// The source, a path such as `./Lid`, `../Door` or `/Camp`, or the `Name` of a `Spawn`.
  std::string_view entity() const { return read_field<std::string_view>(layout_type, 0, 12); }
};

/// An instance of a prefab. It stays until something frees it.
class SequenceSpawn : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// What is made.
  kiln::Link<kiln::content::GameDataPrefab> prefab() const { return read_field<kiln::Link<kiln::content::GameDataPrefab>>(layout_type, 0, 4); }
  /// What this sequence's other steps call it; by default the prefab's id.
  std::string_view name() const { return read_field<std::string_view>(layout_type, 0, 20); }
  /// Where it stands, as seen from `Entity`. Unit: m.
  kiln::Vector3 position() const { return read_field<kiln::Vector3>(layout_type, 0, 28); }
  /// How it is turned, as seen from `Entity`. Unit: degrees.
  kiln::Vector3 rotation() const { return read_field<kiln::Vector3>(layout_type, 0, 40); }
  /// These three replace the transform of the prefab's root.
  kiln::Vector3 scale() const { return read_field<kiln::Vector3>(layout_type, 0, 52); }
  /// It is a child of `Entity`, and not of the level or the root.
  bool attach() const { return read_field<bool>(layout_type, 0, 64); }
  /// The source, a path such as `./Lid`, `../Door` or `/Camp`, or the `Name` of a `Spawn`.
  std::string_view entity() const { return read_field<std::string_view>(layout_type, 0, 68); }
};

/// How a tween's pace changes.
enum class SequenceEasing : std::uint32_t {
  /// It does not.
  linear = 0,
  /// It starts slowly.
  in = 1,
  /// It ends slowly.
  out = 2,
  /// It starts and ends slowly.
  in_out = 3,
};

/// A smooth change of an entity's local transform. What is unset is left alone.
class SequenceTween : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// How long it takes; with 0, it may stand in `OnCancel`.
  float duration() const { return read_field<float>(layout_type, 0, 4); }
  /// Where it ends. Unit: m.
  std::optional<kiln::Vector3> position() const { return read_field<std::optional<kiln::Vector3>>(layout_type, 0, 8); }
  /// How it ends up turned. Unit: degrees.
  std::optional<kiln::Vector3> rotation() const { return read_field<std::optional<kiln::Vector3>>(layout_type, 0, 12); }
  /// How large it ends up.
  std::optional<kiln::Vector3> scale() const { return read_field<std::optional<kiln::Vector3>>(layout_type, 0, 16); }
  /// It moves, turns and grows by these, so a turn may pass 180 degrees.
  bool relative() const { return read_field<bool>(layout_type, 0, 20); }
  /// How its pace changes.
  kiln::content::SequenceEasing easing() const { return read_field<kiln::content::SequenceEasing>(layout_type, 0, 24); }
  /// The source, a path such as `./Lid`, `../Door` or `/Camp`, or the `Name` of a `Spawn`.
  std::string_view entity() const { return read_field<std::string_view>(layout_type, 0, 28); }
};

/// Steps that count as one.
class SequenceSeries : public kiln::Choice {
 public:
  using kiln::Choice::Choice;
  static const kiln::layout::Type layout_type;

  enum class Case : std::uint32_t {
    steps = 0,
    link = 1,
  };
  Case which() const { return static_cast<Case>(held_case()); }
  /// The steps, in order.
  template <class T = kiln::List<kiln::content::SequenceStep>>
  std::optional<T> steps() const { return read_case<T>(0); }
  /// Another sequence, with its own `OnCancel`. Its `Concurrency` does not apply.
  std::optional<kiln::Link<kiln::content::GameDataSequence>> link() const { return read_case<kiln::Link<kiln::content::GameDataSequence>>(1); }
};

/// One thing that a sequence does. Steps that take no time follow one another within a tick.
class SequenceStep : public kiln::Choice {
 public:
  using kiln::Choice::Choice;
  static const kiln::layout::Type layout_type;

  enum class Case : std::uint32_t {
    do_ = 0,
    do_blocking = 1,
    publish = 2,
    play_transient = 3,
    play_sound = 4,
    play_animation = 5,
    stop_animation = 6,
    set_slot = 7,
    clear_slot = 8,
    spawn = 9,
    free = 10,
    tween = 11,
    wait = 12,
    wait_frames = 13,
    wait_until = 14,
    sequence = 15,
    parallel = 16,
    repeat = 17,
  };
  Case which() const { return static_cast<Case>(held_case()); }
  /// Calls an action and goes on.
  std::optional<kiln::content::SequenceAction> do_() const { return read_case<kiln::content::SequenceAction>(0); }
  /// Calls an action and waits until it is done.
  std::optional<kiln::content::SequenceAction> do_blocking() const { return read_case<kiln::content::SequenceAction>(1); }
  /// Publishes an event.
  std::optional<kiln::content::SequencePublish> publish() const { return read_case<kiln::content::SequencePublish>(2); }
  /// Plays an actor or a scope.
  std::optional<kiln::content::SequenceTransient> play_transient() const { return read_case<kiln::content::SequenceTransient>(3); }
  /// Plays a sound.
  std::optional<kiln::content::SequenceSound> play_sound() const { return read_case<kiln::content::SequenceSound>(4); }
  /// Plays a clip or an animation sequence.
  std::optional<kiln::content::SequenceAnimation> play_animation() const { return read_case<kiln::content::SequenceAnimation>(5); }
  /// Stops a layer's animations.
  std::optional<kiln::content::SequenceStopAnimation> stop_animation() const { return read_case<kiln::content::SequenceStopAnimation>(6); }
  /// Puts an actor in a slot.
  std::optional<kiln::content::SequenceSetSlot> set_slot() const { return read_case<kiln::content::SequenceSetSlot>(7); }
  /// Empties a slot.
  std::optional<kiln::content::SequenceClearSlot> clear_slot() const { return read_case<kiln::content::SequenceClearSlot>(8); }
  /// Spawns a prefab.
  std::optional<kiln::content::SequenceSpawn> spawn() const { return read_case<kiln::content::SequenceSpawn>(9); }
  /// Frees all that this run spawned under a `Name`, or the entity at a path.
  std::optional<std::string_view> free() const { return read_case<std::string_view>(10); }
  /// Moves, turns or scales an entity over time.
  std::optional<kiln::content::SequenceTween> tween() const { return read_case<kiln::content::SequenceTween>(11); }
  /// Waits for that long.
  std::optional<float> wait() const { return read_case<float>(12); }
  /// Waits for that many ticks.
  std::optional<std::uint32_t> wait_frames() const { return read_case<std::uint32_t>(13); }
  /// Waits until a condition is true.
  std::optional<kiln::content::SequenceWaitUntil> wait_until() const { return read_case<kiln::content::SequenceWaitUntil>(14); }
  /// Runs a list of steps, or another sequence.
  std::optional<kiln::content::SequenceSeries> sequence() const { return read_case<kiln::content::SequenceSeries>(15); }
  /// Runs steps side by side until all are done.
  template <class T = kiln::List<kiln::content::SequenceStep>>
  std::optional<T> parallel() const { return read_case<T>(16); }
  /// Runs steps several times.
  template <class T = kiln::content::SequenceRepeat>
  std::optional<T> repeat() const { return read_case<T>(17); }
};

/// Steps that run again and again.
class SequenceRepeat : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// How many times they run; null for ever.
  std::optional<std::uint32_t> count() const { return read_field<std::optional<std::uint32_t>>(layout_type, 0, 4); }
  /// The steps, in order.
  kiln::List<kiln::content::SequenceStep> steps() const { return read_field<kiln::List<kiln::content::SequenceStep>>(layout_type, 0, 8); }
};

/// Steps that run over time.
class GameDataSequence : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// What a second play does.
  kiln::content::SequenceConcurrency concurrency() const { return read_field<kiln::content::SequenceConcurrency>(layout_type, 0, 4); }
  /// What it does, in order.
  kiln::List<kiln::content::SequenceStep> steps() const { return read_field<kiln::List<kiln::content::SequenceStep>>(layout_type, 0, 8); }
  /// What it does when it is cancelled. None may wait.
  kiln::List<kiln::content::SequenceStep> on_cancel() const { return read_field<kiln::List<kiln::content::SequenceStep>>(layout_type, 0, 16); }
};

}  // namespace kiln::content
// NOLINTEND
