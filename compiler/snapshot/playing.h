// The part of a snapshot that says how a definition plays.
#pragma once

#include "inspect/simulation.h"
#include "snapshot/reach.h"
#include "snapshot/rules.h"
#include "snapshot/snapshot.h"

namespace kiln {

/// The keys of a moment's two hashes.
inline constexpr std::string_view state_hash_key = "state";
inline constexpr std::string_view frame_hash_key = "frame";

/// How `plan` plays a definition, but for when to stop and look.
SimulationSettings play_settings(const SourceDefinition& definition, const SnapshotPlan& plan);

/// Plays it in a world of its own, and adds nothing if its type cannot be played. If the runtime
/// refuses this one, the reason is the fact that is recorded.
void add_play(const SourceDefinition& definition, const SnapshotPlan& plan, const Reach& reach,
              SimulationSettings settings, Snapshot& snapshot);

/// "0.25 s"
std::string spell_time(double seconds);

}  // namespace kiln
