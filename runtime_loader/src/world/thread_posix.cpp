#ifndef _WIN32

#include <pthread.h>

#include <bit>

#include "world/thread.h"

namespace kiln {

std::optional<Thread> start_thread(ThreadWork& work) {
  const auto enter = [](void* address) -> void* {
    const ThreadWork& given = *static_cast<ThreadWork*>(address);
    given.function(given.context);
    return nullptr;
  };
  pthread_t thread{};
  if (pthread_create(&thread, nullptr, enter, &work) != 0) {
    return std::nullopt;
  }
  return std::bit_cast<Thread>(thread);
}

void join_thread(Thread thread) {
  pthread_join(std::bit_cast<pthread_t>(thread), nullptr);
}

}  // namespace kiln

#endif
