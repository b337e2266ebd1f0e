// Finds the line of points of each trail, ribbon and beam of a system, at the moment of a frame.
#pragma once

#include "particles/radix_sort.h"
#include "particles/strip_mesh.h"
#include "particles/strips.h"

namespace kiln::particles {

/// One system as a frame shows it.
struct StripSource {
  const Kernels& kernels;
  const Strips& strips;
  const LiveSystem& live;
  std::uint32_t system;
  Job job;
  float rewind = 0;  ///< The share of the latest step that is taken back.

  /// The frame's moment, on the system's trail clock.
  double now() const {
    const float lag = job.setting->can_rewind ? rewind * job.setting->seconds : 0;
    return strips.lane(system).clock - lag;
  }
};

/// Where lines are put together. Only the capacity of the arrays is used.
struct LineRoom {
  explicit LineRoom(Allocator& allocator)
      : line(allocator), looks(allocator), heads(allocator), order(allocator) {}

  [[nodiscard]] bool reserve(const StripNeeds& needs) {
    return line.reserve(needs.longest + max_lanes) && looks.reserve(needs.ribbon_particles + 1) &&
           heads.reserve(needs.ribbon_particles) && order.reserve(2 * needs.ribbon_particles);
  }

  Array<StripPoint> line;
  Array<StripLook> looks;
  Array<StripHead, cache_line> heads;
  Array<SortEntry> order;
};

void trace_trails(const StripSource& source, LineRoom& room, StripMesh& mesh);
void trace_ribbons(const StripSource& source, LineRoom& room, StripMesh& mesh);
void trace_beams(const StripSource& source, LineRoom& room, StripMesh& mesh);

}  // namespace kiln::particles
