// What a world tells the game after each step.
#pragma once

#include <cstdint>
#include <string_view>

#include "kiln/actors.h"

namespace kiln {

/// Something that happened. Later releases may add kinds, and members at the end.
struct Event {
  /// What happened.
  enum class Kind : std::uint8_t {
    created,         ///< An actor began; `name` is its id, or the model's for a unit's body.
    destroyed,       ///< An actor is gone; `name` is the same.
    animation,       ///< A clip reached one of its model's `Events`; `name` is the `EventName`.
    missing_socket,  ///< The host's model has no socket `name`, so the actor is at its origin.
  };
  Kind kind = Kind::created;  ///< What happened.
  std::string_view name;      ///< The text lives in a pack.
  Actor actor;                ///< To which actor; it may be gone by now.
  float duration = 0;         ///< The `Duration` of an animation event.
  double time = 0;            ///< The world's time.
};

/// The enumerator's spelling, such as "created".
std::string_view name_of(Event::Kind kind);

}  // namespace kiln
