// Gathers the events of a step from the instances, and delivers them.

#include "particles/simulator.h"

namespace kiln::particles {
namespace {

const char* unbound_message(ServiceKind kind) {
  constexpr std::array messages{
      "no force field is bound to the slot, so it moves nothing",
      "no physics is bound to the slot, so particles hit nothing",
      "no collider is bound to the slot, so the trigger leaves it out",
      "no template is bound to the slot, so its lights are only in the draw list"};
  return messages[static_cast<std::size_t>(kind)];
}

/// Moves what one instance has to tell into the frame's list.
class Gathering {
 public:
  Gathering(EventList& events, Effect effect, Instance& instance, double time)
      : events_(events), effect_(effect), instance_(instance), time_(time) {}

  void add_sightings(InstanceServices& services) const {
    std::array<TriggerCollider, max_service_slots> colliders;
    for (const Sighting& sighting : services.sightings) {
      std::size_t count = 0;
      for (std::uint32_t bits = sighting.slots; bits != 0; bits &= bits - 1) {
        const auto slot = static_cast<std::uint32_t>(std::countr_zero(bits));
        colliders[count++] = {slot, services.systems[sighting.system].colliders[slot]};
      }
      EffectEvent event = event_of(sighting.kind, sighting.system);
      event.particle = sighting.particle;
      event.position = sighting.position;
      event.velocity = sighting.velocity;
      event.normal = sighting.normal;
      event.plane = sighting.plane;
      event.collider = sighting.collider;
      event.colliders = {colliders.data(), count};
      if (!events_.add_sighting(event)) {
        services.lose(sighting.system);
      }
    }
    services.sightings.clear();
  }

  /// Those that find no room wait for a later step.
  void add_diagnostics(InstanceServices* services) const {
    Outbox& outbox = instance_.outbox;
    if (services != nullptr && services->fault != nullptr) {
      outbox.diagnose(EffectDiagnostic::service_fault, services->fault_system,
                      std::exchange(services->fault, nullptr));
    }
    if (outbox.has_news && events_.make_room_for_diagnostics(Outbox::kinds)) {
      outbox.has_news = false;
      outbox.take_diagnostics([&](EffectDiagnostic kind, std::uint32_t system, const char* text) {
        events_.add_diagnostic(diagnostic_of(kind, system, text));
      });
    }
    if (services != nullptr) {
      add_unbound(*services);
      add_loss(*services);
    }
  }

  /// Descendants come before those that waited for them.
  void add_stops() const {
    const Recipe& recipe = instance_.recipe();
    for (auto index = static_cast<std::uint32_t>(recipe.parts.size()); index-- > 0;) {
      if (instance_.systems()[index].just_stopped &&
          recipe.program.systems[index].has(Feature::reports_stop)) {
        events_.add_stop(event_of(EffectEvent::Kind::stopped, index));
      }
    }
  }

 private:
  void add_unbound(InstanceServices& services) const {
    if (!services.unbound_is_due || !events_.make_room_for_diagnostics(services.needs.size())) {
      return;
    }
    services.unbound_is_due = false;
    for (Need& need : services.needs) {
      if (!need.bound && !std::exchange(need.settled, true)) {
        EffectEvent event = diagnostic_of(EffectDiagnostic::service_unbound, need.system,
                                          unbound_message(need.kind));
        event.slot = need.name;
        events_.add_diagnostic(event);
      }
    }
  }

  void add_loss(InstanceServices& services) const {
    if (services.lost > 0 && events_.make_room_for_diagnostics(1)) {
      EffectEvent event = diagnostic_of(
          EffectDiagnostic::events_lost, services.lost_system,
          "there was no room for some collision or trigger events; `reserve_events` makes more");
      event.lost = std::exchange(services.lost, 0);
      events_.add_diagnostic(event);
    }
  }

  EffectEvent event_of(EffectEvent::Kind kind, std::uint32_t system) const {
    const Recipe& recipe = instance_.recipe();
    EffectEvent event{kind, effect_, recipe.id, system, recipe.parts[system].name, time_};
    event.entity = instance_.entity;
    return event;
  }

  EffectEvent diagnostic_of(EffectDiagnostic kind, std::uint32_t system, const char* text) const {
    EffectEvent event = event_of(EffectEvent::Kind::diagnostic, system);
    event.diagnostic = kind;
    event.message = text;
    return event;
  }

  EventList& events_;
  Effect effect_;
  Instance& instance_;
  double time_;
};

}  // namespace

void Simulator::clear_events() {
  defined_.collect();
  events_.clear();
}

void Simulator::gather_events(Effect effect, Instance& instance) {
  const Gathering gathering(events_, effect, instance, time_);
  instance.outbox.cleared = false;
  instance.outbox.restarted = false;
  if (instance.services != nullptr) {
    gathering.add_sightings(*instance.services);
  }
  gathering.add_diagnostics(instance.services);
  gathering.add_stops();
}

void Simulator::finish_step() {
  switchboard_.update_lights(*kernels_);
  events_.deliver(instances_);
}

}  // namespace kiln::particles
