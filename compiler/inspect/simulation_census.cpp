#include "inspect/simulation_census.h"

#include <algorithm>

#include "kiln/content/particles.h"

namespace kiln {

ParticleCensus::ParticleCensus(World& world, std::span<const std::string> reachable_effects)
    : effects_(world.effects()), several_effects_(reachable_effects.size() > 1) {
  for (const std::string& id : reachable_effects) {
    for (const auto& system :
         world.content().get<content::GameDataParticle>(id).value_or({}).systems()) {
      systems_.try_emplace(key(id, system.key));
    }
  }
}

void ParticleCensus::note_emissions() {
  for (Effect effect = effects_.next(); effect; effect = effects_.next(effect)) {
    Seen& known = seen(effect);
    for (std::uint32_t index = 0; index < known.systems.size(); ++index) {
      const std::uint64_t emitted = effects_.system(effect, index).emitted;
      known.systems[index]->emitted += emitted - std::exchange(known.emitted[index], emitted);
    }
  }
}

std::map<std::string, SimulationReport::System> ParticleCensus::count(bool list_particles) {
  note_emissions();
  for (auto& [name, system] : systems_) {
    system = {.emitted = system.emitted};
  }
  for (Effect effect = effects_.next(); effect; effect = effects_.next(effect)) {
    const Seen& known = seen(effect);
    for (std::uint32_t index = 0; index < known.systems.size(); ++index) {
      SimulationReport::System& system = *known.systems[index];
      const std::uint32_t alive = effects_.system(effect, index).alive;
      system.alive += alive;
      if (list_particles) {
        system.particles.resize(system.alive);
        const std::span<Particle> added = std::span(system.particles).last(alive);
        effects_.read_particles(effect, index, added);
        std::ranges::sort(added, {}, &Particle::id);
      }
    }
  }
  return systems_;
}

std::string ParticleCensus::key(Id particle, std::string_view system) const {
  return (several_effects_ ? std::string(particle.name) + "/" : "").append(system);
}

ParticleCensus::Seen& ParticleCensus::seen(Effect effect) {
  seen_.resize(std::max<std::size_t>(seen_.size(), effect.index + std::size_t{1}));
  Seen& known = seen_[effect.index];
  if (known.effect != effect) {
    known = {effect};
    for (std::uint32_t index = 0; index < effects_.system_count(effect); ++index) {
      const std::string_view name = effects_.system(effect, index).name;
      known.systems.push_back(&systems_[key(effects_.definition(effect), name)]);
      known.emitted.push_back(0);
    }
  }
  return known;
}

}  // namespace kiln
