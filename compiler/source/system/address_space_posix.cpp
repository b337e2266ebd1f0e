#include <sys/resource.h>

#include <algorithm>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "source/system/address_space.h"

namespace kiln::system {

std::optional<std::uint64_t> address_space_cap() {
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) {
    return std::nullopt;
  }
  return limit.rlim_cur;
}

unsigned fit_threads_to_cap(unsigned threads) {
  const std::optional<std::uint64_t> cap = address_space_cap();
  if (!cap) {
    return threads;
  }
  // A thread's stack takes 8 MiB, and a heap of glibc's 64 MiB.
  constexpr std::uint64_t room_a_thread = std::uint64_t{128} << 20U;
#ifdef M_ARENA_MAX
  mallopt(M_ARENA_MAX, static_cast<int>(std::clamp<std::uint64_t>(*cap >> 30U, 1, 1024)));
#endif
  return static_cast<unsigned>(std::clamp<std::uint64_t>(*cap / room_a_thread, 1, threads));
}

}  // namespace kiln::system
