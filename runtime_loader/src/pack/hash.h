// The hash that guards a pack's bytes and names its blobs: 64-bit XXH3.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace kiln {

/// Chain several runs by giving each the hash of those before as its seed.
std::uint64_t hash_bytes(std::span<const std::byte> bytes, std::uint64_t seed = 0);

}  // namespace kiln
