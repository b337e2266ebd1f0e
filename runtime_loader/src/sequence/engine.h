// All that is behind a `SequenceRunner`: which runs live, when each is due, and how they end.
//
// Cancelling has two halves. `doom` only marks a run, and calls nothing. `settle` then cleans up
// the doomed, one at a time, at a moment when none of the game's code is under way. So clean-up
// never interrupts a step, happens once, and does not recurse however runs stop one another.
#pragma once

#include <cstdint>
#include <string_view>

#include "kiln/sequence_runner.h"
#include "memory/slot_table.h"
#include "sequence/run.h"

namespace kiln::sequencing {

/// How the owner of an engine tells it that sources have been destroyed.
class SourceWatch {
 public:
  /// What to give `unwatch` when the run ends. A failure refuses the run.
  virtual Result<std::uint64_t> watch(SequenceSource source, SequenceRun run) = 0;
  virtual void unwatch(std::uint64_t token) = 0;
  /// A run whose source has gone since it was watched; null if there is none.
  virtual SequenceRun next_orphan() = 0;

 protected:
  ~SourceWatch() = default;
};

/// It stays in memory, closed, until the last binding and task that refer to it have gone too.
class Engine {
 public:
  explicit Engine(Allocator& allocator);

  static Engine& of(const SequenceRunner& runner) { return *runner.engine_; }
  void retain() { ++references_; }
  /// May destroy the engine.
  void release();
  /// Cancels every run, and refuses any more.
  void close();

  Result<SequenceRun> play(const Sequence& sequence, SequenceSource source);
  void tick(double seconds);
  /// Null once the run has been cleaned up, or has completed, and its callbacks have returned.
  Run* find(SequenceRun handle) const;
  std::size_t count() const { return running_; }
  /// Folds where each run stands into `seed`.
  std::uint64_t hash(std::uint64_t seed) const;

  /// False if the run had ended already.
  bool doom(Run& run, SequenceEnd end);
  void doom_all(SequenceEnd end);
  void doom_source(SequenceSource source);
  /// Cleans up the doomed, unless the game's code is under way.
  void settle();
  /// The same, between two steps of the current run.
  void settle_between_steps() {
    if (source_watch != nullptr || first_doomed_ != nullptr) {
      drain();
    }
  }
  /// Takes a run from those that are running.
  void retire(Run& run, SequenceEnd end);
  /// Publishes a `SequenceWarning`.
  void warn(SequenceRun run, SequenceSource source, std::string_view message);
  /// Reports the first tick that is not its owner's, or that comes within a tick.
  void refuse_tick();
  bool closed() const { return closed_; }

  /// Whether the clock has come to `time`.
  bool reached(double time) const { return time - tick_tolerance <= now; }

  double now = 0;         ///< The end of the latest tick.
  double tick_start = 0;  ///< Its start.
  std::uint64_t ticks = 0;
  SequenceRunner* runner = nullptr;
  SourceWatch* source_watch = nullptr;  ///< A world's. Only that world may tick the engine then.
  EventBus events;
  HashMap<void*> services;
  BlockPool blocks;

 private:
  /// A run that waits for a time costs only the reading of `due`.
  struct Appointment {
    double due;
    Run* run;  ///< Null once it has ended.
  };

  Run* find_rival(const Program& program, SequenceSource source) const;
  Status enrol(Run& run);
  void advance(Run& run);
  void doom_orphans();
  void enqueue(Run& run);
  void drain();
  void finish(Run& run);
  void compact();

  SlotTable<Run*, SequenceRun> handles_;
  Array<Appointment> schedule_;  ///< Oldest first.
  RunIndex by_source_;
  RunIndex by_rivalry_;
  Run* current_ = nullptr;  ///< The run that is taking its steps.
  Run* first_doomed_ = nullptr;
  Run* last_doomed_ = nullptr;
  std::size_t running_ = 0;
  std::size_t references_ = 1;
  bool busy_ = false;  ///< The game's code may be under way.
  bool closed_ = false;
  bool tick_refused_ = false;
};

}  // namespace kiln::sequencing
