#include "particles/snapshot.h"

#include "math/transform.h"
#include "particles/random.h"
#include "particles/sample.h"

namespace kiln::particles {

Particle snapshot(const Job& job, std::size_t index) {
  const System& system = *job.system;
  const Pool& pool = *job.pool;
  const std::uint32_t seed = pool.seed(index);
  const float age = pool[stream::age][index];
  const float lifetime = pool[stream::lifetime][index];

  // A start value, which has a stream unless it is constant, times its change over the lifetime.
  const auto now = [&](const auto& start, std::uint32_t stored, const auto& change, Purpose purpose,
                       std::uint32_t channel) {
    const float first = stored != 0 ? pool[stored + channel][index] : start.low[channel];
    return first * sample(*job.program, change, age / lifetime, chance(seed, purpose), channel);
  };
  const auto color = [&](std::uint32_t channel) {
    return now(system.start_color, pool.layout.start_color, system.color, Purpose::color, channel);
  };
  const float size = job.setting->scale *
                     now(system.start_size, pool.layout.start_size, system.size, Purpose::size, 0);

  Particle particle{unscramble(seed) - job.setting->key,
                    pool.vector(stream::position, index),
                    pool.vector(stream::velocity, index),
                    {size, size, size},
                    {0, 0, pool[stream::rotation][index]},
                    {color(0) * system.brightness, color(1) * system.brightness,
                     color(2) * system.brightness, color(3)},
                    age,
                    lifetime};
  if (!system.has(Feature::world_space)) {
    particle.position = transform_point(job.setting->to_world, particle.position);
    particle.velocity = transform_direction(job.setting->to_world, particle.velocity);
  }
  return particle;
}

}  // namespace kiln::particles
