#include "scene/watches.h"

namespace kiln {
namespace {

bool hears(Channel channel, bool Notice::*what) {
  return what == &Notice::changed ? channel == Channel::replication
                                  : what != &Notice::moved || channel != Channel::sequences;
}

}  // namespace

Watch Watches::add(Entity entity, Channel channel, std::uint64_t cookie) {
  const std::size_t slots = std::size_t{watches_.slot_count()} + 1;
  if (!by_entity_.grow_to(2 * std::max(slots, std::size_t{entity.index} + 1)) ||
      !queues_.grow_to(channel_count + slots)) {
    return {};
  }
  const Watch watch = watches_.add({{.entity = entity, .cookie = cookie}, channel});
  if (watch) {
    watches_.find(watch)->notice.watch = watch;
    by_entity_.link(watch.index * 2 + 1, entity.index * 2);
  }
  return watch;
}

void Watches::remove(Watch watch) {
  if (watches_.find(watch) != nullptr) {
    by_entity_.unlink(watch.index * 2 + 1);
    queues_.unlink(channel_count + watch.index);
    watches_.remove(watch);
  }
}

void Watches::notify(std::uint32_t entity, bool Notice::*what) {
  for (std::uint32_t next = first_of(entity); next != Hierarchy::none;) {
    const std::uint32_t node = std::exchange(next, by_entity_.next_sibling(next));
    State& state = watches_.at(node / 2);
    if (!hears(state.channel, what)) {
      continue;
    }
    state.notice.*what = true;
    if (queues_.parent(channel_count + node / 2) == Hierarchy::none) {
      queues_.link(channel_count + node / 2, static_cast<std::uint32_t>(state.channel));
    }
    if (what == &Notice::freed) {
      by_entity_.unlink(node);
    }
  }
}

std::optional<std::uint64_t> Watches::next(std::uint32_t entity, Channel channel,
                                           Watch after) const {
  std::uint32_t node = after ? by_entity_.next_sibling(after.index * 2 + 1) : first_of(entity);
  for (; node != Hierarchy::none; node = by_entity_.next_sibling(node)) {
    if (const State& state = watches_.at(node / 2); state.channel == channel) {
      return state.notice.cookie;
    }
  }
  return std::nullopt;
}

std::optional<Notice> Watches::take(Channel channel) {
  const std::uint32_t node = queues_.size() == 0
                                 ? Hierarchy::none
                                 : queues_.first_child(static_cast<std::uint32_t>(channel));
  if (node == Hierarchy::none) {
    return std::nullopt;
  }
  queues_.unlink(node);
  Notice& notice = watches_.at(node - channel_count).notice;
  return std::exchange(notice, {notice.watch, notice.entity, notice.cookie});
}

}  // namespace kiln
