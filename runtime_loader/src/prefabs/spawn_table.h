// The data of the live objects that were spawned.
#pragma once

#include <cstdint>
#include <span>

#include "kiln/handles.h"
#include "memory/hash_map.h"

namespace kiln {

class SpawnTable {
 public:
  struct Row {
    Array<std::byte, 16> payload;  ///< Its memory serves the row's next object.
    std::uint64_t net_id = 0;
    std::uint64_t type = 0;
    std::uint32_t next_free = 0;
    bool announced = false;
  };

  explicit SpawnTable(Allocator& allocator)
      : rows_(allocator), by_entity_(allocator), by_net_id_(allocator) {}

  /// Makes room for `count` more than there are, but for their payloads.
  [[nodiscard]] bool make_room(std::size_t count) {
    count += by_entity_.size();
    return rows_.reserve(count) && by_entity_.reserve(count) && by_net_id_.reserve(count);
  }
  /// A refusal changes nothing.
  [[nodiscard]] bool add(Entity entity, std::uint64_t net_id, Id type,
                         std::span<const std::byte> payload);
  void remove(Entity entity);
  /// The entity must have been added.
  Row& at(Entity entity) { return rows_[*by_entity_.find(key_of(entity))]; }
  /// Null if there is none.
  Entity find(std::uint64_t net_id) const {
    const Entity* entity = by_net_id_.find(net_id);
    return entity != nullptr ? *entity : Entity{};
  }

 private:
  static constexpr std::uint32_t none = UINT32_MAX;
  static std::uint64_t key_of(Entity entity) { return std::uint64_t{entity.index} + 1; }

  Array<Row> rows_;
  HashMap<std::uint32_t> by_entity_;
  HashMap<Entity> by_net_id_;
  std::uint32_t first_free_ = none;
};

}  // namespace kiln
