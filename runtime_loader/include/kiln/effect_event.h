// What particle effects tell the game: as a list from `Effects::events`, and to listeners.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "kiln/geometry.h"
#include "kiln/handles.h"
#include "kiln/id.h"

namespace kiln {

class ParticleCollider;

/// One playing copy of a `GameDataParticle`.
using Effect = Handle<struct EffectTag>;

/// Why an effect may not play as its author meant. Later releases may add causes.
enum class EffectDiagnostic : std::uint8_t {
  none,                      ///< The event is of another kind.
  shared_sub_emitter_order,  ///< Independent systems share a sub-emitter, so their order matters.
  delayed_graph_prewarm,     ///< Three levels of sub-emitters are prewarmed with a start delay.
  trail_points_exhausted,    ///< Trails need more points than the effect has.
  service_unbound,           ///< Nothing is bound to a slot that a module uses.
  service_fault,             ///< A service gave a number that cannot be used, or refused a light.
  events_lost,               ///< There were more events than room; see `Effects::reserve_events`.
};

/// One of the colliders that a `Trigger` module lists.
struct TriggerCollider {
  std::uint32_t slot = 0;                ///< Its place under `Colliders`, from 0.
  ParticleCollider* collider = nullptr;  ///< What was bound there.
};

/// Something that happened to an effect. Later releases may add kinds, and members at the end.
struct EffectEvent {
  /// What happened.
  enum class Kind : std::uint8_t {
    stopped,     ///< A system with a `StopAction`, and all its descendants, have drained.
    diagnostic,  ///< Something is amiss, and the effect plays on.
    collision,   ///< A particle of a system with `SendCollisionMessages` hit something.
    enter,       ///< A particle came into its trigger's colliders.
    inside,      ///< A particle is in its trigger's colliders.
    exit,        ///< A particle left its trigger's colliders.
    outside,     ///< A particle is in none of its trigger's colliders.
  };
  Kind kind = Kind::stopped;  ///< What happened.
  Effect effect;              ///< To which effect; it may be gone by now.
  Id definition;              ///< That effect's `GameDataParticle`.
  std::uint32_t system = 0;   ///< The system's index.
  std::string_view name;      ///< The system's name.
  double time = 0;            ///< The world's time at the end of the step.

  std::uint32_t particle = 0;  ///< The id of the particle; it may be dead by now.
  Vector3 position;            ///< In the world: the point that was hit, or else the particle.
  Vector3 velocity;            ///< The particle's, in the world, before any bounce.
  Vector3 normal;              ///< Of the surface that was hit, in the world.
  std::optional<std::uint32_t> plane;          ///< The place under `Planes` of what was hit,
  ParticleCollider* collider = nullptr;        ///< or what the game's physics said it was.
  std::span<const TriggerCollider> colliders;  ///< Those entered, left or overlapped.

  EffectDiagnostic diagnostic = EffectDiagnostic::none;  ///< What is amiss.
  std::uint32_t lost = 0;                                ///< How many events had no room.
  std::string_view message;                              ///< For a log.
  std::string_view slot;                                 ///< The slot that is not bound.

  Entity entity;  ///< That of the effect's `EffectOptions`; it may be gone by now.
};

/// Hears of events after the step in which they happen, on the thread that steps the world.
class EffectListener {
 public:
  /// It may call anything of `Effects`, but must not step or destroy the world, or throw.
  virtual void on_event(const EffectEvent& event) = 0;

 protected:
  ~EffectListener() = default;
};

/// Names one call of `Effects::subscribe`.
using EffectSubscription = Handle<struct EffectSubscriptionTag>;

}  // namespace kiln
