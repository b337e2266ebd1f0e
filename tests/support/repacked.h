// Packs that no compiler wrote, but whose hashes are right.
#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <span>
#include <vector>

#include "pack/hash.h"
#include "pack/pack.h"
#include "pack/pack_writer.h"

namespace kiln::test {

/// The pack with its entries changed by `edit`, and its hashes right again.
inline std::vector<std::byte> repacked(
    std::span<const std::byte> bytes,
    const std::function<void(PackItem&, std::vector<std::byte>&)>& edit) {
  const Result<Pack> pack = Pack::open_memory(bytes);
  std::deque<std::vector<std::byte>> copies;
  std::vector<PackItem> items;
  for (const PackEntry& entry : pack->entries()) {
    const std::span<const std::byte> stored = *pack->read(entry);
    PackItem item{entry.key, entry.type, pack->name(entry), {}, 0, entry.source_hash};
    edit(item, copies.emplace_back(stored.begin(), stored.end()));
    item.bytes = copies.back();
    item.hash = hash_bytes(item.bytes);
    items.push_back(item);
  }
  std::vector<std::byte> result;
  const Result<PackLayout> layout = lay_out_pack(items, system_allocator());
  for (const std::span<const std::byte> piece : layout->pieces) {
    result.insert(result.end(), piece.begin(), piece.end());
  }
  return result;
}

}  // namespace kiln::test
