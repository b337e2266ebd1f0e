// The effect events of a frame, and those who listen to them.
#pragma once

#include <optional>
#include <span>

#include "kiln/effect_event.h"
#include "memory/outgrown.h"
#include "memory/slot_table.h"

namespace kiln::particles {

class Instance;

class EventList {
 public:
  explicit EventList(Allocator& allocator);

  /// Makes room for the stops and diagnostics of `systems` systems.
  [[nodiscard]] bool reserve(std::size_t systems);
  /// Makes room for the particle events of one frame, and for the colliders that they list.
  [[nodiscard]] bool reserve_sightings(std::size_t events, std::size_t colliders);
  void clear();
  std::span<const EffectEvent> all() const { return events_; }

  /// Adds a stop, for which `reserve` has made room.
  void add_stop(const EffectEvent& event);
  /// Whether `count` diagnostics can be added. Only a flood of them allocates.
  [[nodiscard]] bool make_room_for_diagnostics(std::size_t count);
  void add_diagnostic(const EffectEvent& event) { events_.push_reserved(event); }
  /// Adds a particle's event, with a copy of its colliders. False if there is no room.
  [[nodiscard]] bool add_sighting(EffectEvent event);

  /// Calls `renew(event)` on each, between steps, and removes those for which it returns false.
  template <class Renew>
  void renew_each(Renew renew) {
    std::size_t kept = 0;
    for (EffectEvent& event : events_) {
      if (renew(event)) {
        events_[kept++] = event;
      }
    }
    events_.truncate(kept);
    delivered_ = kept;
  }

  /// Null when memory is refused.
  EffectSubscription subscribe(EffectListener& listener, std::optional<Effect> effect);
  void unsubscribe(EffectSubscription subscription) { subscribers_.remove(subscription); }
  /// Passes on the events added since the last call, and removes those that listeners make void.
  void deliver(const SlotTable<Instance, Effect>& instances);

 private:
  struct Subscriber {
    EffectListener* listener = nullptr;
    std::optional<Effect> effect;
    std::uint64_t batch = 0;  ///< It hears those after this one.
  };
  /// What an event's effect was as its batch began, or what has become of the event.
  enum class Fate : std::uint8_t { of_living, of_finished, cancelled };

  bool has_room() const;
  bool reserve_more(std::size_t count);
  void tell_subscribers(EffectEvent event);
  void remove_cancelled(std::size_t first);

  Array<EffectEvent> events_;
  Array<Fate> fates_;  ///< Of the batch that is being delivered.
  std::size_t delivered_ = 0;
  std::size_t systems_ = 0;
  std::size_t sighting_room_ = 0;
  std::size_t sightings_ = 0;
  Array<TriggerCollider> colliders_;
  Outgrown<TriggerCollider> old_colliders_;  ///< Events of this frame may still point into these.
  Outgrown<EffectEvent> old_events_;         ///< The game may still be walking these.
  SlotTable<Subscriber, EffectSubscription> subscribers_;
  std::uint64_t batch_ = 0;
};

}  // namespace kiln::particles
