// An action sequence: steps that run over time, and clean up if they are cancelled. It is built
// once, and a `SequenceRunner` plays it any number of times at once.
//
//   kiln::Result<kiln::Sequence> chest =
//       kiln::SequenceBuilder("OpenChest", kiln::Concurrency::reject_per_source)
//           .act("creak", [](kiln::SequenceContext& run) { run.service<Audio>()->play("creak"); })
//           .wait(0.6)
//           .publish(ChestOpened{})
//           .on_cancel([](kiln::SequenceBuilder& steps) { steps.publish(ChestReset{}); })
//           .build();
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string_view>
#include <utility>

#include "kiln/allocator.h"
#include "kiln/detail/sequence_operations.h"
#include "kiln/result.h"
#include "kiln/sequence_events.h"
#include "kiln/sequence_step.h"

namespace kiln {

namespace sequencing {
class Assembler;
struct Program;
}  // namespace sequencing

/// What happens when a source plays a sequence that it is running already.
enum class Concurrency : std::uint8_t {
  free,                ///< Both run.
  reject_per_source,   ///< The second does not start, and gets the null handle.
  replace_per_source,  ///< The first is cancelled, with its clean-up.
};

/// An immutable definition. Copies share it, on any thread, and its runs keep it alive.
class Sequence {
 public:
  /// The most steps, counting those of nested sequences, and each round of a repeat in clean-up.
  static constexpr std::uint32_t max_steps = 65536;
  /// Sequences may be steps of one another this deep.
  static constexpr std::uint32_t max_depth = 64;
  /// The most bytes of state that a run may have.
  static constexpr std::size_t max_state_size = std::size_t{64} << 20U;

  /// No sequence.
  Sequence() = default;
  Sequence(const Sequence& other);
  Sequence(Sequence&& other) noexcept : program_(std::exchange(other.program_, nullptr)) {}
  Sequence& operator=(Sequence other) noexcept {
    std::swap(program_, other.program_);
    return *this;
  }
  ~Sequence();

  /// False for no sequence.
  explicit operator bool() const { return program_ != nullptr; }
  /// The name that it was built with.
  std::string_view name() const;

 private:
  friend struct sequencing::Program;
  sequencing::Program* program_ = nullptr;
};

/// Gathers steps, and reports the first mistake from `build`. Names are copied, and serve messages.
///
/// An action returns nothing or a `Status`, and a condition a `bool` or a `Result<bool>`. Each may
/// take a `SequenceContext&`. A failure cancels the run. A `fill` takes this builder, and adds the
/// steps of a group.
class SequenceBuilder {
 public:
  /// A timeout that never comes.
  static constexpr double never = std::numeric_limits<double>::infinity();

  /// The allocator must outlive the sequence.
  explicit SequenceBuilder(std::string_view name, Concurrency concurrency = Concurrency::free,
                           Allocator& allocator = system_allocator());
  SequenceBuilder(const SequenceBuilder&) = delete;
  SequenceBuilder& operator=(const SequenceBuilder&) = delete;
  ~SequenceBuilder();

  /// Calls `action`, and goes on.
  template <class Action>
  SequenceBuilder& act(std::string_view name, Action action) {
    return add(name, instant(std::move(action)), Timing::instant);
  }
  /// Calls `action`, then waits until `done`.
  template <class Action, class Condition>
  SequenceBuilder& act_blocking(std::string_view name, Action action, Condition done) {
    return step(name, detail::BlockingStep<Action, Condition>(std::move(action), std::move(done)));
  }
  /// Publishes an event that is the same in every run. For any other, `act` on `run.events()`.
  template <class Message>
  SequenceBuilder& publish(Message event, std::string_view name = "publish") {
    return act(name, [kept = std::move(event)](SequenceContext& run) {
      return detail::publish(run, kept);
    });
  }

  /// Waits for that long. What is left of the tick carries into the next step.
  SequenceBuilder& wait(double seconds, std::string_view name = "wait");
  /// Waits for that many ticks.
  SequenceBuilder& wait_frames(std::uint32_t ticks, std::string_view name = "wait_frames");
  /// Asks `condition` once a tick until it is true. A timeout is reported, and the run goes on.
  template <class Condition>
  SequenceBuilder& wait_until(std::string_view name, Condition condition, double timeout = never) {
    auto update = [test = std::move(condition), timeout](SequenceContext& run) {
      return detail::is_done(run, detail::call(test, run)) || detail::times_out(run, timeout);
    };
    return add(name, stateless(std::move(update)), Timing::at_most, timeout);
  }
  /// Calls `start`, and waits for the `SequenceTask` that it returns. Cancelling destroys the task.
  template <class Start>
  SequenceBuilder& wait_task(std::string_view name, Start start) {
    using Task = decltype(detail::call(start, std::declval<SequenceContext&>()));
    return step(name, detail::TaskStep<Task, Start>(std::move(start)));
  }
  /// Calls `sample(run, float)` once a tick with the part of the time that has passed. The last
  /// sample is exactly 1.
  template <class Sample>
  SequenceBuilder& tween(std::string_view name, double seconds, Sample sample) {
    auto update = [take = std::move(sample), seconds](SequenceContext& run) {
      return detail::perform(take, run, run.fraction(seconds)) && run.lasted(seconds);
    };
    return add(name, stateless(std::move(update)), Timing::exactly, seconds);
  }
  /// A step of the game's own, which derives from `SequenceStep`.
  template <class Step>
  SequenceBuilder& step(std::string_view name, Step custom) {
    return add(name, detail::Erased::create<detail::Stateful<Step>>(*allocator_, std::move(custom)),
               Timing::at_most, never, detail::StateType::of<typename Step::State>());
  }

  /// Runs each of the steps side by side, until all are done.
  template <class Fill>
  SequenceBuilder& parallel(std::string_view name, Fill fill) {
    return enclose(Group::parallel, name, 1, fill);
  }
  /// Runs the steps one after another, as one step: a branch of a `parallel`, say.
  template <class Fill>
  SequenceBuilder& series(std::string_view name, Fill fill) {
    return enclose(Group::series, name, 1, fill);
  }
  /// Runs the steps `count` times.
  template <class Fill>
  SequenceBuilder& repeat(std::string_view name, std::uint32_t count, Fill fill) {
    return enclose(Group::repeat, name, count, fill);
  }
  /// Runs the steps until the run is cancelled. One of them must be able to wait.
  template <class Fill>
  SequenceBuilder& repeat_forever(std::string_view name, Fill fill) {
    return enclose(Group::endless, name, 1, fill);
  }
  /// Runs another sequence as a step, with its own state, clean-up and callbacks. It is a part of
  /// this run, so its `Concurrency` does not apply.
  SequenceBuilder& sequence(const Sequence& nested);

  /// Gives each run a value-initialised `T`, which its steps and clean-up share as `state<T>()`.
  template <class T>
  SequenceBuilder& keeps() {
    return add_state(detail::StateType::of<T>());
  }
  /// Steps that run exactly once if the sequence is cancelled. None of them may wait.
  template <class Fill>
  SequenceBuilder& on_cancel(Fill fill) {
    return enclose(Group::clean_up, "on_cancel", 1, fill);
  }
  /// Calls `action` after the last step.
  template <class Action>
  SequenceBuilder& on_completed(Action action) {
    return add_callback(instant(std::move(action)), true);
  }
  /// Calls `action` after the steps of `on_cancel`.
  template <class Action>
  SequenceBuilder& on_cancelled(Action action) {
    return add_callback(instant(std::move(action)), false);
  }

  /// The sequence, or the first mistake with its step's name. A second call fails.
  Result<Sequence> build();

 private:
  friend class sequencing::Assembler;
  enum class Group : std::uint8_t { series, parallel, repeat, endless, clean_up };
  enum class Timing : std::uint8_t { instant, exactly, at_most };

  template <class Update>
  detail::Operation* stateless(Update update) {
    return detail::Erased::create<detail::Stateless<Update>>(*allocator_, std::move(update));
  }
  template <class Action>
  detail::Operation* instant(Action action) {
    return stateless(
        [kept = std::move(action)](SequenceContext& run) { return detail::perform(kept, run); });
  }
  template <class Fill>
  SequenceBuilder& enclose(Group group, std::string_view name, std::uint32_t count, Fill& fill) {
    if (open(group, name, count)) {
      fill(*this);
      close();
    }
    return *this;
  }
  bool adopt(detail::Operation* operation);
  SequenceBuilder& add(std::string_view name, detail::Operation* operation, Timing timing,
                       double seconds = 0, const detail::StateType& state = {});
  SequenceBuilder& add_state(const detail::StateType& state);
  SequenceBuilder& add_callback(detail::Operation* operation, bool completed);
  bool open(Group group, std::string_view name, std::uint32_t count);
  void close();
  bool usable() const;

  Allocator* allocator_;
  sequencing::Assembler* assembler_;  ///< Null if memory was refused.
};

}  // namespace kiln
