#include <algorithm>
#include <cstdint>
#include <utility>

#include "kiln/sequence_runner.h"
#include "math/float_mode.h"
#include "memory/failure.h"
#include "memory/owned.h"
#include "sequence/engine.h"

namespace kiln {

using sequencing::Engine;
using sequencing::Run;

Result<SequenceRunner> SequenceRunner::create(Allocator& allocator) {
  Engine* engine = make_owned<Engine>(allocator, allocator).release();
  if (engine == nullptr) {
    return out_of_memory();
  }
  return SequenceRunner(*engine);
}

SequenceRunner::SequenceRunner(Engine& engine) : engine_(&engine) {
  engine.runner = this;
}

SequenceRunner::SequenceRunner(SequenceRunner&& other) noexcept : engine_(nullptr) {
  *this = std::move(other);
}

SequenceRunner& SequenceRunner::operator=(SequenceRunner&& other) noexcept {
  std::swap(engine_, other.engine_);
  for (SequenceRunner* runner : {this, &other}) {
    if (runner->engine_ != nullptr) {
      runner->engine_->runner = runner;
    }
  }
  return *this;
}

SequenceRunner::~SequenceRunner() {
  if (engine_ != nullptr) {
    engine_->close();
    engine_->release();
  }
}

Result<SequenceRun> SequenceRunner::play(const Sequence& sequence, SequenceSource source) {
  return sequence ? engine_->play(sequence, source) : no_sequence();
}

void SequenceRunner::tick(double seconds) {
  if (engine_->source_watch != nullptr) {
    engine_->refuse_tick();
  } else {
    engine_->tick(seconds);
  }
}

bool SequenceRunner::stop(SequenceRun run) {
  Run* found = engine_->find(run);
  if (found == nullptr || !engine_->doom(*found, SequenceEnd::stopped)) {
    return false;
  }
  engine_->settle();
  return true;
}

void SequenceRunner::stop_all() {
  engine_->doom_all(SequenceEnd::stopped);
  engine_->settle();
}

void SequenceRunner::source_gone(SequenceSource source) {
  engine_->doom_source(source);
  engine_->settle();
}

bool SequenceRunner::running(SequenceRun run) const {
  const Run* found = engine_->find(run);
  return found != nullptr && found->end == SequenceEnd::none;
}

std::size_t SequenceRunner::count() const {
  return engine_->count();
}

std::optional<SequenceProgress> SequenceRunner::progress(SequenceRun run,
                                                         std::size_t branch) const {
  if (!running(run)) {
    return std::nullopt;
  }
  const FloatMode mode;
  Run& found = *engine_->find(run);
  const auto& code = found.program().code;
  for (const sequencing::Lane& lane : found.lanes()) {
    if (lane.at != sequencing::nowhere && lane.branches == 0 && branch-- == 0) {
      const sequencing::Instruction& step = code[lane.at];
      return SequenceProgress{code[step.within].name, found.begun ? step.name : "",
                              std::max(engine_->now - lane.time, 0.0),
                              engine_->now - found.played_at};
    }
  }
  return std::nullopt;
}

EventBus& SequenceRunner::events() {
  return engine_->events;
}

Result<Subscription> SequenceRunner::bind(TriggerSource& trigger, const Sequence& sequence) {
  return bind<SequenceSource>(trigger.bus_, sequence, [](SequenceSource source) { return source; });
}

Status SequenceRunner::no_sequence() {
  return {ErrorCode::invalid_argument, "the sequence was never built"};
}

void* SequenceRunner::find_state(SequenceRun run, const void* type) {
  return running(run) ? engine_->find(run)->find_kept(0, type) : nullptr;
}

Status SequenceRunner::set_service(const void* type, void* service) {
  void** entry = engine_->services.insert(reinterpret_cast<std::uintptr_t>(type));
  if (entry == nullptr) {
    return out_of_memory();
  }
  *entry = service;
  return {};
}

namespace detail {

Launcher::Launcher(Engine& engine, Sequence sequence)
    : engine_(&engine), sequence_(std::move(sequence)) {
  engine.retain();
}

Launcher::Launcher(Launcher&& other) noexcept
    : engine_(std::exchange(other.engine_, nullptr)), sequence_(std::move(other.sequence_)) {}

Launcher::~Launcher() {
  if (engine_ != nullptr) {
    engine_->release();
  }
}

void Launcher::operator()(SequenceSource source) const {
  if (engine_->closed()) {
    return;
  }
  if (const Result<SequenceRun> run = engine_->play(sequence_, source); !run) {
    engine_->warn({}, source,
                  failure(run.code(), "a binding could not play sequence %s: %s",
                          Quoted(sequence_.name()).text, run.message())
                      .message());
  }
}

}  // namespace detail
}  // namespace kiln
