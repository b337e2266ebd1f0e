// Writes the frame's particles.

#include "math/float_mode.h"
#include "particles/simulator.h"

namespace kiln::particles {

ParticleDrawList Simulator::write_draw_list() {
  const FloatMode mode;
  ParticleBatch* const batches = batches_.begin_frame();
  ParticleInstance* const records = records_.begin_frame();
  std::size_t batch_count = 0;
  std::size_t record_count = 0;
  for (std::uint32_t slot = 0; slot < instances_.slot_count(); ++slot) {
    const Instance* instance = instances_.find(instances_.handle_at(slot));
    if (instance == nullptr || !instance->visible) {
      continue;
    }
    const Recipe& recipe = instance->recipe();
    for (std::size_t index = 0; index < recipe.parts.size(); ++index) {
      const Job job = whole_job(recipe.program, index, instance->systems()[index]);
      if (job.count == 0 || !job.system->has(Feature::drawn)) {
        continue;
      }
      ParticleInstance* const out = records + record_count;
      kernels_->draw(job, out);
      record_count += job.count;
      batches[batch_count++] = {
          recipe.parts[index].material, job.system->brightness, {out, job.count}};
    }
  }
  return {{batches, batch_count}, {records, record_count}};
}

}  // namespace kiln::particles
