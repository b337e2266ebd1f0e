// What actors hand to the host: draw lists and events.
//
// Each actor states when it is created the most that it can add, and room is made then. So
// neither a step nor the writing of a frame allocates or fails.
#pragma once

#include <cstddef>

#include "kiln/frame.h"
#include "memory/array.h"
#include "scene/event_log.h"

namespace kiln {

/// How many entries of each list something can add in one frame.
struct OutputRoom {
  std::size_t meshes = 0;
  std::size_t voices = 0;
  std::size_t icons = 0;
  std::size_t texts = 0;
  std::size_t events = 0;
};

struct DrawLists {
  Array<MeshDraw> meshes;
  Array<Voice> voices;
  Array<MapIcon> icons;
  Array<TextDraw> texts;
};

class Output {
 public:
  Output(Allocator& allocator, EventLog& events);

  /// Makes room for one more actor. A refusal changes nothing.
  [[nodiscard]] bool claim(const OutputRoom& room);
  /// Gives back what an actor claimed.
  void release(const OutputRoom& room);

  /// Empties the lists for a new frame.
  DrawLists& begin_lists();

 private:
  OutputRoom claimed_;
  DrawLists lists_;
  EventLog& events_;
};

}  // namespace kiln
