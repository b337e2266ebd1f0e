// It uses POSIX threads because std::thread can only throw when the system refuses one.

#include <pthread.h>

#include <atomic>
#include <thread>

#include "kiln/jobs.h"
#include "memory/array.h"
#include "memory/failure.h"
#include "memory/owned.h"

namespace kiln {
namespace {

constexpr std::uint32_t max_threads = 1024;

/// Waits until `word` is not `old`. A frame's batches follow one another within microseconds, which
/// is less than it takes to wake a thread, so it looks a while before it sleeps.
std::uint32_t await_change(const std::atomic<std::uint32_t>& word, std::uint32_t old) {
  for (int look = 0; look < 200 && word.load() == old; ++look) {
    std::this_thread::yield();
  }
  word.wait(old);
  return word.load();
}

}  // namespace

struct ThreadPool::State {
  explicit State(Allocator& allocator) : threads(allocator) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() {
    closing = true;
    announce();
    for (const pthread_t thread : threads) {
      pthread_join(thread, nullptr);
    }
  }

  void announce() {
    ++batch;
    batch.notify_all();
  }

  /// Does tasks until none is left to take. The batch cannot change while a task of it is
  /// unfinished, so whoever has taken one may read `task` and `context`.
  void work() {
    for (std::uint32_t left = untaken.load(); left > 0;) {
      if (untaken.compare_exchange_weak(left, left - 1)) {
        task(context, count - left);
        if (--unfinished == 0) {
          unfinished.notify_one();
        }
        left = untaken.load();
      }
    }
  }

  static void* serve(void* address) {
    State& state = *static_cast<State*>(address);
    for (std::uint32_t seen = 0; !state.closing; state.work()) {
      seen = await_change(state.batch, seen);
    }
    return nullptr;
  }

  Array<pthread_t> threads;
  Task task = nullptr;
  void* context = nullptr;
  std::uint32_t count = 0;
  std::atomic<bool> closing = false;
  alignas(64) std::atomic<std::uint32_t> batch = 0;
  alignas(64) std::atomic<std::uint32_t> untaken = 0;
  std::atomic<std::uint32_t> unfinished = 0;
};

Result<ThreadPool> ThreadPool::create(std::uint32_t threads, Allocator& allocator) {
  if (threads == 0 || threads > max_threads) {
    return failure(ErrorCode::invalid_argument, "a pool has from 1 to %u threads", max_threads);
  }
  Owned<State> state = make_owned<State>(allocator, allocator);
  if (!state || !state->threads.reserve(threads - 1)) {
    return out_of_memory();
  }
  while (state->threads.size() < threads - 1) {
    pthread_t thread{};
    if (pthread_create(&thread, nullptr, State::serve, state.get()) != 0) {
      return failure(ErrorCode::out_of_memory, "the system refused a thread");
    }
    state->threads.push_reserved(thread);
  }
  return ThreadPool(state.release());
}

ThreadPool::ThreadPool(ThreadPool&& other) noexcept
    : state_(std::exchange(other.state_, nullptr)) {}

ThreadPool& ThreadPool::operator=(ThreadPool&& other) noexcept {
  std::swap(state_, other.state_);
  return *this;
}

ThreadPool::~ThreadPool() {
  if (state_ != nullptr) {
    ReturnToAllocator<State>{&state_->threads.allocator()}(state_);
  }
}

void ThreadPool::run(std::uint32_t count, Task task, void* context) {
  State& state = *state_;
  state.task = task;
  state.context = context;
  state.count = count;
  state.unfinished = count;
  state.untaken = count;
  state.announce();
  state.work();
  for (std::uint32_t left = state.unfinished.load(); left != 0;) {
    left = await_change(state.unfinished, left);
  }
}

}  // namespace kiln
