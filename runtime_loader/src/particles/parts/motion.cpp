#include "particles/parts/motion.h"

#include "math/functions.h"
#include "particles/system_compiler.h"

namespace kiln::particles {
namespace {

using WrittenTriple = std::array<content::ParticleValue, 3>;

Triple triple(ValueCompiler& values, const WrittenTriple& written, double scale = 1) {
  return {values.value(written[0], scale), values.value(written[1], scale),
          values.value(written[2], scale)};
}

bool is_all_zero(const Triple& axes) {
  return is_zero(axes[0]) && is_zero(axes[1]) && is_zero(axes[2]);
}

bool is_one(const Value& value) {
  return value.is_constant() && value.low[0] == 1;
}

Directed directed(ValueCompiler& values, const WrittenTriple& written,
                  content::ParticleAxes space) {
  const Triple axes = triple(values, written);
  return {!is_all_zero(axes), space == content::ParticleAxes::world, axes};
}

void add_force(System& system, ValueCompiler& values, content::ParticleForceOverLifetime force) {
  system.force = {directed(values, {force.x(), force.y(), force.z()}, force.space()),
                  force.randomized()};
}

void add_velocity(System& system, ValueCompiler& values,
                  content::ParticleVelocityOverLifetime written) {
  system.linear = directed(values, {written.x(), written.y(), written.z()}, written.space());
  Orbit& orbit = system.orbit;
  orbit.rate = triple(values, {written.orbital_x(), written.orbital_y(), written.orbital_z()},
                      math::radians_per_degree);
  orbit.centre = triple(
      values, {written.orbital_offset_x(), written.orbital_offset_y(), written.orbital_offset_z()});
  orbit.radial = values.value(written.radial());
  orbit.on = !is_all_zero(orbit.rate) || !is_zero(orbit.radial);
  system.speed_modifier = values.value(written.speed_modifier());
  system.modifies_speed = !is_one(system.speed_modifier);
}

void add_inherited_velocity(System& system, ValueCompiler& values,
                            content::ParticleInheritVelocity written) {
  const Value share = values.value(written.curve());
  system.inherited_velocity = {!is_zero(share),
                               written.mode() == content::ParticleInheritMode::current, share};
}

void add_lifetime_by_speed(SystemCompiler& compiler,
                           content::ParticleLifetimeByEmitterSpeed written) {
  const Value factor = compiler.values.value(written.curve());
  const Vector2 range = written.range();
  compiler.system.lifetime_by_speed = {!is_one(factor), range.x, range.y, factor};
  if (range.x > range.y) {
    compiler.report(
        Problem::Kind::invalid, {.module = "LifetimeByEmitterSpeed", .field = "Range"},
        failure(ErrorCode::invalid_argument, "`Range` must give the lower speed first"));
  }
}

void add_limit(System& system, ValueCompiler& values, content::ParticleLimitVelocity written) {
  const bool by_size = written.multiply_drag_by_particle_size();
  Limit& limit = system.limit;
  if (written.separate_axes()) {
    limit.by_axis = directed(values, {written.limit_x(), written.limit_y(), written.limit_z()},
                             written.space());
    limit.by_axis.on = 1;
  } else {
    limit.speed = values.value(written.limit());
  }
  limit.drag = values.value(written.drag(), by_size ? math::pi : 1);
  limit.dampen = written.dampen();
  system.set(Feature::limit, limit.dampen > 0 || !is_zero(limit.drag));
  system.set(Feature::drag_by_size, by_size);
  system.set(Feature::drag_by_speed, written.multiply_drag_by_particle_velocity());
}

void add_remaps(Noise& noise, ValueCompiler& values, content::ParticleNoise written) {
  const std::array separate{written.remap_x(), written.remap_y(), written.remap_z()};
  for (std::size_t axis = 0; axis < separate.size(); ++axis) {
    if (const auto curve = written.separate_axes() ? separate[axis] : written.remap()) {
      noise.remaps[axis] = 1;
      noise.remap[axis] = values.curve(*curve);
    }
  }
}

void add_noise(System& system, ValueCompiler& values, content::ParticleNoise written) {
  Noise& noise = system.noise;
  const double scale = written.damping() ? 1.0 / written.frequency() : 1;
  noise.separate_axes = written.separate_axes();
  if (written.separate_axes()) {
    noise.strength =
        triple(values, {written.strength_x(), written.strength_y(), written.strength_z()}, scale);
  } else {
    noise.strength[0] = values.value(written.strength(), scale);
  }
  noise.frequency = written.frequency();
  noise.octaves = written.octave_count();
  noise.octave_multiplier = written.octave_multiplier();
  noise.octave_scale = written.octave_scale();
  add_remaps(noise, values, written);
  noise.scroll_speed = values.value(written.scroll_speed());
  noise.position_amount = values.value(written.position_amount());
  noise.rotation_amount = values.value(written.rotation_amount(), math::radians_per_degree);
  noise.size_amount = values.value(written.size_amount());
  noise.plain = !written.separate_axes() && noise.octaves == 1 && !written.remap() &&
                is_zero(noise.scroll_speed) && is_one(noise.position_amount) &&
                is_zero(noise.rotation_amount) && is_zero(noise.size_amount);
  system.set(Feature::noise, !is_all_zero(noise.strength));
}

}  // namespace

void compile_motion(SystemCompiler& compiler) {
  System& system = compiler.system;
  ValueCompiler& values = compiler.values;
  const content::ParticleSystem written = compiler.written;
  system.gravity = values.value(written.gravity_modifier());
  system.set(Feature::gravity, !is_zero(system.gravity));
  if (const auto force = written.force_over_lifetime()) {
    add_force(system, values, *force);
  }
  if (const auto velocity = written.velocity_over_lifetime()) {
    add_velocity(system, values, *velocity);
  }
  const auto inherit = written.inherit_velocity();
  if (inherit && written.simulation_space() == content::ParticleSpace::world) {
    add_inherited_velocity(system, values, *inherit);
  }
  if (const auto by_speed = written.lifetime_by_emitter_speed()) {
    add_lifetime_by_speed(compiler, *by_speed);
  }
  if (const auto limit = written.limit_velocity_over_lifetime()) {
    add_limit(system, values, *limit);
  }
  if (const auto noise = written.noise()) {
    add_noise(system, values, *noise);
  }
  system.follows_emitter = system.inherited_velocity.on != 0 || system.lifetime_by_speed.on != 0 ||
                           !is_zero(system.noise.scroll_speed);
}

bool has_sound_motion(const Program& program, std::uint32_t index) {
  const System& system = program.systems[index];
  const Noise& noise = system.noise;
  for (const Triple* axes :
       {&system.force.axes, &system.linear.axes, &system.orbit.rate, &system.orbit.centre,
        &system.limit.by_axis.axes, &noise.strength, &noise.remap}) {
    if (!program.holds((*axes)[0], (*axes)[1], (*axes)[2])) {
      return false;
    }
  }
  return system.limit.dampen >= 0 && system.limit.dampen <= 1 && noise.octaves >= 1 &&
         noise.octaves <= max_octaves &&
         program.holds(system.gravity, system.orbit.radial, system.speed_modifier,
                       system.inherited_velocity.share, system.lifetime_by_speed.factor,
                       system.limit.speed, system.limit.drag, noise.scroll_speed,
                       noise.position_amount, noise.rotation_amount, noise.size_amount);
}

}  // namespace kiln::particles
