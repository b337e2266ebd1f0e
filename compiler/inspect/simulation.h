// Plays a definition without a window, through the public runtime API alone, as a game would.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "inspect/simulation_report.h"
#include "kiln/layout.h"
#include "kiln/result.h"

namespace kiln {

class World;

/// The flags of `kiln simulate`. Times are in seconds.
struct SimulationSettings {
  static constexpr double max_time = 86'400;
  static constexpr double min_frame_time = 0.0001;
  static constexpr std::uint32_t max_instances = 1'000'000;
  /// The most that the world may allocate.
  static constexpr std::size_t max_bytes = std::size_t{4} << 30U;

  std::string id;
  double time = 1;
  double frame_time = 1.0 / 60;
  std::uint64_t seed = 0;
  Vector3 position;
  Vector3 velocity;
  std::optional<double> stop_at;
  std::uint32_t instances = 1;
  std::optional<InstructionSet> instruction_set;
  bool list_particles = false;
  bool list_actors = false;
  bool entity_events = false;
  std::map<std::string, double> conditions;  ///< When each of a sequence's becomes true.
  std::string source;       ///< What is spawned to be a sequence's source; empty for a bare entity.
  std::string source_path;  ///< Of the source within that; empty for its root.
  std::vector<std::string> reachable_effects;
  std::uint32_t threads = 1;
  std::span<const layout::Type* const> own_types;  ///< The game's, as the packs describe them.

  /// Rising times, none after `time`. At each, `on_moment` gets the world and the report so far.
  std::vector<double> moments;
  std::function<void(World&, const SimulationReport&)> on_moment;
};

/// Mounts `packs` in order, and plays. The settings must lie within their limits.
Result<SimulationReport> simulate(std::span<const std::span<const std::byte>> packs,
                                  const SimulationSettings& settings);

}  // namespace kiln
