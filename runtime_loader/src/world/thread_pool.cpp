#include <algorithm>
#include <array>
#include <atomic>
#include <optional>
#include <thread>

#include "kiln/jobs.h"
#include "memory/array.h"
#include "memory/failure.h"
#include "memory/owned.h"
#include "world/thread.h"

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

/// A run of a batch's tasks. Its own threads take from the front, so that each meets the same data
/// in every frame and finds it in its cache. Others take from the back, once they have run out.
class alignas(64) Share {
 public:
  void assign(std::uint32_t first, std::uint32_t end) { range_ = Range{first, end}; }

  std::optional<std::uint32_t> take(bool from_front) {
    for (Range left = range_.load(); left.first < left.end;) {
      const Range rest =
          from_front ? Range{left.first + 1, left.end} : Range{left.first, left.end - 1};
      if (range_.compare_exchange_weak(left, rest)) {
        return from_front ? left.first : rest.end;
      }
    }
    return std::nullopt;
  }

 private:
  struct alignas(8) Range {
    std::uint32_t first;
    std::uint32_t end;
  };
  std::atomic<Range> range_{Range{0, 0}};
};

/// Every thread looks at every share, so further threads double up.
constexpr std::uint32_t max_shares = 16;

}  // namespace

struct ThreadPool::State {
  explicit State(Allocator& allocator) : threads(allocator) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() {
    closing = true;
    announce();
    for (const Thread thread : threads) {
      join_thread(thread);
    }
  }

  void announce() {
    ++batch;
    batch.notify_all();
  }

  /// Does tasks until none is left to take. The batch cannot change while a task of it is
  /// unfinished, so whoever has taken one may read `task` and `context`.
  void work(std::uint32_t thread) {
    std::uint32_t done = 0;
    for (std::uint32_t turn = 0; turn < share_count; ++turn) {
      Share& share = shares[(thread + turn) % share_count];
      for (; const auto index = share.take(turn == 0); ++done) {
        task(context, *index);
      }
    }
    if (done > 0 && unfinished.fetch_sub(done) == done) {
      unfinished.notify_one();
    }
  }

  static void serve(void* address) {
    State& state = *static_cast<State*>(address);
    const std::uint32_t thread = ++state.started;
    for (std::uint32_t seen = 0; !state.closing; state.work(thread)) {
      seen = await_change(state.batch, seen);
    }
  }

  Array<Thread> threads;
  ThreadWork serving{serve, this};
  std::uint32_t share_count = 1;
  Task task = nullptr;
  void* context = nullptr;
  std::atomic<std::uint32_t> started = 0;  ///< Numbers the threads; the caller's is 0.
  std::atomic<bool> closing = false;
  alignas(64) std::atomic<std::uint32_t> batch = 0;
  alignas(64) std::atomic<std::uint32_t> unfinished = 0;
  std::array<Share, max_shares> shares;
};

Result<ThreadPool> ThreadPool::create(std::uint32_t threads, Allocator& allocator) {
  if (threads == 0 || threads > max_threads) {
    return failure(ErrorCode::invalid_argument, "a pool has from 1 to %u threads", max_threads);
  }
  Owned<State> state = make_owned<State>(allocator, allocator);
  if (!state || !state->threads.reserve(threads - 1)) {
    return out_of_memory();
  }
  state->share_count = std::min(threads, max_shares);
  while (state->threads.size() < threads - 1) {
    const std::optional<Thread> thread = start_thread(state->serving);
    if (!thread) {
      return failure(ErrorCode::out_of_memory, "the system refused a thread");
    }
    state->threads.push_reserved(*thread);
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
  state.unfinished = count;
  const auto boundary = [&](std::uint64_t share) {
    return static_cast<std::uint32_t>(share * count / state.share_count);
  };
  for (std::uint32_t share = 0; share < state.share_count; ++share) {
    state.shares[share].assign(boundary(share), boundary(share + 1));
  }
  state.announce();
  state.work(0);
  for (std::uint32_t left = state.unfinished.load(); left != 0;) {
    left = await_change(state.unfinished, left);
  }
}

}  // namespace kiln
