// Generated from schema/sequences.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include "kiln/view.h"

namespace kiln::content {

class GameDataPlayable;
enum class SequenceConcurrency : std::uint32_t;
extern const kiln::layout::Type layout_of_SequenceConcurrency;
class SequenceAction;
class SequencePublish;
class SequenceWaitUntil;
class SequenceRepeat;
class SequenceTransient;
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
  /// After this long the wait is reported, and the sequence goes on.
  std::optional<float> timeout() const { return read_field<std::optional<float>>(layout_type, 0, 12); }
};

/// Something that plays once at the sequence's source.
class SequenceTransient : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The actor or scope.
  kiln::Link<kiln::content::GameDataPlayable> link() const { return read_field<kiln::Link<kiln::content::GameDataPlayable>>(layout_type, 0, 4); }
  /// When it is ended; unset, it ends by itself.
  std::optional<float> duration() const { return read_field<std::optional<float>>(layout_type, 0, 20); }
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
    wait = 4,
    wait_frames = 5,
    wait_until = 6,
    sequence = 7,
    parallel = 8,
    repeat = 9,
  };
  Case which() const { return static_cast<Case>(held_case()); }
  /// Calls an action and goes on.
  std::optional<kiln::content::SequenceAction> do_() const { return read_case<kiln::content::SequenceAction>(0); }
  /// Calls an action and waits until it is done.
  std::optional<kiln::content::SequenceAction> do_blocking() const { return read_case<kiln::content::SequenceAction>(1); }
  /// Publishes an event.
  std::optional<kiln::content::SequencePublish> publish() const { return read_case<kiln::content::SequencePublish>(2); }
  /// Plays an actor or a scope and goes on.
  std::optional<kiln::content::SequenceTransient> play_transient() const { return read_case<kiln::content::SequenceTransient>(3); }
  /// Waits for that long.
  std::optional<float> wait() const { return read_case<float>(4); }
  /// Waits for that many ticks.
  std::optional<std::uint32_t> wait_frames() const { return read_case<std::uint32_t>(5); }
  /// Waits until a condition is true.
  std::optional<kiln::content::SequenceWaitUntil> wait_until() const { return read_case<kiln::content::SequenceWaitUntil>(6); }
  /// Runs steps one after another.
  template <class T = kiln::List<kiln::content::SequenceStep>>
  std::optional<T> sequence() const { return read_case<T>(7); }
  /// Runs steps side by side until all are done.
  template <class T = kiln::List<kiln::content::SequenceStep>>
  std::optional<T> parallel() const { return read_case<T>(8); }
  /// Runs steps several times.
  template <class T = kiln::content::SequenceRepeat>
  std::optional<T> repeat() const { return read_case<T>(9); }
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
  /// What it does when it is cancelled.
  kiln::List<kiln::content::SequenceStep> on_cancel() const { return read_field<kiln::List<kiln::content::SequenceStep>>(layout_type, 0, 16); }
};

}  // namespace kiln::content
// NOLINTEND
