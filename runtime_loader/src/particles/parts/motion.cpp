#include "particles/parts/motion.h"

#include "math/functions.h"
#include "particles/system_compiler.h"

namespace kiln::particles {
namespace {

void add_limit(SystemCompiler& compiler) {
  System& system = compiler.system;
  const content::ParticleSystem written = compiler.written;
  if (const auto limit = written.limit_velocity_over_lifetime()) {
    const bool by_size = limit->multiply_drag_by_particle_size();
    system.limit = {compiler.values.value(limit->limit()),
                    compiler.values.value(limit->drag(), by_size ? math::pi : 1), limit->dampen()};
    system.set(Feature::limit, limit->dampen() > 0 || !is_zero(system.limit.drag));
    system.set(Feature::drag_by_size, by_size);
    system.set(Feature::drag_by_speed, limit->multiply_drag_by_particle_velocity());
  }
}

void add_noise(SystemCompiler& compiler) {
  System& system = compiler.system;
  const content::ParticleSystem written = compiler.written;
  if (const auto noise = written.noise()) {
    const double scale = noise->damping() ? 1.0 / noise->frequency() : 1;
    system.noise = {compiler.values.value(noise->strength(), scale), noise->frequency()};
    system.set(Feature::noise, !is_zero(system.noise.strength));
  }
}

}  // namespace

void compile_motion(SystemCompiler& compiler) {
  System& system = compiler.system;
  system.gravity = compiler.values.value(compiler.written.gravity_modifier());
  system.set(Feature::gravity, !is_zero(system.gravity));
  add_limit(compiler);
  add_noise(compiler);
}

bool has_sound_motion(const Program& program, std::uint32_t index) {
  const System& system = program.systems[index];
  return system.limit.dampen >= 0 && system.limit.dampen <= 1 &&
         program.holds(system.gravity, system.limit.speed, system.limit.drag,
                       system.noise.strength);
}

}  // namespace kiln::particles
