// Asks for memory that will be needed shortly, so that the wait for it overlaps other work.
#pragma once

#include <cstddef>
#include <cstdint>

#include "memory/array.h"

namespace kiln {

/// It is only a hint, so `start` may be null. Unless it is inlined, GCC takes it to do nothing.
[[gnu::always_inline]] inline void prefetch_bytes(const void* start, std::size_t size) {
  constexpr std::uintptr_t line = 64;
  const auto first = reinterpret_cast<std::uintptr_t>(start);
  for (std::uintptr_t at = first & ~(line - 1); at < first + size; at += line) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a line may begin before the object.
    __builtin_prefetch(reinterpret_cast<const void*>(at));
  }
}

/// Asks for an array's first items. Along a longer run the processor fetches ahead by itself.
template <class T>
[[gnu::always_inline]] inline void prefetch_items(const Array<T>& items) {
  prefetch_bytes(items.data(), std::min<std::size_t>(items.size() * sizeof(T), 1024));
}

}  // namespace kiln
