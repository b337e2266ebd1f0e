#include "inspect/simulation_census.h"

#include <algorithm>
#include <set>

#include "kiln/content/particles.h"
#include "kiln/content/units.h"

namespace kiln {
namespace {

/// The links of a definition that can lead to a particle effect.
std::vector<Id> playable_links(const Definition& definition) {
  std::vector<Id> links;
  const auto add_actors = [&](const auto& owner) {
    for (const auto& actors : {owner.actor_array(), owner.impact_actors()}) {
      for (const Id actor : actors) {
        links.push_back(actor);
      }
    }
  };
  if (const auto unit = definition.as<content::GameDataUnit>()) {
    add_actors(*unit);
  } else if (const auto scope = definition.as<content::GameDataActorScope>()) {
    add_actors(*scope);
  } else if (const auto actor = definition.as<content::GameDataActorParticle>()) {
    links.push_back(actor->particle().value_or(Link<content::GameDataParticle>()));
  }
  return links;
}

std::vector<Definition> reachable_effects(Content content, const Definition& subject) {
  std::vector<Definition> effects;
  std::set<std::uint64_t> visited;
  for (std::vector<Definition> pending{subject}; !pending.empty();) {
    const Definition definition = pending.back();
    pending.pop_back();
    if (definition.is<content::GameDataParticle>()) {
      effects.push_back(definition);
    }
    for (const Id link : playable_links(definition)) {
      if (link && visited.insert(link.hash).second) {
        pending.push_back(content.prepare(link).value_or({}));
      }
    }
  }
  return effects;
}

}  // namespace

ParticleCensus::ParticleCensus(World& world, const Definition& subject)
    : effects_(world.effects()) {
  const std::vector<Definition> effects = reachable_effects(world.content(), subject);
  several_effects_ = effects.size() > 1;
  for (const Definition& effect : effects) {
    for (const auto& system : content::GameDataParticle(effect.bytes).systems()) {
      systems_.try_emplace(key(effect.id, system.key));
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

std::map<std::string, SimulationReport::System> ParticleCensus::finish(bool list_particles) {
  note_emissions();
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
  return std::move(systems_);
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
