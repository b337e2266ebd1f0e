#include <cstddef>
#include <new>
#include <utility>

#include "kiln/sequence_task.h"
#include "memory/failure.h"
#include "sequence/engine.h"

namespace kiln {

bool RunAwaiter::await_suspend(std::coroutine_handle<> coroutine) {
  sequencing::Run* run = engine_->find(run_);
  if (run == nullptr) {
    return false;
  }
  coroutine_ = coroutine;
  link(run->awaiters);
  return true;
}

void RunAwaiter::link(RunAwaiter*& first) {
  link_ = &first;
  next_ = std::exchange(first, this);
  if (next_ != nullptr) {
    next_->link_ = &next_;
  }
}

void RunAwaiter::unlink() {
  if (link_ != nullptr) {
    *link_ = next_;
    if (next_ != nullptr) {
      next_->link_ = link_;
    }
    link_ = nullptr;
  }
}

Status SequenceTask::status() const {
  return coroutine_ ? state_->status : out_of_memory();
}

namespace detail {
namespace {

/// What precedes a frame.
struct alignas(std::max_align_t) FrameHeader {
  sequencing::Engine* engine;
};

}  // namespace

void TaskState::discard(std::coroutine_handle<> coroutine) {
  TaskState* innermost = this;
  while (innermost->awaited != nullptr) {
    innermost = innermost->awaited;
  }
  if (innermost->running) {
    innermost->discarded = coroutine;
  } else {
    coroutine.destroy();
  }
}

bool TaskState::suspend() {
  running = false;
  const std::coroutine_handle<> outermost = discarded;
  if (outermost) {
    outermost.destroy();
  }
  return !outermost;
}

void* allocate_frame(SequenceRunner& runner, std::size_t size) {
  sequencing::Engine& engine = sequencing::Engine::of(runner);
  void* block = engine.blocks.take(sizeof(FrameHeader) + size);
  if (block == nullptr) {
    return nullptr;
  }
  engine.retain();
  return new (block) FrameHeader{&engine} + 1;
}

void release_frame(void* frame, std::size_t size) {
  FrameHeader* header = static_cast<FrameHeader*>(frame) - 1;
  sequencing::Engine& engine = *header->engine;
  engine.blocks.give(header, sizeof(FrameHeader) + size);
  engine.release();
}

}  // namespace detail
}  // namespace kiln
