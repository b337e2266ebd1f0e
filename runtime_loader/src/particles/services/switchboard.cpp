#include "particles/services/switchboard.h"

namespace kiln::particles {
namespace {

/// A frame's list has room for this many full steps, as at 30 frames a second.
constexpr std::size_t steps_of_events = 2;

bool uses_services(const System& system) {
  return system.calls_host() || system.lights.most > 0;
}

}  // namespace

Switchboard::Switchboard(Allocator& allocator, EventList& events,
                         SlotTable<Instance, Effect>& instances)
    : events_(&events),
      instances_(&instances),
      defaults_(allocator),
      all_(allocator),
      lights_(allocator) {}

bool Switchboard::connect(Effect effect) {
  Instance& instance = *instances_->find(effect);
  if (std::ranges::none_of(instance.recipe().program.systems, uses_services)) {
    return true;
  }
  if (used_ == all_.size()) {
    Owned<InstanceServices> made = make_owned<InstanceServices>(all_.allocator(), all_.allocator());
    if (!made || !all_.push(std::move(made))) {
      return false;
    }
  }
  InstanceServices& services = *all_[used_];
  if (!services.attach(instance) || !services.reserve_fields(defaults_, 0) ||
      !lights_.reserve(light_total_ + services.light_room) ||
      !reserve_events(services, usual_event_room(instance.recipe().program))) {
    return false;
  }
  services.resolve(defaults_);
  services.effect = effect;
  services.seat = used_++;
  light_total_ += services.light_room;
  instance.services = &services;
  return true;
}

void Switchboard::disconnect(Instance& instance) {
  InstanceServices* const services = std::exchange(instance.services, nullptr);
  if (services == nullptr) {
    return;
  }
  services->release_lights();
  event_total_ -= services->event_room;
  collider_total_ -= std::size_t{services->event_room} * services->widest_trigger;
  light_total_ -= services->light_room;
  const std::size_t place = services->seat;
  std::swap(all_[place], all_[--used_]);
  all_[place]->seat = place;
}

bool Switchboard::hand_over(InstanceServices& old, InstanceServices& heir) {
  if (!heir.reserve_fields(defaults_, old.own.size()) || !reserve_events(heir, old.event_room)) {
    return false;
  }
  std::swap(old.own, heir.own);
  heir.resolve(defaults_);
  return true;
}

bool Switchboard::reserve_events(InstanceServices& services, std::uint32_t count) {
  const std::size_t more = count - std::min(count, services.event_room);
  const std::size_t events = event_total_ + more;
  const std::size_t colliders = collider_total_ + more * services.widest_trigger;
  if (!services.sightings.reserve(count) ||
      !events_->reserve_sightings(events * steps_of_events, colliders * steps_of_events)) {
    return false;
  }
  services.event_room = std::max(count, services.event_room);
  event_total_ = events;
  collider_total_ = colliders;
  return true;
}

bool Switchboard::reserve_fields(InstanceServices* only, std::size_t more) {
  if (only != nullptr) {
    return only->reserve_fields(defaults_, more);
  }
  return std::all_of(all_.begin(), all_.begin() + used_, [&](const auto& services) {
    return services->reserve_fields(defaults_, more);
  });
}

void Switchboard::resolve(InstanceServices* only) {
  if (only != nullptr) {
    only->resolve(defaults_);
    return;
  }
  for (std::size_t place = 0; place < used_; ++place) {
    all_[place]->resolve(defaults_);
  }
}

template <class Visit>
void Switchboard::visit_lights(Visit visit) {
  for (std::size_t place = 0; light_total_ > 0 && place < used_; ++place) {
    Instance& instance = *instances_->find(all_[place]->effect);
    for (SystemServices& services : all_[place]->systems) {
      const LiveSystem& live = instance.systems()[services.index];
      Job job = whole_job(instance.recipe().program, services.index, live);
      job.count = instance.visible ? job.count : 0;
      if (job.system->lights.most > 0) {
        visit(services, job, static_cast<std::uint32_t>(live.emitted));
      }
    }
  }
}

void Switchboard::update_lights(const Kernels& kernels) {
  visit_lights([&](SystemServices& services, const Job& job, std::uint32_t next_id) {
    if (!services.lights.update(kernels, job, next_id)) {
      services.owner->blame(services.index, "a light's template refused to create a light");
    }
  });
}

std::span<const ParticleLight> Switchboard::write_lights(const Kernels& kernels) {
  ParticleLight* const first = lights_.begin_frame();
  ParticleLight* end = first;
  visit_lights([&](SystemServices& services, const Job& job, std::uint32_t next_id) {
    end = services.lights.write(kernels, job, next_id, end);
  });
  return {first, end};
}

}  // namespace kiln::particles
