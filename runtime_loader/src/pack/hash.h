// The hash that guards a pack's bytes and names its blobs: 64-bit XXH3.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace kiln {

/// Chain several runs by giving each the hash of those before as its seed.
std::uint64_t hash_bytes(std::span<const std::byte> bytes, std::uint64_t seed = 0);

/// The hash of some numbers, each widened to 64 bits.
template <class... Words>
std::uint64_t hash_words(Words... words) {
  const std::array<std::uint64_t, sizeof...(words)> all{static_cast<std::uint64_t>(words)...};
  return hash_bytes(std::as_bytes(std::span(all)));
}

}  // namespace kiln
