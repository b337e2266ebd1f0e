#include "prefabs/spawn_table.h"

#include <algorithm>

namespace kiln {

bool SpawnTable::add(Entity entity, std::uint64_t net_id, Id type,
                     std::span<const std::byte> payload) {
  if (first_free_ == none) {
    if (!rows_.push({.payload = Array<std::byte, 16>(rows_.allocator()), .next_free = none})) {
      return false;
    }
    first_free_ = static_cast<std::uint32_t>(rows_.size() - 1);
  }
  Row& row = rows_[first_free_];
  std::uint32_t* place =
      row.payload.resize(payload.size()) ? by_entity_.insert(key_of(entity)) : nullptr;
  if (place == nullptr || (net_id != 0 && by_net_id_.insert(net_id) == nullptr)) {
    by_entity_.erase(key_of(entity));
    return false;
  }
  if (net_id != 0) {
    *by_net_id_.find(net_id) = entity;
  }
  *place = std::exchange(first_free_, row.next_free);
  std::ranges::copy(payload, row.payload.data());
  row.net_id = net_id;
  row.type = type.hash;
  row.announced = false;
  return true;
}

void SpawnTable::remove(Entity entity) {
  const std::uint32_t index = *by_entity_.find(key_of(entity));
  by_entity_.erase(key_of(entity));
  by_net_id_.erase(rows_[index].net_id);
  rows_[index].next_free = std::exchange(first_free_, index);
}

}  // namespace kiln
