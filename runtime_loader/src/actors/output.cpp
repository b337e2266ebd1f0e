#include "actors/output.h"

#include <algorithm>

namespace kiln {

std::string_view name_of(Event::Kind kind) {
  switch (kind) {
    case Event::Kind::created:
      return "created";
    case Event::Kind::destroyed:
      return "destroyed";
    case Event::Kind::animation:
      return "animation";
    case Event::Kind::missing_socket:
      return "missing_socket";
  }
  return {};
}

Output::Output(Allocator& allocator)
    : lists_{Array<MeshDraw>(allocator), Array<Voice>(allocator), Array<MapIcon>(allocator)},
      events_(allocator) {}

bool Output::claim(const OutputRoom& room) {
  const OutputRoom total{claimed_.meshes + room.meshes, claimed_.voices + room.voices,
                         claimed_.icons + room.icons, claimed_.events + room.events};
  if (!lists_.meshes.reserve(total.meshes) || !lists_.voices.reserve(total.voices) ||
      !lists_.icons.reserve(total.icons) || !events_.reserve(events_.size() + total.events)) {
    return false;
  }
  claimed_ = total;
  return true;
}

void Output::release(const OutputRoom& room) {
  claimed_.meshes -= room.meshes;
  claimed_.voices -= room.voices;
  claimed_.icons -= room.icons;
  claimed_.events -= room.events;
}

DrawLists& Output::begin_lists() {
  lists_.meshes.clear();
  lists_.voices.clear();
  lists_.icons.clear();
  return lists_;
}

void Output::drop_published_events() {
  std::shift_left(events_.begin(), events_.end(), static_cast<std::ptrdiff_t>(published_));
  events_.truncate(events_.size() - std::exchange(published_, 0));
}

}  // namespace kiln
