// Asks for the particles that are needed next while others are worked on. A processor fetches ahead
// by itself only along long runs, and a small pool is a dozen runs of a few lines each. It also
// drops requests beyond the twenty or so that it can track, so they are made a few at a time.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "particles/pool.h"

namespace kiln::particles {

inline constexpr std::size_t cache_line = 64;

/// Fetches an object that starts on a cache line, or most of any other.
template <class T>
[[gnu::always_inline]] inline void prefetch(const T& object) {
#pragma GCC unroll 16
  for (std::size_t offset = 0; offset < sizeof(T); offset += cache_line) {
    __builtin_prefetch(reinterpret_cast<const std::byte*>(&object) + offset);
  }
}

/// Fetches `Bytes` that a run of writes, now at `place`, will reach some hundred particles later.
/// They need not exist.
template <std::size_t Bytes>
[[gnu::always_inline]] inline void prefetch_beyond(const void* place) {
  const std::uintptr_t ahead = reinterpret_cast<std::uintptr_t>(place) + 48 * cache_line;
#pragma GCC unroll 8
  for (std::size_t offset = 0; offset < Bytes; offset += cache_line) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer may not be moved past its array.
    __builtin_prefetch(reinterpret_cast<const void*>(ahead + offset), 1);
  }
}

/// Fetches the start of `Count` streams from `first`. `pool` may be null.
template <std::size_t Count>
[[gnu::always_inline]] inline void prefetch_streams(const Pool* pool, std::uint32_t first) {
  // Further on, the processor has seen the run. Asking twice is cheaper than a loop's missed exit.
  constexpr std::size_t lines = 8;
  if (pool == nullptr) {
    return;
  }
  const std::size_t last = pool->alive;
  const std::size_t stride = pool->stride;
  const float* const row = (*pool)[first];
#pragma GCC unroll 8
  for (std::size_t line = 0; line < lines; ++line) {
    const float* const place = row + std::min(line * cache_line / sizeof(float), last);
#pragma GCC unroll 4
    for (std::size_t which = 0; which < Count; ++which) {
      __builtin_prefetch(place + which * stride);
    }
  }
}

}  // namespace kiln::particles
