#include "particles/prewarm.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "particles/value_compiler.h"

namespace kiln::particles {
namespace {

/// Far beyond any limit. Inherited lifetimes multiply, and must stay finite.
constexpr double longest_counted_life = 1e12;

double longest_own_life(content::GameDataParticle effect, const System& system) {
  const content::ParticleSystem written = effect.systems()[system.written].value;
  const auto by_speed = written.lifetime_by_emitter_speed();
  return upper_bound(written.start_lifetime()) * system.multipliers[multiplied::lifetime].initial *
         (by_speed ? upper_bound(by_speed->curve()) : 1);
}

/// Upper bounds for the particles of one system that descend from one particle of a root.
struct Generation {
  bool reached = false;
  double life = 0;
  double last_death = 0;  ///< From the birth of the root's particle.
};

double longest_lineage(content::GameDataParticle effect, const Tables& tables,
                       std::span<const System> systems, std::size_t root) {
  std::array<Generation, max_systems> generations{};
  const double own = longest_own_life(effect, systems[root]);
  generations[root] = {true, own, own};
  double longest = 0;
  for (std::size_t index = root; index < systems.size(); ++index) {
    const Generation parent = generations[index];
    if (!parent.reached) {
      continue;
    }
    longest = std::max(longest, parent.last_death);
    for (const SubEmitter& slot : tables.items(systems[index].sub_emitters)) {
      // The game fires nothing during a prewarm.
      if (slot.is_empty() || slot.trigger == Trigger::manual) {
        continue;
      }
      const double factor = slot.passes(Inherit::lifetime) ? parent.life : 1;
      const double life =
          std::min(longest_own_life(effect, systems[slot.system]) * factor, longest_counted_life);
      Generation& child = generations[slot.system];
      child = {true, std::max(child.life, life),
               std::max(child.last_death, parent.last_death + life)};
    }
  }
  return longest;
}

}  // namespace

void plan_prewarm(content::GameDataParticle effect, const Tables& tables,
                  std::span<System> systems) {
  for (std::size_t index = 0; index < systems.size(); ++index) {
    System& system = systems[index];
    const content::ParticleSystem written = effect.systems()[system.written].value;
    if (written.prewarm() && written.loop() && !system.has(Feature::sub_emitter)) {
      const double seconds = longest_lineage(effect, tables, systems, index);
      const double cycles = std::ceil(seconds / written.duration());
      system.prewarm_cycles = static_cast<std::uint32_t>(std::clamp(cycles, 1.0, 1e9));
    }
  }
}

}  // namespace kiln::particles
