// What a simulation ended with, and its two printed forms.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "inspect/simulation_actors.h"
#include "kiln/effects.h"
#include "kiln/instruction_set.h"

namespace kiln {

struct SimulationReport {
  struct Event {
    double time = 0;
    std::string kind;
    std::string name;
  };
  struct Entity {
    std::string path;
    Vector3 position;
  };
  /// A particle system, summed over all that played it.
  struct System {
    std::uint64_t alive = 0;
    std::uint64_t emitted = 0;
    std::vector<Particle> particles;  ///< By instance, and then by id.
  };
  /// The sizes of the last frame's lists.
  struct Draws {
    std::size_t meshes = 0;
    std::size_t particles = 0;
    std::size_t voices = 0;
    std::size_t icons = 0;
    std::size_t texts = 0;
  };

  double time = 0;  ///< Of the last fixed step.
  InstructionSet instruction_set = InstructionSet::scalar;
  std::uint64_t hash = 0;
  std::vector<Event> events;
  std::vector<Entity> entities;
  std::map<std::string, System> systems;
  std::optional<std::vector<ListedActor>> actors;
  Draws draws;
  bool lists_particles = false;
};

std::string to_json(const SimulationReport& report);
/// A summary for people; long lists are cut short.
std::string to_text(const SimulationReport& report);

}  // namespace kiln
