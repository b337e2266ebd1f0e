// The part of a system that meets the world: collision, triggers, force fields and lights.
#pragma once

#include "particles/tables.h"

namespace kiln::particles {

inline constexpr std::uint32_t max_planes = 64;

struct Plane {
  Vector3 point;
  Vector3 normal;
  std::uint32_t follows_system = 0;
};

struct Collision {
  Slice<Plane> planes;
  Value bounce;
  Value dampen;
  Value lifetime_loss;
  float min_kill_speed = 0;
  float max_kill_speed = 0;
  float radius_per_size = 0;
};

struct ServicesPart {
  Collision collision;
};

class SystemCompiler;
struct Program;

void compile_services(SystemCompiler& compiler);
/// Whether this part of system `index`, which may be hostile, is safe to run.
bool has_sound_services(const Program& program, std::uint32_t index);

}  // namespace kiln::particles
