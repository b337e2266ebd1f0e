// Lays out a pack. The bytes depend on the items alone, not on their order.
#pragma once

#include <span>
#include <string_view>

#include "kiln/result.h"
#include "memory/array.h"
#include "pack/format.h"

namespace kiln {

struct PackItem {
  std::uint64_t key = 0;
  std::uint32_t type = 0;
  std::string_view name;
  std::span<const std::byte> bytes;
  std::uint64_t hash = 0;  ///< `hash_bytes(bytes)`, which the caller can work out in parallel.
};

struct PackLayout {
  Array<std::byte> head;                     ///< The header, the index and the names.
  Array<std::span<const std::byte>> pieces;  ///< The whole pack, in order. The items are borrowed.
};

/// Sorts `items`, and stores equal ones once. Fails if different ones share a key.
Result<PackLayout> lay_out_pack(std::span<PackItem> items, Allocator& allocator);

}  // namespace kiln
