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
  /// Destroys `coroutine`, whose state this is, as soon as neither it nor what it awaits runs.
  void discard(std::coroutine_handle<> coroutine);
  /// Notes that the coroutine is suspended. False if it was discarded, and so is gone now.
  bool suspend();

  Status status;
  std::coroutine_handle<> awaiting = std::noop_coroutine();
  TaskState* awaited = nullptr;       ///< The task that this one waits for.
  std::coroutine_handle<> discarded;  ///< This coroutine, or the outermost that waits for it.
  bool running = true;
};

void* allocate_frame(SequenceRunner& runner, std::size_t size);
void release_frame(void* frame, std::size_t size);

template <class... Parameters>
struct TaskPromise;

}  // namespace detail

/// A coroutine that starts at once, and ends with `co_return {};` or a failed `Status`. One of its
/// parameters must be a `SequenceRunner&`, whose pool holds its frame. Destroying the task destroys
/// the coroutine where it waits; if it is running, that is when it next waits or returns.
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
      state_->discard(coroutine_);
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

/// What `co_await` would make of `awaitable`.
template <class Awaitable>
decltype(auto) awaiter_of(Awaitable&& awaitable) {
  if constexpr (requires { std::declval<Awaitable>().operator co_await(); }) {
    return std::forward<Awaitable>(awaitable).operator co_await();
  } else if constexpr (requires { operator co_await(std::declval<Awaitable>()); }) {
    return operator co_await(std::forward<Awaitable>(awaitable));
  } else {
    return static_cast<std::remove_reference_t<Awaitable>&>(awaitable);
  }
}

/// Wraps each `co_await` of a task, so that the task knows whether it is running.
template <class Awaitable>
class TaskWait {
 public:
  TaskWait(Awaitable&& awaitable, TaskState& state)
      : awaiter_(detail::awaiter_of(std::forward<Awaitable>(awaitable))), state_(&state) {}

  bool await_ready() { return awaiter_.await_ready(); }
  template <class Promise>
  auto await_suspend(std::coroutine_handle<Promise> self) {
    using Next = decltype(awaiter_.await_suspend(self));
    if constexpr (std::is_void_v<Next>) {
      if (state_->suspend()) {
        awaiter_.await_suspend(self);
      }
    } else if constexpr (std::is_same_v<Next, bool>) {
      return !state_->suspend() || awaiter_.await_suspend(self);
    } else {
      using Any = std::coroutine_handle<>;
      return state_->suspend() ? Any(awaiter_.await_suspend(self)) : Any(std::noop_coroutine());
    }
  }
  decltype(auto) await_resume() {
    state_->running = true;
    state_->awaited = nullptr;
    return awaiter_.await_resume();
  }

 private:
  decltype(detail::awaiter_of(std::declval<Awaitable>())) awaiter_;
  TaskState* state_;
};

template <class... Parameters>
struct TaskPromise : TaskState {
  static_assert((std::is_same_v<Parameters, SequenceRunner&> || ...),
                "a SequenceTask needs a SequenceRunner& among its parameters");

  struct Finish : std::suspend_always {
    std::coroutine_handle<> await_suspend(std::coroutine_handle<TaskPromise> self) noexcept {
      TaskState& state = self.promise();
      return state.suspend() ? state.awaiting : std::coroutine_handle<>(std::noop_coroutine());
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
  template <class Awaitable>
  TaskWait<Awaitable> await_transform(Awaitable&& awaitable) {
    if constexpr (std::is_same_v<Awaitable, SequenceTask>) {
      awaited = awaitable.state_;
    }
    return {std::forward<Awaitable>(awaitable), *this};
  }
  void return_value(const Status& result) { status = result; }
  void unhandled_exception() { status = {ErrorCode::invalid_state, "the task threw an exception"}; }
};

}  // namespace detail
}  // namespace kiln

template <class... Parameters>
struct std::coroutine_traits<kiln::SequenceTask, Parameters...> {
  using promise_type = kiln::detail::TaskPromise<Parameters...>;
};
