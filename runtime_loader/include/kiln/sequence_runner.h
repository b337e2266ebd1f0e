// Plays action sequences. A runner needs no world and no pack, and knows no time but its ticks.
//
//   kiln::Result<kiln::SequenceRunner> runner = kiln::SequenceRunner::create();
//   kiln::Result<kiln::SequenceRun> run = runner->play(chest, &player);
//   while (playing) runner->tick(seconds_since_last_frame);
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>
#include <utility>

#include "kiln/sequence.h"
#include "kiln/sequence_events.h"
#include "kiln/sequence_task.h"

namespace kiln {

/// Where a live run is. The names are valid while it lives.
struct SequenceProgress {
  std::string_view sequence;  ///< The sequence that the step is written in.
  std::string_view step;      ///< The step's name; empty before the run's first tick.
  double step_seconds = 0;    ///< How long it has been in that step.
  double run_seconds = 0;     ///< How long ago it was played.
};

namespace detail {

/// Plays a sequence for a binding, and does nothing once the runner has gone.
class Launcher {
 public:
  Launcher(sequencing::Engine& engine, Sequence sequence);
  Launcher(Launcher&& other) noexcept;
  Launcher& operator=(Launcher&&) = delete;
  ~Launcher();
  void operator()(SequenceSource source) const;

 private:
  sequencing::Engine* engine_;
  Sequence sequence_;
};

}  // namespace detail

/// One thread at a time may use a runner. A step or a callback may make any call but `tick`, and
/// may not throw, or move or destroy the runner. What it stops is cleaned up as soon as it returns.
class SequenceRunner {
 public:
  /// A run that has taken this many steps in a tick leaves the rest of a repeat to the next.
  static constexpr std::uint32_t max_steps_per_tick = 100000;

  /// Fails only if memory is refused.
  static Result<SequenceRunner> create(Allocator& allocator = system_allocator());

  /// Runs and bindings stay valid. The runner that was moved from may only be assigned to.
  SequenceRunner(SequenceRunner&& other) noexcept;
  /// Likewise.
  SequenceRunner& operator=(SequenceRunner&& other) noexcept;
  /// Cancels every run, so its services must still be there.
  ~SequenceRunner();

  /// Starts a run, whose first step is taken in the next tick. The handle is null if the
  /// sequence's `Concurrency` rejects it.
  Result<SequenceRun> play(const Sequence& sequence, SequenceSource source = {});
  /// Lets `seconds` pass for each run, oldest first. A time that is negative or not finite counts
  /// as zero. Within a tick, or on a world's runner, it only publishes a `SequenceWarning`.
  void tick(double seconds);

  /// Cancels a run: its step, then its clean-up, then its callbacks. False if it has ended already.
  bool stop(SequenceRun run);
  /// Cancels every run, oldest first.
  void stop_all();
  /// Cancels the runs of a source that is being destroyed. A world does so for its entities.
  void source_gone(SequenceSource source);

  /// False once it has completed or been stopped.
  bool running(SequenceRun run) const;
  /// How many are running.
  std::size_t count() const;
  /// The step that a run is in. Within a `parallel` it is in several, which `branch` counts from 0.
  std::optional<SequenceProgress> progress(SequenceRun run, std::size_t branch = 0) const;
  /// The `T` that a run's sequence `keeps`, or null. Fill it in after `play` to pass arguments.
  template <class T>
  T* state(SequenceRun run) {
    return static_cast<T*>(find_state(run, detail::type_key<T>));
  }
  /// `co_await` this for the run's `SequenceEnd`. A null or stale handle gives `none` at once.
  RunAwaiter end_of(SequenceRun run) { return {*engine_, run}; }

  /// Offers steps a service under the interface that is named: `provide<Audio>(&mixer)`. It is
  /// borrowed. Null withdraws it.
  template <class Service>
  Status provide(std::type_identity_t<Service>* service) {
    return set_service(detail::type_key<Service>, const_cast<std::remove_cv_t<Service>*>(service));
  }
  /// The bus that steps publish on. It also carries `SequenceWarning` and `SequenceEnded`.
  EventBus& events();

  /// Plays `sequence` whenever `trigger` fires, while the token, the trigger and the runner live.
  Result<Subscription> bind(TriggerSource& trigger, const Sequence& sequence);
  /// Plays `sequence` on each `Message`, for the source that `source_of(message)` returns.
  /// That may be an optional, which is empty to pass the event over.
  template <class Message, class SourceOf>
  Result<Subscription> bind(EventBus& bus, const Sequence& sequence, SourceOf source_of) {
    if (!sequence) {
      return no_sequence();
    }
    return bus.subscribe<Message>([launch = detail::Launcher(*engine_, sequence),
                                   choose = std::move(source_of)](const Message& event) {
      if (const std::optional<SequenceSource> source = choose(event)) {
        launch(*source);
      }
    });
  }

 private:
  friend class sequencing::Engine;
  explicit SequenceRunner(sequencing::Engine& engine);
  static Status no_sequence();
  void* find_state(SequenceRun run, const void* type);
  Status set_service(const void* type, void* service);

  sequencing::Engine* engine_;
};

}  // namespace kiln
