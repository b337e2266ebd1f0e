#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <process.h>
#include <windows.h>

#include <bit>

#include "world/thread.h"

namespace kiln {

std::optional<Thread> start_thread(ThreadWork& work) {
  const auto enter = [](void* address) -> unsigned {
    const ThreadWork& given = *static_cast<ThreadWork*>(address);
    given.function(given.context);
    return 0;
  };
  const std::uintptr_t handle = _beginthreadex(nullptr, 0, enter, &work, 0, nullptr);
  return handle != 0 ? std::optional(Thread{handle}) : std::nullopt;
}

void join_thread(Thread thread) {
  const auto handle = std::bit_cast<HANDLE>(thread);
  WaitForSingleObject(handle, INFINITE);
  CloseHandle(handle);
}

}  // namespace kiln

#endif
