// A world's default services, and the `InstanceServices` of all its effects.
#pragma once

#include "memory/owned.h"
#include "memory/slot_table.h"
#include "particles/event_list.h"
#include "particles/frame_buffer.h"
#include "particles/services/instance_services.h"

namespace kiln::particles {

/// Each call that returns false was refused memory, and has changed nothing.
class Switchboard {
 public:
  Switchboard(Allocator& allocator, EventList& events, SlotTable<Instance, Effect>& instances);

  /// Gives a new effect its services, if it uses any.
  [[nodiscard]] bool connect(Effect effect);
  /// Destroys the lights of an instance that is to be removed, and keeps its room for another.
  void disconnect(Instance& instance);
  /// Gives `heir` the bindings and the room for events of `old`, which is to go.
  [[nodiscard]] bool hand_over(InstanceServices& old, InstanceServices& heir);
  /// As `Effects::reserve_events`.
  [[nodiscard]] bool reserve_events(InstanceServices& services, std::uint32_t count);

  /// Fills a slot of `only`, or of the defaults if that is null.
  template <class Service>
  [[nodiscard]] bool bind(InstanceServices* only, ServiceSlot slot,
                          std::span<Service* const> services) {
    const std::size_t fields = slot.kind == ServiceKind::force_field ? services.size() : 0;
    if (!reserve_fields(only, fields) || !(only ? only->own : defaults_).bind(slot, services)) {
      return false;
    }
    resolve(only);
    return true;
  }

  /// Brings the game's lights up to date with the particles.
  void update_lights(const Kernels& kernels);
  /// The frame's lights for which no template is bound.
  std::span<const ParticleLight> write_lights(const Kernels& kernels);

 private:
  bool reserve_fields(InstanceServices* only, std::size_t more);
  void resolve(InstanceServices* only);
  /// Calls `visit(services, job, next_id)` for each system that has a `Lights` module.
  template <class Visit>
  void visit_lights(Visit visit);

  EventList* events_;
  SlotTable<Instance, Effect>* instances_;
  Bindings defaults_;
  Array<Owned<InstanceServices>> all_;  ///< Those in use, and then the spare ones.
  std::size_t used_ = 0;
  std::size_t event_total_ = 0;
  std::size_t collider_total_ = 0;
  std::size_t light_total_ = 0;
  FrameBuffer<ParticleLight> lights_;
};

}  // namespace kiln::particles
