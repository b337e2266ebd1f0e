#include <algorithm>
#include <cstdint>

#include "kiln/sequence_step.h"
#include "memory/failure.h"
#include "sequence/engine.h"

namespace kiln {

SequenceRun SequenceContext::handle() const {
  return run_->handle;
}

SequenceSource SequenceContext::source() const {
  return run_->source;
}

std::string_view SequenceContext::sequence() const {
  return run_->program().code[step_->within].name;
}

double SequenceContext::elapsed() const {
  return std::max(engine_->now - began_, 0.0);
}

double SequenceContext::delta() const {
  return std::max(engine_->now - std::max(began_, engine_->tick_start), 0.0);
}

bool SequenceContext::lasted(double seconds) {
  if (!engine_->reached(began_ + seconds)) {
    return false;
  }
  lasted_ = std::max(lasted_, seconds);
  return true;
}

float SequenceContext::fraction(double seconds) const {
  constexpr float almost_one = 1 - 0x1p-24F;
  if (engine_->reached(began_ + seconds)) {
    return 1;
  }
  return std::min(almost_one, static_cast<float>(elapsed() / seconds));
}

SequenceRunner& SequenceContext::runner() const {
  return *engine_->runner;
}

EventBus& SequenceContext::events() const {
  return engine_->events;
}

void SequenceContext::warn(std::string_view message) const {
  const bool in_callback = step_->op == sequencing::Op::leave;
  const Status text =
      failure(ErrorCode::invalid_state, "sequence %s, %s%s: %.*s", Quoted(sequence()).text,
              in_callback ? "a callback" : "step ", in_callback ? "" : Quoted(step_->name).text,
              static_cast<int>(std::min(message.size(), sizeof(Status))),
              message.empty() ? "" : message.data());
  engine_->warn(run_->handle, run_->source, text.message());
}

bool SequenceContext::check(const Status& status) const {
  if (!status) {
    engine_->doom(*run_, SequenceEnd::failed);
    warn(status.message());
  }
  return static_cast<bool>(status);
}

void* SequenceContext::find_state(const void* type) const {
  return run_->find_kept(step_->within, type);
}

void* SequenceContext::find_service(const void* type) const {
  void* const* service = engine_->services.find(reinterpret_cast<std::uintptr_t>(type));
  return service != nullptr ? *service : nullptr;
}

Status detail::published_too_deep() {
  return failure(ErrorCode::limit_exceeded, "events are published within one another over %d deep",
                 EventBus::max_depth);
}

bool detail::times_out(SequenceContext& run, double timeout) {
  if (!run.lasted(timeout)) {
    return false;
  }
  run.warn(failure(ErrorCode::limit_exceeded, "timed out after %g s", timeout).message());
  return true;
}

}  // namespace kiln
