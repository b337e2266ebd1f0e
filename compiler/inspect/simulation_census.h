// Counts the particles of a simulation by system, those of effects that have ended too.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "inspect/simulation_report.h"
#include "kiln/world.h"

namespace kiln {

class ParticleCensus {
 public:
  /// Lists every system of these effects, so one that never plays counts zero.
  ParticleCensus(World& world, std::span<const std::string> reachable_effects);

  /// Notes what each effect has emitted so far. Call it whenever an effect may end before the next.
  void note_emissions();
  /// The counts as they stand.
  std::map<std::string, SimulationReport::System> count(bool list_particles);

 private:
  /// The effect in one of the world's slots.
  struct Seen {
    Effect effect;
    std::vector<SimulationReport::System*> systems;
    std::vector<std::uint64_t> emitted;
  };

  std::string key(Id particle, std::string_view system) const;
  Seen& seen(Effect effect);

  Effects effects_;
  bool several_effects_ = false;
  std::map<std::string, SimulationReport::System> systems_;
  std::vector<Seen> seen_;
};

}  // namespace kiln
