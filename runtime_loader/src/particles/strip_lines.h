// Finds the line of points of each trail, ribbon and beam of a system, at the moment of a frame.
#pragma once

#include "particles/strip_mesh.h"
#include "particles/strips.h"

namespace kiln::particles {

/// A particle's place among the ribbons of its system.
struct RibbonEntry {
  std::uint32_t ribbon = 0;
  float age = 0;
  std::uint32_t newer = 0;  ///< How many have been born since.
  std::uint32_t index = 0;

  friend auto operator<=>(const RibbonEntry&, const RibbonEntry&) = default;
};

/// One system as a frame shows it.
struct StripSource {
  const Strips& strips;
  const LiveSystem& live;
  std::uint32_t system;
  Job job;
  float lag = 0;  ///< How far the frame is behind the latest step, in the system's seconds.
  const ParticleInstance* shown;  ///< Its particles as they would be drawn, in the pool's order.
};

/// The arrays have the room that `StripNeeds` asked for.
void trace_trails(const StripSource& source, Array<StripPoint>& line, StripMesh& mesh);
void trace_ribbons(const StripSource& source, Array<RibbonEntry>& order, Array<StripPoint>& line,
                   StripMesh& mesh);
void trace_beams(const StripSource& source, Array<StripPoint>& line, StripMesh& mesh);

}  // namespace kiln::particles
