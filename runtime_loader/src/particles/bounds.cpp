#include "particles/bounds.h"

#include <optional>

#include "math/vector.h"

namespace kiln::particles {

Bounds bounds_of(const Instance& instance, const Kernels& kernels) {
  const Recipe& recipe = instance.recipe();
  const std::span<const LiveSystem> systems = instance.systems();
  std::optional<Bounds> all;
  for (std::size_t index = 0; index < systems.size(); ++index) {
    const Job job = whole_job(recipe.program, index, systems[index]);
    if (job.count > 0) {
      const Bounds own = kernels.measure(job, recipe.drawings[index].reach);
      all = all ? Bounds{min(all->min, own.min), max(all->max, own.max)} : own;
    }
  }
  const Vector3 origin = systems.empty() ? Vector3{} : systems[0].setting.to_world.origin;
  return all.value_or(Bounds{origin, origin});
}

}  // namespace kiln::particles
