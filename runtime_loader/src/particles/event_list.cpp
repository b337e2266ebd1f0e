#include "particles/event_list.h"

#include "particles/instance.h"

namespace kiln::particles {
namespace {

/// Room for diagnostics, besides one for each system.
constexpr std::size_t spare_diagnostics = 64;

/// Whether what a listener did to the effect has made `event` untrue.
bool is_void(const EffectEvent& event, const Instance* instance) {
  if (event.kind == EffectEvent::Kind::diagnostic) {
    return false;
  }
  return instance == nullptr || instance->outbox.restarted ||
         (instance->outbox.cleared && event.kind != EffectEvent::Kind::stopped);
}

}  // namespace

EventList::EventList(Allocator& allocator)
    : events_(allocator),
      fates_(allocator),
      colliders_(allocator),
      old_colliders_(allocator),
      old_events_(allocator),
      subscribers_(allocator) {}

bool EventList::reserve_more(std::size_t count) {
  // A system stops once each time that it is played.
  const std::size_t total = events_.size() + count + systems_ + sighting_room_ - sightings_;
  return fates_.reserve(total) && old_events_.reserve(events_, total);
}

bool EventList::reserve(std::size_t systems) {
  const std::size_t before = std::exchange(systems_, systems);
  if (!reserve_more(systems + spare_diagnostics)) {
    systems_ = before;
    return false;
  }
  return true;
}

bool EventList::reserve_sightings(std::size_t events, std::size_t colliders) {
  if (events > sighting_room_) {
    if (!reserve_more(events - sighting_room_ + systems_ + spare_diagnostics)) {
      return false;
    }
    sighting_room_ = events;
  }
  return old_colliders_.reserve(colliders_, colliders);
}

void EventList::clear() {
  events_.clear();
  colliders_.clear();
  old_colliders_.clear();
  old_events_.clear();
  delivered_ = 0;
  sightings_ = 0;
}

bool EventList::has_room() const {
  return events_.size() < std::min(events_.capacity(), fates_.capacity());
}

void EventList::add_stop(const EffectEvent& event) {
  if (has_room() || reserve_more(1)) {
    events_.push_reserved(event);
  }
}

bool EventList::make_room_for_diagnostics(std::size_t count) {
  return reserve_more(count);
}

bool EventList::add_sighting(EffectEvent event) {
  if (sightings_ == sighting_room_ || !has_room() ||
      event.colliders.size() > colliders_.capacity() - colliders_.size()) {
    return false;
  }
  const TriggerCollider* const first = colliders_.end();
  for (const TriggerCollider& collider : event.colliders) {
    colliders_.push_reserved(collider);
  }
  event.colliders = {first, event.colliders.size()};
  events_.push_reserved(event);
  ++sightings_;
  return true;
}

EffectSubscription EventList::subscribe(EffectListener& listener, std::optional<Effect> effect) {
  return subscribers_.add({&listener, effect, batch_});
}

void EventList::deliver(const SlotTable<Instance, Effect>& instances) {
  const std::size_t first = std::exchange(delivered_, events_.size());
  if (subscribers_.size() == 0) {
    return;
  }
  ++batch_;
  fates_.clear();
  for (std::size_t at = first; at < events_.size(); ++at) {
    const bool lives = instances.find(events_[at].effect) != nullptr;
    fates_.push_reserved(lives ? Fate::of_living : Fate::of_finished);
  }
  // A listener may move any of these arrays, so nothing is held across its call.
  for (std::size_t at = 0; at < fates_.size() && first + at < events_.size(); ++at) {
    const EffectEvent& event = events_[first + at];
    if (fates_[at] == Fate::of_living && is_void(event, instances.find(event.effect))) {
      fates_[at] = Fate::cancelled;
    } else {
      tell_subscribers(event);
    }
  }
  remove_cancelled(first);
  for (std::uint32_t slot = 0; slot < subscribers_.slot_count(); ++slot) {
    const Subscriber* subscriber = subscribers_.find(subscribers_.handle_at(slot));
    if (subscriber != nullptr && subscriber->effect &&
        instances.find(*subscriber->effect) == nullptr) {
      subscribers_.remove(subscribers_.handle_at(slot));
    }
  }
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): a listener may move the list.
void EventList::tell_subscribers(EffectEvent event) {
  for (std::uint32_t slot = 0; slot < subscribers_.slot_count(); ++slot) {
    const Subscriber* subscriber = subscribers_.find(subscribers_.handle_at(slot));
    if (subscriber != nullptr && subscriber->batch < batch_ &&
        subscriber->effect.value_or(event.effect) == event.effect) {
      subscriber->listener->on_event(event);
    }
  }
}

void EventList::remove_cancelled(std::size_t first) {
  std::size_t kept = first;
  for (std::size_t at = 0; at < fates_.size() && first + at < events_.size(); ++at) {
    if (fates_[at] != Fate::cancelled) {
      events_[kept++] = events_[first + at];
    }
  }
  events_.truncate(kept);
  delivered_ = events_.size();
}

}  // namespace kiln::particles
