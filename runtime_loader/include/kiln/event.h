// What a world tells the game after each step.
#pragma once

#include <cstdint>
#include <string_view>

#include "kiln/handles.h"

namespace kiln {

/// Something that happened. Later releases may add kinds, and members at the end.
struct Event {
  /// What happened.
  enum class Kind : std::uint8_t {
    created,         ///< An actor began; `name` is its id, or the model's for a unit's body.
    destroyed,       ///< An actor is gone; `name` is the same.
    animation,       ///< A clip reached one of its model's `Events`; `name` is the `EventName`.
    missing_socket,  ///< The host's model has no socket `name`, so the actor is at its origin.
    sequence_event,  ///< An animation sequence reached an event; `name` is the `EventKey`.
    enter,           ///< The entity `name` entered the tree. See `WorldOptions::entity_events`.
    ready,           ///< It and all below it have entered.
    exit,            ///< It left the tree.
    level_changed,   ///< The level `name` has taken the place of the one before.
    publish,         ///< A sequence published the event `name`.
    completed,       ///< A run of the sequence `name` reached its end.
    cancelled,       ///< A run of the sequence `name` was cancelled, and has cleaned up.
    warning,         ///< Something is amiss that no call could return; `name` says what.
  };
  Kind kind = Kind::created;  ///< What happened.
  std::string_view name;      ///< Valid as long as the event.
  Actor actor;                ///< To which actor, if any; it may be gone by now.
  Entity entity;              ///< To which entity, or the one that the actor is on; likewise.
  float duration = 0;         ///< The `Duration` of an animation event.
  double time = 0;            ///< The world's time.
};

/// The enumerator's spelling, such as "created".
std::string_view name_of(Event::Kind kind);

}  // namespace kiln
