// The system's threads. std::thread will not do, since it can only throw when one is refused.
#pragma once

#include <cstdint>
#include <optional>

namespace kiln {

enum class Thread : std::uintptr_t {};

struct ThreadWork {
  void (*function)(void* context) = nullptr;
  void* context = nullptr;
};

/// `work` must outlive the thread. Nothing if the system refuses.
std::optional<Thread> start_thread(ThreadWork& work);
/// Waits for its end. Call it once for each thread.
void join_thread(Thread thread);

}  // namespace kiln
