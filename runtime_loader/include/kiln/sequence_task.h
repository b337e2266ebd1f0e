// Sequences and C++20 coroutines: any coroutine can await a run, and a step can wait for a task.
//
//   kiln::SequenceTask intro(kiln::SequenceRunner& runner, kiln::SequenceRun chest) {
//     if (co_await runner.end_of(chest) == kiln::SequenceEnd::completed) { ... }
//     co_return {};
//   }
#pragma once

#include <coroutine>
#include <cstddef>
#include <type_traits>
#include <utility>

#include "kiln/result.h"
#include "kiln/sequence_step.h"

namespace kiln {

/// What `SequenceRunner::end_of` returns. The coroutine goes on after the run's callbacks, and may
/// be destroyed while it waits.
class [[nodiscard]] RunAwaiter {
 public:
  RunAwaiter(const RunAwaiter&) = delete;
  RunAwaiter& operator=(const RunAwaiter&) = delete;
  ~RunAwaiter() { unlink(); }

  /// These three serve `co_await`.
  bool await_ready() const { return false; }
  bool await_suspend(std::coroutine_handle<> coroutine);
  SequenceEnd await_resume() const { return end_; }

 private:
  friend class SequenceRunner;
  friend class sequencing::Engine;
  RunAwaiter(sequencing::Engine& engine, SequenceRun run) : engine_(&engine), run_(run) {}
  void link(RunAwaiter*& first);
  void unlink();

  sequencing::Engine* engine_;
  SequenceRun run_;
  SequenceEnd end_ = SequenceEnd::none;
  std::coroutine_handle<> coroutine_;
  RunAwaiter** link_ = nullptr;  ///< What points to this one in its run's list.
  RunAwaiter* next_ = nullptr;
};

namespace detail {

struct TaskState {
  Status status;
  std::coroutine_handle<> awaiting = std::noop_coroutine();
};

void* allocate_frame(SequenceRunner& runner, std::size_t size);
void release_frame(void* frame, std::size_t size);

template <class... Parameters>
struct TaskPromise;

}  // namespace detail

/// A coroutine that starts at once, and ends with `co_return {};` or a failed `Status`. One of its
/// parameters must be a `SequenceRunner&`, whose pool holds its frame. Destroying the task destroys
/// the coroutine where it waits, so that must not happen from within the coroutine.
class [[nodiscard]] SequenceTask {
 public:
  /// No coroutine, as when memory for its frame was refused.
  SequenceTask() = default;
  SequenceTask(SequenceTask&& other) noexcept
      : coroutine_(std::exchange(other.coroutine_, nullptr)), state_(other.state_) {}
  SequenceTask& operator=(SequenceTask&& other) noexcept {
    SequenceTask taken(std::move(other));
    std::swap(coroutine_, taken.coroutine_);
    std::swap(state_, taken.state_);
    return *this;
  }
  ~SequenceTask() {
    if (coroutine_) {
      coroutine_.destroy();
    }
  }

  /// Whether it has returned, or never began.
  bool done() const { return !coroutine_ || coroutine_.done(); }
  /// What it returned, once it is done; `out_of_memory` if there is no coroutine.
  Status status() const;
  /// Another coroutine may take the task over and await its `status`.
  auto operator co_await() &&;

 private:
  template <class... Parameters>
  friend struct detail::TaskPromise;
  SequenceTask(std::coroutine_handle<> coroutine, detail::TaskState& state)
      : coroutine_(coroutine), state_(&state) {}

  std::coroutine_handle<> coroutine_;
  detail::TaskState* state_ = nullptr;
};

inline auto SequenceTask::operator co_await() && {
  struct Awaiter {
    SequenceTask task;
    bool await_ready() const { return task.done(); }
    void await_suspend(std::coroutine_handle<> coroutine) { task.state_->awaiting = coroutine; }
    Status await_resume() const { return task.status(); }
  };
  return Awaiter{std::move(*this)};
}

namespace detail {

template <class First, class... Rest>
SequenceRunner& runner_among(First& first, Rest&... rest) {
  if constexpr (std::is_same_v<First, SequenceRunner>) {
    return first;
  } else {
    return runner_among(rest...);
  }
}

template <class... Parameters>
struct TaskPromise : TaskState {
  static_assert((std::is_same_v<Parameters, SequenceRunner&> || ...),
                "a SequenceTask needs a SequenceRunner& among its parameters");

  struct Finish : std::suspend_always {
    std::coroutine_handle<> await_suspend(std::coroutine_handle<TaskPromise> self) noexcept {
      return self.promise().awaiting;
    }
  };

  static void* operator new(std::size_t size, Parameters&... parameters) noexcept {
    return allocate_frame(runner_among(parameters...), size);
  }
  static void operator delete(void* frame, std::size_t size) { release_frame(frame, size); }
  static SequenceTask get_return_object_on_allocation_failure() { return {}; }

  SequenceTask get_return_object() {
    return {std::coroutine_handle<TaskPromise>::from_promise(*this), *this};
  }
  std::suspend_never initial_suspend() noexcept { return {}; }
  Finish final_suspend() noexcept { return {}; }
  void return_value(const Status& result) { status = result; }
  void unhandled_exception() { status = {ErrorCode::invalid_state, "the task threw an exception"}; }
};

}  // namespace detail
}  // namespace kiln

template <class... Parameters>
struct std::coroutine_traits<kiln::SequenceTask, Parameters...> {
  using promise_type = kiln::detail::TaskPromise<Parameters...>;
};
