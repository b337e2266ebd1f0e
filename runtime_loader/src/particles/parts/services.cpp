#include "particles/parts/services.h"

#include "math/vector.h"
#include "particles/system_compiler.h"

namespace kiln::particles {
namespace {

void check_slots(SystemCompiler& compiler, List<std::string_view> slots, const Place& place) {
  if (slots.size() > max_service_slots) {
    compiler.report(Problem::Kind::limit, place,
                    failure(ErrorCode::limit_exceeded, "%s has %u entries; the limit is %u",
                            Quoted(place.list).text, slots.size(), max_service_slots));
  }
}

void add_forces(SystemCompiler& compiler, content::ParticleExternalForces forces) {
  check_slots(compiler, forces.influences(), {"ExternalForces", "Influences"});
  compiler.system.field_multiplier = compiler.values.value(forces.multiplier());
  compiler.system.feels_fields = !is_zero(compiler.system.field_multiplier);
}

void add_collision(SystemCompiler& compiler, content::ParticleCollision collision) {
  const auto compile_plane = [&](content::ParticlePlane plane, Place place) {
    const Vector3 normal = normalized(plane.normal(), {});
    if (normal == Vector3{}) {
      place.field = "Normal";
      compiler.report(Problem::Kind::invalid, place,
                      failure(ErrorCode::invalid_argument, "a plane's `Normal` has no direction"));
    }
    return Plane{plane.position(), normal, plane.follow_system()};
  };
  Collision& module = compiler.system.collision;
  module = {
      compiler.add_items(collision.planes(), max_planes, {"Collision", "Planes"}, compile_plane),
      compiler.values.value(collision.bounce()),
      compiler.values.value(collision.dampen()),
      compiler.values.value(collision.lifetime_loss()),
      collision.min_kill_speed(),
      collision.max_kill_speed(),
      collision.radius_scale() / 2,
      collision.send_collision_messages(),
      collision.type() == content::ParticleCollisionType::world,
      collision.collider_force(),
      collision.multiply_collider_force_by_collision_angle(),
      collision.multiply_collider_force_by_particle_speed(),
      collision.multiply_collider_force_by_particle_size()};
  compiler.system.set(Feature::collision, module.with_world || module.planes.count > 0);
}

OverlapAction action_of(content::ParticleOverlapAction action) {
  return action == content::ParticleOverlapAction::kill       ? OverlapAction::kill
         : action == content::ParticleOverlapAction::callback ? OverlapAction::callback
                                                              : OverlapAction::ignore;
}

void add_trigger(SystemCompiler& compiler, content::ParticleTrigger trigger) {
  check_slots(compiler, trigger.colliders(), {"Trigger", "Colliders"});
  if (!trigger.colliders().empty()) {
    compiler.system.zone = {1,
                            {action_of(trigger.enter()), action_of(trigger.inside()),
                             action_of(trigger.exit()), action_of(trigger.outside())},
                            trigger.radius_scale() / 2};
  }
}

void add_lights(SystemCompiler& compiler, content::ParticleLights lights) {
  compiler.system.lights = {std::min({lights.max_lights(), max_lights, compiler.system.capacity}),
                            lights.ratio(),
                            lights.use_random_distribution(),
                            lights.use_particle_color(),
                            lights.size_affects_range(),
                            lights.alpha_affects_intensity(),
                            compiler.values.value(lights.range()),
                            compiler.values.value(lights.intensity())};
}

}  // namespace

void compile_services(SystemCompiler& compiler) {
  if (const auto forces = compiler.written.external_forces()) {
    add_forces(compiler, *forces);
  }
  if (const auto collision = compiler.written.collision()) {
    add_collision(compiler, *collision);
  }
  if (const auto trigger = compiler.written.trigger()) {
    add_trigger(compiler, *trigger);
  }
  if (const auto lights = compiler.written.lights()) {
    add_lights(compiler, *lights);
  }
}

bool has_sound_services(const Program& program, std::uint32_t index) {
  const System& system = program.systems[index];
  const Collision& collision = system.collision;
  const LightModule& lights = system.lights;
  return program.holds(collision.planes, max_planes) &&
         program.holds(collision.bounce, collision.dampen, collision.lifetime_loss,
                       system.field_multiplier, lights.range, lights.intensity) &&
         std::ranges::max(system.zone.actions) <= OverlapAction::callback &&
         lights.most <= max_lights && lights.ratio >= 0 && lights.ratio <= 1;
}

}  // namespace kiln::particles
