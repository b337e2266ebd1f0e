// How the runtime uses more than one thread. Results are the same with any number of them.
#pragma once

#include <cstdint>

#include "kiln/allocator.h"
#include "kiln/result.h"

namespace kiln {

/// The host's job system. It must outlive the worlds that use it.
class Jobs {
 public:
  /// One of a batch of independent pieces of work. It never blocks, allocates or calls the host.
  using Task = void (*)(void* context, std::uint32_t index);

  /// Calls `task(context, index)` once for each index below `count`, on any threads and in any
  /// order, and returns when all have returned. The calling thread may do some or all of them.
  virtual void run(std::uint32_t count, Task task, void* context) = 0;

 protected:
  ~Jobs() = default;
};

/// A small job system, for a game that has none. One thread at a time may call `run`.
class ThreadPool final : public Jobs {
 public:
  /// `threads` counts the one that calls `run`, and is from 1 to 1024.
  static Result<ThreadPool> create(std::uint32_t threads,
                                   Allocator& allocator = system_allocator());

  /// A world keeps the pool's address, so move it before giving it to one.
  ThreadPool(ThreadPool&& other) noexcept;
  /// Likewise.
  ThreadPool& operator=(ThreadPool&& other) noexcept;
  /// Waits for its threads to end.
  ~ThreadPool();

  void run(std::uint32_t count, Task task, void* context) override;

 private:
  struct State;
  explicit ThreadPool(State* state) : state_(state) {}

  State* state_;
};

}  // namespace kiln
