// How other parts of a world learn that an entity has changed, without looking at those at rest.
#pragma once

#include <cstdint>
#include <optional>

#include "kiln/handles.h"
#include "memory/slot_table.h"
#include "scene/hierarchy.h"

namespace kiln {

using Watch = Handle<struct WatchTag>;

/// Each has a queue of its own.
enum class Channel : std::uint8_t {
  actors,       ///< Hears of all but properties.
  replication,  ///< Hears of everything.
  sequences,    ///< Hears only that an entity has left the tree, or was freed.
};

/// All that has happened to a watch's entity since its last notice.
struct Notice {
  Watch watch;
  Entity entity;
  std::uint64_t cookie = 0;
  bool moved = false;    ///< Its global transform may have changed.
  bool changed = false;  ///< One of its properties was set.
  bool left = false;     ///< It left the tree, though it may be back by now.
  bool freed = false;    ///< There will be no more notices, but the watch must still be removed.
};

class Watches {
 public:
  explicit Watches(Allocator& allocator)
      : watches_(allocator), by_entity_(allocator), queues_(allocator) {}

  /// Null when memory is refused.
  [[nodiscard]] Watch add(Entity entity, Channel channel, std::uint64_t cookie);
  /// Does nothing for a stale handle.
  void remove(Watch watch);
  /// Queues each watch of the entity in slot `entity` that hears of `what`.
  void notify(std::uint32_t entity, bool Notice::*what);
  /// Takes the oldest notice of a channel.
  std::optional<Notice> take(Channel channel);
  /// The cookie of an entity's next watch on `channel`, oldest first. `after` is one, or null.
  std::optional<std::uint64_t> next(std::uint32_t entity, Channel channel, Watch after) const;

 private:
  static constexpr std::uint32_t channel_count = 3;

  struct State {
    Notice notice;
    Channel channel;
  };

  std::uint32_t first_of(std::uint32_t entity) const {
    return std::size_t{entity} * 2 < by_entity_.size() ? by_entity_.first_child(entity * 2)
                                                       : Hierarchy::none;
  }

  SlotTable<State, Watch> watches_;
  Hierarchy by_entity_;  ///< Entities are the even nodes, and their watches the odd ones.
  Hierarchy queues_;     ///< The channels come first, and then the watches.
};

}  // namespace kiln
