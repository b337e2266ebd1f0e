// The names of entities, each unique among its siblings and found in constant time.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "kiln/id.h"
#include "kiln/result.h"
#include "memory/array.h"
#include "memory/hash_map.h"

namespace kiln {

/// An id may hold a `/`, which an entity's name may not, so only its last part is used.
inline std::string_view entity_name_for(Id id) {
  return id.name.substr(id.name.rfind('/') + 1);
}

/// Nodes are slot numbers. A slot keeps its name's memory for the next entity that uses it.
class EntityNames {
 public:
  static constexpr std::size_t max_size = 1024;

  explicit EntityNames(Allocator& allocator) : slots_(allocator), by_key_(allocator) {}

  /// Gives `node` a name among the children of `parent`, with a number added if that is taken.
  /// `name` may be the node's own. A failure changes nothing. Without a parent, any name is free.
  Status assign(std::uint32_t node, std::optional<std::uint32_t> parent, std::string_view name);
  /// Keeps the name of a node that has lost its parent, and lets a sibling have it.
  void orphan(std::uint32_t node) { by_key_.erase(std::exchange(slots_[node].key, 0)); }
  /// Forgets a node that is gone.
  void remove(std::uint32_t node);
  std::string_view name(std::uint32_t node) const;
  /// Null if `parent` has no child of that name.
  const std::uint32_t* find(std::uint32_t parent, std::string_view wanted) const;

 private:
  struct Slot {
    Array<char> text;
    std::uint64_t key = 0;  ///< Zero without a name.
    std::uint64_t last_number =
        1;  ///< Given to a child; it only rises, so a clash needs no search.
  };

  [[nodiscard]] bool grow_to(std::size_t count);

  Array<Slot> slots_;
  HashMap<std::uint32_t> by_key_;
};

}  // namespace kiln
