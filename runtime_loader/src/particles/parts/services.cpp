#include "particles/parts/services.h"

#include "math/vector.h"
#include "particles/system_compiler.h"

namespace kiln::particles {
namespace {

void add_collision(SystemCompiler& compiler) {
  System& system = compiler.system;
  const content::ParticleSystem written = compiler.written;
  const auto collision = written.collision();
  if (!collision) {
    return;
  }
  const auto compile_plane = [&](content::ParticlePlane plane, Place place) {
    const Vector3 normal = normalized(plane.normal(), {});
    if (normal == Vector3{}) {
      place.field = "Normal";
      compiler.report(Problem::Kind::invalid, place,
                      failure(ErrorCode::invalid_argument, "a plane's `Normal` has no direction"));
    }
    return Plane{plane.position(), normal, plane.follow_system() ? 1U : 0U};
  };
  system.collision = {
      compiler.add_items(collision->planes(), max_planes, {"Collision", "Planes"}, compile_plane),
      compiler.values.value(collision->bounce()),
      compiler.values.value(collision->dampen()),
      compiler.values.value(collision->lifetime_loss()),
      collision->min_kill_speed(),
      collision->max_kill_speed(),
      collision->radius_scale() / 2};
  system.set(Feature::collision, system.collision.planes.count > 0);
}

}  // namespace

void compile_services(SystemCompiler& compiler) {
  add_collision(compiler);
}

bool has_sound_services(const Program& program, std::uint32_t index) {
  const System& system = program.systems[index];
  const Collision& collision = system.collision;
  return program.holds(collision.planes, max_planes) &&
         program.holds(collision.bounce, collision.dampen, collision.lifetime_loss);
}

}  // namespace kiln::particles
