// A server's copy of a bound node's properties, by which it tells which of them have changed.
#pragma once

#include <cstdint>

#include "replication/records.h"
#include "scene/entity_tree.h"

namespace kiln::replication {

/// A moment on the server. The count moves on whenever a client joins or has caught up, so a change
/// is news to a client if its stamp is above the client's.
using Stamp = std::uint64_t;

/// Values keep their places for as long as the binding lasts.
class SyncedValues {
 public:
  explicit SyncedValues(Allocator& allocator) : cells_(allocator) {}

  /// Forgets all values. Their memory serves the next binding.
  void clear();
  /// Takes in the node's properties as they are `now`. Those beyond a limit stay as they were, and
  /// give `limit_exceeded`. After `out_of_memory`, call it again.
  Status read(EntityTree& entities, Entity node, Stamp now, Writer& scratch);
  /// When the latest of them changed; 0 if none ever did.
  Stamp changed() const { return changed_; }
  /// Writes those that changed after `since`.
  void write(Writer& out, Stamp since) const;

 private:
  struct Cell {
    Array<char> name;
    Array<std::byte> encoded;
    Stamp added = 0;
    Stamp changed = 0;

    std::string_view text() const { return {name.data(), name.size()}; }
  };

  std::uint32_t place_of(std::string_view name, std::uint32_t likely) const;
  [[nodiscard]] bool store(std::uint32_t place, const NamedProperty& property, Stamp now,
                           Writer& scratch);

  Array<Cell> cells_;
  std::uint32_t count_ = 0;
  Stamp changed_ = 0;
};

}  // namespace kiln::replication
