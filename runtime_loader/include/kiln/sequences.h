// The sequences of a world's content, and the actions and conditions that a game gives them.
//
//   kiln::Sequences sequences = world.sequences();
//   kiln::Status added = sequences.register_condition("clicked", [&] { return mouse.clicked; });
//   kiln::Result<kiln::SequenceRun> run = sequences.play("OpenChest", chest);
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>

#include "kiln/detail/internals.h"
#include "kiln/handles.h"
#include "kiln/property.h"
#include "kiln/sequence_runner.h"

namespace kiln {

namespace directing {
class Registry;
}

/// What a `Publish` step of content puts on the runner's bus.
struct PublishedEvent {
  Id name;          ///< Compare it with `Id("ChestOpened")`. Its text is valid during the delivery.
  Entity source;    ///< Who the run was played for.
  SequenceRun run;  ///< Which run.
};

/// A window on a world's sequences: cheap to copy, and valid while the world lives.
///
/// Actions and conditions are those of a `SequenceBuilder`, and may also take the step's
/// `Arguments` as a last `const Property&`. Each name can be registered once.
class Sequences {
 public:
  /// The runner that the world ticks in each fixed step. It plays sequences built in C++ too.
  /// A run whose source is an `Entity` is cancelled when that is freed or leaves the tree.
  SequenceRunner& runner();
  /// Plays a `GameDataSequence`, as `SequenceRunner::play` does.
  Result<SequenceRun> play(Id id, Entity source = {});
  /// A `GameDataSequence` as it is now, to bind or to nest. It must go before the world's
  /// allocator.
  Result<Sequence> get(Id id);

  /// An action for `Do`.
  template <class Action>
  Status register_action(std::string_view name, Action action) {
    return add_stateless(Role::action, name,
                         [bound = with_arguments(std::move(action))](SequenceContext& run) {
                           return detail::perform(bound, run);
                         });
  }
  /// An action for `DoBlocking`, which then waits until `done`.
  template <class Action, class Condition>
  Status register_action(std::string_view name, Action action, Condition done) {
    return register_step(name, detail::BlockingStep(with_arguments(std::move(action)),
                                                    with_arguments(std::move(done))));
  }
  /// An action for `DoBlocking` that derives from `SequenceStep`, and so has state and can cancel.
  template <class Step>
  Status register_step(std::string_view name, Step step) {
    return add(Role::blocking_action, name,
               detail::Erased::create<detail::Stateful<Step>>(allocator(), std::move(step)),
               detail::StateType::of<typename Step::State>().size);
  }
  /// A condition for `WaitUntil`.
  template <class Condition>
  Status register_condition(std::string_view name, Condition condition) {
    return add_stateless(Role::condition, name,
                         [bound = with_arguments(std::move(condition))](SequenceContext& run) {
                           return detail::is_done(run, bound(run));
                         });
  }
  /// The record of `Arguments`, during a call of something that is registered; otherwise nothing.
  static Property arguments(const SequenceContext& run);

 private:
  friend class directing::Registry;
  friend class World;
  enum class Role : std::uint8_t { action, blocking_action, condition };

  explicit Sequences(detail::Director& director) : director_(&director) {}

  template <class Function>
  static auto with_arguments(Function function) {
    return [kept = std::move(function)](SequenceContext& run) {
      if constexpr (std::is_invocable_v<const Function&, SequenceContext&> ||
                    std::is_invocable_v<const Function&>) {
        return detail::call(kept, run);
      } else {
        return detail::call(kept, run, arguments(run));
      }
    };
  }
  template <class Update>
  Status add_stateless(Role role, std::string_view name, Update update) {
    return add(role, name,
               detail::Erased::create<detail::Stateless<Update>>(allocator(), std::move(update)),
               0);
  }
  Allocator& allocator() const;
  Status add(Role role, std::string_view name, detail::Operation* operation,
             std::size_t state_size);

  detail::Director* director_;
};

}  // namespace kiln
