// The calls by which a game binds services and hears of events.

#include "kiln/particle_services.h"
#include "memory/failure.h"
#include "particles/simulator.h"

namespace kiln {
namespace {

using particles::Instance;
using particles::ServiceKind;
using particles::Simulator;

constexpr std::uint32_t max_event_room = 16'000'000;

}  // namespace

ParticleServices Effects::services() {
  return {*simulator_, std::nullopt};
}

ParticleServices Effects::services(Effect effect) {
  return {*simulator_, effect};
}

Result<EffectSubscription> Effects::subscribe(EffectListener& listener,
                                              std::optional<Effect> effect) {
  if (effect && !exists(*effect)) {
    return Simulator::stale();
  }
  const EffectSubscription subscription = simulator_->events_.subscribe(listener, effect);
  if (!subscription) {
    return out_of_memory();
  }
  return subscription;
}

void Effects::unsubscribe(EffectSubscription subscription) {
  simulator_->events_.unsubscribe(subscription);
}

Status Effects::reserve_events(Effect effect, std::uint32_t count) {
  const Instance* instance = simulator_->instances_.find(effect);
  if (instance == nullptr) {
    return Simulator::stale();
  }
  if (count > max_event_room) {
    return failure(ErrorCode::limit_exceeded, "an effect may have room for %u events at most",
                   max_event_room);
  }
  if (instance->services != nullptr &&
      !simulator_->switchboard_.reserve_events(*instance->services, count)) {
    return out_of_memory();
  }
  return {};
}

template <class Service>
Status Simulator::bind(std::optional<Effect> effect, ServiceKind kind, std::string_view slot,
                       std::span<Service* const> services) {
  const Instance* instance = effect ? instances_.find(*effect) : nullptr;
  if (effect && instance == nullptr) {
    return stale();
  }
  if (effect && instance->services == nullptr) {
    return {};  // It has no module that would ask.
  }
  return switchboard_.bind(effect ? instance->services : nullptr, {kind, Id(slot).hash}, services)
             ? Status()
             : out_of_memory();
}

Status ParticleServices::bind_force_fields(std::string_view slot,
                                           std::span<ParticleForceField* const> fields) {
  return simulator_->bind(effect_, ServiceKind::force_field, slot, fields);
}

Status ParticleServices::bind_force_field(std::string_view slot, ParticleForceField* field) {
  return bind_force_fields(slot, {&field, 1});
}

Status ParticleServices::bind_physics(std::string_view slot, ParticlePhysics* physics) {
  return simulator_->bind<ParticlePhysics>(effect_, ServiceKind::physics, slot, {&physics, 1});
}

Status ParticleServices::bind_collider(std::string_view slot, ParticleCollider* collider) {
  return simulator_->bind<ParticleCollider>(effect_, ServiceKind::collider, slot, {&collider, 1});
}

Status ParticleServices::bind_light(std::string_view slot, ParticleLightTemplate* light) {
  return simulator_->bind<ParticleLightTemplate>(effect_, ServiceKind::light, slot, {&light, 1});
}

}  // namespace kiln
