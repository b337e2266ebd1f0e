// The events of a world, in order. A step publishes those since the step before.
#pragma once

#include <cstddef>
#include <span>

#include "kiln/event.h"
#include "memory/outgrown.h"
#include "scene/clock.h"

namespace kiln {

/// Each event is stamped with the clock's time.
class EventLog {
 public:
  EventLog(Allocator& allocator, const Clock& clock)
      : clock_(clock),
        events_(allocator),
        text_(allocator),
        old_events_(allocator),
        old_text_(allocator) {}

  /// Makes room for `count` more reports in every frame. A refusal changes nothing.
  [[nodiscard]] bool claim(std::size_t count);
  void release(std::size_t count) { claimed_ -= count; }
  /// Adds an event for which room was claimed. Its name lives in a pack.
  void report(Event event);
  /// Adds an event with a copy of its name. If memory is refused, the frame gets one warning.
  void add(Event event);
  /// Copies every name that lives in a pack, so that the pack may go.
  void keep_names();

  /// How many events there are, published or not.
  std::size_t size() const { return events_.size(); }
  /// Takes back all but the first `count` events.
  void retract(std::size_t count) { events_.truncate(count); }
  /// Drops the events that the host has had its chance to read.
  void drop_published();
  void publish();
  std::span<const Event> published() const { return {events_.data(), published_}; }

 private:
  bool holds(std::string_view name) const;
  bool copy_name(Event& event);

  const Clock& clock_;
  Array<Event> events_;
  Array<char> text_;
  // A game answers events with calls that add more, while it walks the published ones.
  Outgrown<Event> old_events_;
  Outgrown<char> old_text_;
  std::size_t claimed_ = 0;
  std::size_t published_ = 0;
  std::size_t published_text_ = 0;
  bool lost_any_ = false;
};

}  // namespace kiln
