// What joins one instance to the game's services: which of them each system uses, the lights that
// it holds, and the particle events of the step. An effect that uses none has no such thing.
#pragma once

#include <array>
#include <span>

#include "kiln/particle_services.h"
#include "particles/instance.h"
#include "particles/services/bindings.h"
#include "particles/services/lights.h"

namespace kiln::content {
class ParticleSystem;
}

namespace kiln::particles {

/// How many events an effect has room for in one step, unless the game asks for more.
std::uint32_t usual_event_room(const Program& program);

/// A collision or trigger event, as it waits for the end of the step.
struct Sighting {
  EffectEvent::Kind kind = EffectEvent::Kind::collision;
  std::uint32_t system = 0;
  std::uint32_t particle = 0;
  std::uint32_t slots = 0;  ///< A bit for each collider of a trigger.
  std::optional<std::uint32_t> plane;
  ParticleCollider* collider = nullptr;
  Vector3 position;
  Vector3 velocity;
  Vector3 normal;
};

struct AppliedField {
  ParticleForceField* field = nullptr;
  bool listed = false;  ///< It applies whatever its layer.
};

/// A slot that a module names.
struct Need {
  ServiceKind kind = ServiceKind::force_field;
  std::uint32_t system = 0;
  std::uint32_t place = 0;  ///< In the module's list.
  std::string_view name;
  bool listed = false;  ///< It comes from `Influences`.
  bool bound = false;
  bool settled = false;  ///< It was reported as not bound, or never is to be.
};

struct SystemServices {
  InstanceServices* owner = nullptr;
  std::uint32_t index = 0;
  std::span<const AppliedField> fields;  ///< Each once.
  std::uint32_t field_layers = 0;
  ParticlePhysics* physics = nullptr;
  SweepFilter filter;
  std::array<ParticleCollider*, max_service_slots> colliders{};
  std::uint32_t bound_colliders = 0;  ///< A bit for each.
  Lights lights;
};

class InstanceServices {
 public:
  explicit InstanceServices(Allocator& allocator);
  InstanceServices(const InstanceServices&) = delete;
  InstanceServices& operator=(const InstanceServices&) = delete;
  ~InstanceServices() { release_lights(); }

  /// Readies this, which may have served another, for `instance`. False when memory is refused.
  [[nodiscard]] bool attach(Instance& instance);
  /// Makes room for `resolve`, once `shared` or `own` holds `more` than now.
  [[nodiscard]] bool reserve_fields(const Bindings& shared, std::size_t more);
  /// Looks up each slot in `own`, and failing that in `shared`.
  void resolve(const Bindings& shared);
  void release_lights();
  /// Takes the names of its slots from `recipe`, whose record has moved.
  void renew_names(const Recipe& recipe);

  bool has_news() const { return !sightings.empty() || lost > 0 || unbound_is_due || fault; }
  /// Keeps an event for the end of the step, or counts it as lost.
  void note(const Sighting& sighting);
  /// Counts an event of `system` for which there was no room.
  void lose(std::uint32_t system);
  /// Notes that a service of `system` gave something that could not be used.
  void blame(std::uint32_t system, const char* message);

  Effect effect;
  std::size_t seat = 0;  ///< In the switchboard.
  Bindings own;
  Array<SystemServices> systems;
  Array<Need> needs;
  bool unbound_is_due = false;
  bool live = false;  ///< False while the past is made up, as in prewarming: the game sees nothing.

  Array<Sighting> sightings;
  std::uint32_t event_room = 0;
  std::uint32_t widest_trigger = 0;  ///< The most colliders that one event may list.
  std::uint32_t lost = 0;
  std::uint32_t lost_system = 0;
  const char* fault = nullptr;
  std::uint32_t fault_system = 0;
  std::size_t light_room = 0;

 private:
  bool add_needs(const System& system, content::ParticleSystem written, SystemServices& services);
  bool add_need(Need need);
  void apply_fields(SystemServices& services, std::span<const Binding> found, bool listed);

  Array<AppliedField> fields_;
  LightStore light_store_;
  std::size_t forced_systems_ = 0;
};

/// While it lives, what the particles do is happening now, so the game is told of it.
class LiveStep {
 public:
  /// `services` may be null.
  explicit LiveStep(InstanceServices* services) : services_(services) { set(true); }
  LiveStep(const LiveStep&) = delete;
  LiveStep& operator=(const LiveStep&) = delete;
  ~LiveStep() { set(false); }

 private:
  void set(bool live) const {
    if (services_ != nullptr) {
      services_->live = live;
    }
  }

  InstanceServices* services_;
};

}  // namespace kiln::particles
