#include "particles/strip_bounds.h"

#include "math/transform.h"
#include "particles/snapshot.h"

namespace kiln::particles {

std::optional<Bounds> strip_bounds(const Strips& strips, const Job& job, std::uint32_t system) {
  const TrailSettings& trails = job.system->trails;
  const BeamSettings& beam = job.system->beam;
  const Setting& setting = *job.setting;
  std::optional<Bounds> box;
  const auto include = [&](Vector3 point) {
    box = box ? Bounds{min(box->min, point), max(box->max, point)} : Bounds{point, point};
  };
  float largest = 0;
  for (std::size_t index = 0; index < job.count; ++index) {
    const Particle particle = snapshot(job, index);
    largest = std::max(largest, std::abs(particle.size.x));
    if (trails.kind != TrailKind::none) {
      include(particle.position);
    }
  }
  float width = (trails.size_affects_width != 0 ? largest : 1) * trails.style.widest;
  const Matrix to_world = trails.world_space != 0 ? Matrix{} : setting.pool_to_world;
  for (const Trail& trail : strips.pool().trails()) {
    if (trail.state == Trail::State::unused || trail.system != system) {
      continue;
    }
    width = std::max(width, trails.lingers != 0 ? trail.look.width * trails.style.widest : 0);
    strips.pool().each_point(trail, [&](Vector3 position, double /*time*/) {
      include(transform_point(to_world, position));
      return true;
    });
  }
  if (job.count > 0 && trails.joins_emitter != 0) {
    include(setting.to_world.origin);
  }
  if (job.count > 0 && beam.drawn != 0) {
    for (const Vector3 point : strips.beam_points(system, setting)) {
      include(point);
    }
    width = std::max(width, largest * beam.style.widest + 2 * beam.most_jitter * setting.scale);
  }
  const Vector3 margin = Vector3{width, width, width} / 2;
  return box ? std::optional(Bounds{box->min - margin, box->max + margin}) : std::nullopt;
}

}  // namespace kiln::particles
