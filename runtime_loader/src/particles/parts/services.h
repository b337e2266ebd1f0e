// The part of a system that meets the world: collision, triggers, force fields and lights. What
// only the game reads, such as slots' names and layer masks, stays in the definition.
#pragma once

#include "particles/tables.h"

namespace kiln::particles {

inline constexpr std::uint32_t max_planes = 64;
/// The most entries under `Influences`, and under a trigger's `Colliders`.
inline constexpr std::uint32_t max_service_slots = 32;
inline constexpr std::uint32_t max_lights = 10'000;

struct Plane {
  Vector3 point;
  Vector3 normal;
  Flag follows_system = 0;
};

struct Collision {
  Slice<Plane> planes;
  Value bounce;
  Value dampen;
  Value lifetime_loss;
  float min_kill_speed = 0;
  float max_kill_speed = 0;
  float radius_per_size = 0;
  Flag sends_messages = 0;
  Flag with_world = 0;
  float force = 0;
  Flag force_by_angle = 0;
  Flag force_by_speed = 0;
  Flag force_by_size = 0;
};

enum class Condition : std::uint8_t { enter, inside, exit, outside };
enum class OverlapAction : std::uint32_t { ignore, kill, callback };

/// The `Trigger` module.
struct Zone {
  Flag on = 0;
  std::array<OverlapAction, 4> actions{};  ///< For each `Condition`.
  float radius_per_size = 0;
};

struct LightModule {
  std::uint32_t most = 0;  ///< 0 when the module is off.
  float ratio = 0;
  Flag by_chance = 0;
  Flag uses_color = 0;
  Flag uses_size = 0;
  Flag uses_alpha = 0;
  Value range;
  Value intensity;
};

struct ServicesPart {
  Flag feels_fields = 0;
  Zone zone;
  Collision collision;
  Value field_multiplier;
  LightModule lights;

  /// Whether a step of it calls a service or raises particles' events.
  bool calls_host() const {
    return feels_fields || zone.on || collision.with_world || collision.sends_messages;
  }
};

class SystemCompiler;
struct Program;

void compile_services(SystemCompiler& compiler);
/// Whether this part of system `index`, which may be hostile, is safe to run.
bool has_sound_services(const Program& program, std::uint32_t index);

}  // namespace kiln::particles
