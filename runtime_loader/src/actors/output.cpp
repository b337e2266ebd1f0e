#include "actors/output.h"

namespace kiln {

Output::Output(Allocator& allocator, EventLog& events)
    : lists_{Array<MeshDraw>(allocator), Array<Voice>(allocator), Array<MapIcon>(allocator),
             Array<TextDraw>(allocator)},
      events_(events) {}

bool Output::claim(const OutputRoom& room) {
  const OutputRoom total{claimed_.meshes + room.meshes, claimed_.voices + room.voices,
                         claimed_.icons + room.icons, claimed_.texts + room.texts};
  if (!lists_.meshes.reserve(total.meshes) || !lists_.voices.reserve(total.voices) ||
      !lists_.icons.reserve(total.icons) || !lists_.texts.reserve(total.texts) ||
      !events_.claim(room.events)) {
    return false;
  }
  claimed_ = total;
  return true;
}

void Output::release(const OutputRoom& room) {
  claimed_.meshes -= room.meshes;
  claimed_.voices -= room.voices;
  claimed_.icons -= room.icons;
  claimed_.texts -= room.texts;
  events_.release(room.events);
}

DrawLists& Output::begin_lists() {
  lists_.meshes.clear();
  lists_.voices.clear();
  lists_.icons.clear();
  lists_.texts.clear();
  return lists_;
}

}  // namespace kiln
