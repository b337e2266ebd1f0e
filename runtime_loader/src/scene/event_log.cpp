#include "scene/event_log.h"

#include <algorithm>
#include <functional>

namespace kiln {
namespace {

bool lies_within(std::string_view name, std::string_view text) {
  const std::less<const char*> before;
  return !name.empty() && !before(name.data(), text.data()) &&
         before(name.data(), text.data() + text.size());
}

}  // namespace

std::string_view name_of(Event::Kind kind) {
  constexpr std::string_view names[] = {
      "created",   "destroyed", "animation", "missing_socket", "sequence_event",
      "enter",     "ready",     "exit",      "level_changed",  "publish",
      "completed", "cancelled", "warning"};
  static_assert(std::size(names) == static_cast<std::size_t>(Event::Kind::warning) + 1);
  const auto index = static_cast<std::size_t>(kind);
  return index < std::size(names) ? names[index] : std::string_view();
}

bool EventLog::claim(std::size_t count) {
  // One more, for the warning that some were lost.
  if (!old_events_.reserve(events_, events_.size() + claimed_ + count + 1)) {
    return false;
  }
  claimed_ += count;
  return true;
}

void EventLog::report(Event event) {
  event.time = clock_.time();
  lost_any_ |= !old_events_.reserve(events_, events_.size() + 1) || !events_.push(event);
}

void EventLog::add(Event event) {
  if (claim(1)) {
    release(1);
    if (copy_name(event)) {
      report(event);
      return;
    }
  }
  lost_any_ = true;
}

void EventLog::keep_names() {
  for (Event& event : events_) {
    if (!holds(event.name) && !copy_name(event)) {
      event.name = {};
      lost_any_ = true;
    }
  }
}

void EventLog::drop_published() {
  old_events_.clear();
  old_text_.clear();
  std::shift_left(events_.begin(), events_.end(), static_cast<std::ptrdiff_t>(published_));
  events_.truncate(events_.size() - std::exchange(published_, 0));
  for (Event& event : events_) {
    if (holds(event.name)) {
      event.name = {event.name.data() - published_text_, event.name.size()};
    }
  }
  std::shift_left(text_.begin(), text_.end(), static_cast<std::ptrdiff_t>(published_text_));
  text_.truncate(text_.size() - std::exchange(published_text_, 0));
}

void EventLog::publish() {
  if (std::exchange(lost_any_, false)) {
    report({.kind = Event::Kind::warning, .name = "events were lost, since memory was refused"});
  }
  published_ = events_.size();
  published_text_ = text_.size();
}

bool EventLog::holds(std::string_view name) const {
  return lies_within(name, {text_.data(), text_.size()});
}

bool EventLog::copy_name(Event& event) {
  const std::string_view name = event.name;
  const std::size_t start = text_.size();
  const std::string_view before(text_.data(), start);
  if (!old_text_.reserve(text_, start + name.size())) {
    return false;
  }
  if (text_.data() != before.data()) {
    for (Event& other : events_) {
      if (lies_within(other.name, before)) {
        other.name = {text_.data() + (other.name.data() - before.data()), other.name.size()};
      }
    }
  }
  for (const char letter : name) {
    text_.push_reserved(letter);
  }
  event.name = {text_.data() + start, name.size()};
  return true;
}

}  // namespace kiln
