// What actors hand to the host: draw lists and events.
//
// Each actor states when it is created the most that it can add, and room is made then. So
// neither a step nor the writing of a frame allocates or fails.
#pragma once

#include <cstddef>
#include <span>

#include "kiln/event.h"
#include "kiln/frame.h"
#include "memory/array.h"

namespace kiln {

/// How many entries of each list something can add in one frame.
struct OutputRoom {
  std::size_t meshes = 0;
  std::size_t voices = 0;
  std::size_t icons = 0;
  std::size_t events = 0;
};

struct DrawLists {
  Array<MeshDraw> meshes;
  Array<Voice> voices;
  Array<MapIcon> icons;
};

class Output {
 public:
  explicit Output(Allocator& allocator);

  /// Makes room for one more actor. A refusal changes nothing.
  [[nodiscard]] bool claim(const OutputRoom& room);
  /// Gives back what an actor claimed.
  void release(const OutputRoom& room);

  /// Empties the lists for a new frame.
  DrawLists& begin_lists();

  /// Adds an event for which room was claimed.
  void report(const Event& event) { events_.push_reserved(event); }
  /// How many events there are, published or not.
  std::size_t event_count() const { return events_.size(); }
  /// Takes back all but the first `count` events.
  void retract_events(std::size_t count) { events_.truncate(count); }
  /// Drops the events that the host has had its chance to read.
  void drop_published_events();
  void publish_events() { published_ = events_.size(); }
  std::span<const Event> published_events() const { return {events_.data(), published_}; }

 private:
  OutputRoom claimed_;
  DrawLists lists_;
  Array<Event> events_;
  std::size_t published_ = 0;
};

}  // namespace kiln
