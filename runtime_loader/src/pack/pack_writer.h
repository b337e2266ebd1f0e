// Lays out a pack. The bytes depend on the items alone, not on their order.
#pragma once

#include <cstdint>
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
  std::uint64_t source_hash = 0;
};

/// Makes the head of a pack (its header, index and names) without looking at any item's bytes, so
/// that those can be streamed: `start`, then `place` each of `order`, then `finish`.
class PackIndexer {
 public:
  /// One entry of the pack.
  struct Row {
    std::uint32_t item = 0;   ///< Among the items.
    std::uint32_t entry = 0;  ///< In the index.
  };

  explicit PackIndexer(Allocator& allocator) : head_(allocator), order_(allocator) {}

  /// Takes equal items once. Fails if different ones share a key.
  Status start(std::span<const PackItem> items);
  /// The order of the file: blobs last, so that the small entries share pages.
  std::span<const Row> order() const { return order_; }
  /// The size of the pack so far, which is that of its head before anything is placed.
  std::uint64_t size() const { return header_.file_size; }
  /// Puts `size` bytes at the end, and returns the zeros that go before them.
  std::span<const std::byte> place(Row row, std::uint64_t size, std::uint64_t plain_size,
                                   Codec codec);
  /// The head. Of `facts`, only the flags, packer, base and result count.
  Array<std::byte> finish(const PackHeader& facts);

 private:
  PackHeader header_;
  Array<std::byte> head_;
  Array<Row> order_;
};

struct PackLayout {
  Array<std::byte> head;                     ///< The header, the index and the names.
  Array<std::span<const std::byte>> pieces;  ///< The whole pack, in order. The items are borrowed.
};

/// A whole pack of items that are in memory, none of them compressed.
Result<PackLayout> lay_out_pack(std::span<const PackItem> items, Allocator& allocator,
                                const PackHeader& facts = {});

}  // namespace kiln
