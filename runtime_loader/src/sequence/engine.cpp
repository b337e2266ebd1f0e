#include "sequence/engine.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>
#include <span>
#include <utility>

#include "math/float_mode.h"
#include "memory/failure.h"
#include "memory/owned.h"
#include "memory/prefetch.h"
#include "pack/hash.h"
#include "sequence/interpreter.h"

namespace kiln::sequencing {
namespace {

/// Some thirty years. A longer tick would leave the clock too coarse for what follows.
constexpr double longest_tick = 1e9;

std::uint64_t rivalry_of(const Program& program, SequenceSource source) {
  return program.identity * 0x9e3779b97f4a7c15 + source.hash();
}

}  // namespace

Engine::Engine(Allocator& allocator)
    : events(allocator),
      services(allocator),
      blocks(allocator),
      handles_(allocator),
      schedule_(allocator),
      by_source_(allocator, &Run::of_source),
      by_rivalry_(allocator, &Run::of_rivals) {}

void Engine::release() {
  if (--references_ == 0) {
    ReturnToAllocator<Engine>{&schedule_.allocator()}(this);
  }
}

void Engine::close() {
  closed_ = true;
  doom_all(SequenceEnd::runner_gone);
  settle();
  // Any that is left was doomed earlier, and put off until a tick that will not come.
  for (std::size_t position = 0; position < schedule_.size(); ++position) {
    if (Run* run = schedule_[position].run) {
      enqueue(*run);
    }
  }
  settle();
  events.clear();
}

Result<SequenceRun> Engine::play(const Sequence& sequence, SequenceSource source) {
  const Program& program = *Program::of(sequence);
  if (closed_) {
    return failure(ErrorCode::invalid_state, "sequence %s cannot play, since the runner is ending",
                   Quoted(program.name).text);
  }
  Run* rival = find_rival(program, source);
  if (rival != nullptr && program.concurrency == Concurrency::reject_per_source) {
    // Its source may have left and come back since the last tick, and then it is no rival.
    doom_orphans();
    if (rival->end == SequenceEnd::none) {
      return SequenceRun{};
    }
  }
  if (!busy_) {
    compact();
  }
  void* block = blocks.take(Run::size_for(program));
  if (block == nullptr) {
    return out_of_memory();
  }
  Run& run = *new (block) Run{.played_at = now, .source = source, .sequence = sequence};
  if (const Status enrolled = enrol(run); !enrolled) {
    std::destroy_at(&run);
    blocks.give(block, Run::size_for(program));
    return enrolled;
  }
  const SequenceRun handle = run.handle;
  const bool was_busy = std::exchange(busy_, true);
  if (rival != nullptr) {
    doom(*rival, SequenceEnd::replaced);
  }
  Interpreter(*this, run).start();
  busy_ = was_busy;
  if (first_doomed_ != nullptr) {
    settle();
  }
  return handle;
}

Run* Engine::find_rival(const Program& program, SequenceSource source) const {
  if (program.concurrency == Concurrency::free) {
    return nullptr;
  }
  Run* run = by_rivalry_.oldest(rivalry_of(program, source));
  while (run != nullptr && (run->source != source || run->program().identity != program.identity)) {
    run = run->of_rivals.newer;
  }
  return run;
}

/// A failure changes nothing.
Status Engine::enrol(Run& run) {
  const Program& program = run.program();
  run.handle = handles_.add(&run);
  if (run.handle && source_watch != nullptr) {
    const Result<std::uint64_t> token = source_watch->watch(run.source, run.handle);
    if (!token) {
      handles_.remove(run.handle);
      return token.status();
    }
    run.watch = *token;
  }
  const bool indexed = run.handle && schedule_.reserve(schedule_.size() + 1) &&
                       (!run.source || by_source_.add(run.source.hash(), run));
  if (indexed && (program.concurrency == Concurrency::free ||
                  by_rivalry_.add(rivalry_of(program, run.source), run))) {
    run.position = static_cast<std::uint32_t>(schedule_.size());
    schedule_.push_reserved({next_tick, &run});
    ++running_;
    return {};
  }
  if (indexed && run.source) {
    by_source_.remove(run.source.hash(), run);
  }
  if (source_watch != nullptr) {
    source_watch->unwatch(run.watch);
  }
  handles_.remove(run.handle);
  return out_of_memory();
}

void Engine::retire(Run& run, SequenceEnd end) {
  run.end = end;
  --running_;
  if (run.source) {
    by_source_.remove(run.source.hash(), run);
  }
  if (run.program().concurrency != Concurrency::free) {
    by_rivalry_.remove(rivalry_of(run.program(), run.source), run);
  }
  if (source_watch != nullptr) {
    source_watch->unwatch(run.watch);
  }
}

void Engine::tick(double seconds) {
  if (busy_) {
    refuse_tick();
    return;
  }
  const FloatMode mode;
  // Runs that the clean-up of a gone source plays begin in the next tick, like any other.
  const std::size_t count = schedule_.size();
  tick_start = now;
  now += std::isfinite(seconds) ? std::clamp(seconds, 0.0, longest_tick) : 0;
  ++ticks;
  busy_ = true;
  drain();
  const double time = now;
  for (std::size_t position = 0; position < count; ++position) {
    // A step may play a run, which moves the schedule.
    const Appointment* const appointments = schedule_.data();
    while (position < count && appointments[position].due > time) {
      ++position;
    }
    // Enough runs for a fetch from main memory to arrive while they take their steps.
    constexpr std::size_t lead = 16;
    if (position + lead < count && appointments[position + lead].due <= time) {
      prefetch_bytes(appointments[position + lead].run, sizeof(Run) + sizeof(Lane));
    }
    if (position < count) {
      advance(*appointments[position].run);
    }
  }
  busy_ = false;
  compact();
}

void Engine::advance(Run& run) {
  if (run.end == SequenceEnd::none) {
    current_ = &run;
    const double due = Interpreter(*this, run).advance();
    schedule_[run.position].due = due;
    current_ = nullptr;
  }
  if (run.end == SequenceEnd::completed) {
    finish(run);
    drain();
  } else if (run.end != SequenceEnd::none) {
    enqueue(run);
    drain();
  }
}

Run* Engine::find(SequenceRun handle) const {
  Run* const* run = handles_.find(handle);
  return run != nullptr ? *run : nullptr;
}

bool Engine::doom(Run& run, SequenceEnd end) {
  if (run.end != SequenceEnd::none) {
    return false;
  }
  retire(run, end);
  if (&run != current_) {
    enqueue(run);
  }
  return true;
}

void Engine::doom_all(SequenceEnd end) {
  for (const Appointment& appointment : schedule_) {
    if (appointment.run != nullptr) {
      doom(*appointment.run, end);
    }
  }
}

void Engine::doom_source(SequenceSource source) {
  for (Run* next = by_source_.oldest(source.hash()); next != nullptr;) {
    Run& run = *std::exchange(next, next->of_source.newer);
    if (run.source == source) {
      doom(run, SequenceEnd::source_gone);
    }
  }
}

void Engine::doom_orphans() {
  while (Run* orphan = source_watch != nullptr ? find(source_watch->next_orphan()) : nullptr) {
    doom(*orphan, SequenceEnd::source_gone);
  }
}

void Engine::enqueue(Run& run) {
  (first_doomed_ != nullptr ? last_doomed_->next_doomed : first_doomed_) = &run;
  last_doomed_ = &run;
}

void Engine::settle() {
  if (!busy_) {
    const FloatMode mode;
    busy_ = true;
    drain();
    busy_ = false;
  }
}

void Engine::drain() {
  const std::size_t played_before = schedule_.size();
  while (true) {
    doom_orphans();
    if (first_doomed_ == nullptr) {
      return;
    }
    Run& run = *first_doomed_;
    first_doomed_ = std::exchange(run.next_doomed, nullptr);
    // One that was both played and stopped in here waits for its first tick. Otherwise a callback
    // that replaces its own sequence would never let go.
    if (run.position < played_before) {
      finish(run);
    }
  }
}

void Engine::finish(Run& run) {
  Interpreter(*this, run).finish();
  const SequenceEnd end = run.end;
  RunAwaiter* awaiters = nullptr;
  while (RunAwaiter* newest = run.awaiters) {
    newest->unlink();
    newest->link(awaiters);
  }
  handles_.remove(run.handle);
  schedule_[run.position] = {std::numeric_limits<double>::infinity(), nullptr};
  const Sequence sequence = std::move(run.sequence);
  std::destroy_at(&run);
  blocks.give(&run, Run::size_for(*Program::of(sequence)));
  while (RunAwaiter* oldest = awaiters) {
    oldest->unlink();
    oldest->end_ = end;
    oldest->coroutine_.resume();
  }
}

/// Drops the appointments of ended runs, once they are a good part of all.
void Engine::compact() {
  if (schedule_.size() <= std::size_t{handles_.size()} * 3 / 2) {
    return;
  }
  std::uint32_t kept = 0;
  for (const Appointment& appointment : schedule_) {
    if (appointment.run != nullptr) {
      appointment.run->position = kept;
      schedule_[kept++] = appointment;
    }
  }
  schedule_.truncate(kept);
}

void Engine::warn(SequenceRun run, SequenceSource source, std::string_view message) {
  events.publish(SequenceWarning{run, source, message});
}

void Engine::refuse_tick() {
  if (!std::exchange(tick_refused_, true)) {
    warn({}, {},
         busy_ ? "a sequence runner was ticked from one of its steps or callbacks, which is ignored"
               : "the world ticks its own sequence runner, so other ticks of it are ignored");
  }
}

std::uint64_t Engine::hash(std::uint64_t seed) const {
  for (const Appointment& appointment : schedule_) {
    if (Run* run = appointment.run) {
      seed = hash_bytes(std::as_bytes(std::span(run->program().name)), seed);
      seed = hash_bytes(std::as_bytes(run->lanes()), seed);
    }
  }
  return seed;
}

}  // namespace kiln::sequencing
