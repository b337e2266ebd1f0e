#include "particles/bounds.h"

#include <optional>

#include "math/vector.h"
#include "particles/strip_bounds.h"

namespace kiln::particles {

Bounds bounds_of(const Instance& instance, const Kernels& kernels) {
  const Recipe& recipe = instance.recipe();
  const std::span<const LiveSystem> systems = instance.systems();
  std::optional<Bounds> all;
  const auto include = [&](const std::optional<Bounds>& own) {
    if (own) {
      all = all ? Bounds{min(all->min, own->min), max(all->max, own->max)} : own;
    }
  };
  for (std::uint32_t index = 0; index < systems.size(); ++index) {
    const Job job = whole_job(recipe.program, index, systems[index]);
    if (job.count > 0) {
      include(kernels.measure(job, recipe.drawings[index].reach));
    }
    if (instance.strips && job.system->has_strips()) {
      include(strip_bounds(*instance.strips, job, index));
    }
  }
  const Vector3 origin = systems.empty() ? Vector3{} : systems[0].setting.to_world.origin;
  return all.value_or(Bounds{origin, origin});
}

}  // namespace kiln::particles
