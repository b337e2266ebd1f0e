// Asks for the particles that are needed next while others are worked on. A processor fetches ahead
// by itself only along long runs, and a small pool is a dozen runs of a few lines each. It also
// drops requests beyond the twenty or so that it can track, so they are made a few at a time.
#pragma once

#include <cstddef>
#include <cstdint>

namespace kiln::particles {

inline constexpr std::size_t cache_line = 64;

/// Fetches the line that lies `offset` bytes from `place`. It need not exist.
[[gnu::always_inline]] inline void prefetch_at(const void* place, std::size_t offset) {
  const std::uintptr_t address = reinterpret_cast<std::uintptr_t>(place) + offset;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer may not be moved past its array.
  __builtin_prefetch(reinterpret_cast<const void*>(address));
}

/// Fetches `bytes` of an object that starts on a cache line, or most of them for any other.
template <class T>
[[gnu::always_inline]] inline void prefetch(const T& object, std::size_t bytes = sizeof(T)) {
#pragma GCC unroll 20
  for (std::size_t offset = 0; offset < bytes; offset += cache_line) {
    prefetch_at(&object, offset);
  }
}

/// Fetches `Bytes` that a run of writes, now at `place`, will reach some hundred particles later.
template <std::size_t Bytes>
[[gnu::always_inline]] inline void prefetch_beyond(const void* place) {
#pragma GCC unroll 8
  for (std::size_t offset = 0; offset < Bytes; offset += cache_line) {
    prefetch_at(place, 48 * cache_line + offset);
  }
}

/// The particles that are worked on next. A loop over others fetches them at its own pace.
struct Lookahead {
  const float* data = nullptr;  ///< The first one's place in the first stream; null for none.
  std::size_t stride = 0;

  /// Fetches `Count` streams from `first`, for the particle that is `at` places on, if it begins
  /// a line.
  template <std::size_t Count>
  [[gnu::always_inline]] void fetch(std::uint32_t first, std::size_t at) const {
    if (data == nullptr || at % (cache_line / sizeof(float)) != 0) {
      return;
    }
#pragma GCC unroll 10
    for (std::size_t which = first; which < first + Count; ++which) {
      prefetch_at(data, (which * stride + at) * sizeof(float));
    }
  }
};

}  // namespace kiln::particles
