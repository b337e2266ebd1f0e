// What a simulation plays. Each family of definitions starts, moves and stops in its own way.
#pragma once

#include <memory>

#include "kiln/world.h"

namespace kiln {

struct SimulationSettings;

/// All the instances of one definition.
class Subject {
 public:
  Subject() = default;
  Subject(const Subject&) = delete;
  Subject& operator=(const Subject&) = delete;
  virtual ~Subject() = default;

  /// Starts one more instance, with a seed of its own.
  virtual Status add_instance(Vector3 position) = 0;
  /// Moves those that have not ended.
  virtual Status move_to(Vector3 position) = 0;
  /// Ends them gracefully.
  virtual void stop() = 0;
  /// Whether an effect may be removed before the simulation is over.
  virtual bool loses_effects() const { return true; }
};

/// Null for a definition that cannot be played.
std::unique_ptr<Subject> make_subject(World& world, const Definition& definition,
                                      const SimulationSettings& settings);

}  // namespace kiln
