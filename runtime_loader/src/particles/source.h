// What particles take from whatever emits them: a place on the shape's arc, a velocity, and the
// drift of the noise. The source is the system itself, or in a sub-emitter a parent particle.
#pragma once

#include <span>

#include "particles/kernels.h"

namespace kiln::particles {

struct Emitter;
struct LiveSystem;

/// A particle that emits.
struct Parent {
  std::uint32_t system = no_system;
  std::uint32_t index = 0;  ///< In its pool, when it was last seen.
  std::uint32_t seed = 0;
};

/// The emitter of one run of births.
struct Source {
  double time = 0;  ///< Its own, as the step starts.
  float speed = 0;  ///< In the world.
  std::uint32_t key = 0;
  bool is_burst = true;  ///< Otherwise it emits at a rate.
};

/// Whether births need `note_source`.
inline bool keeps_source(const Layout& layout) {
  return (layout.arc_place | layout.source_speed | layout.inherited_velocity) != 0;
}

/// Notes the source of a run that was just scheduled. With more room it would have had `wanted`.
void note_source(const Emitter& emitter, const Run& run, double wanted, const Source& source);

/// Readies system `index` for the step that is about to run.
void follow_emitter(const Program& program, std::span<LiveSystem> systems, std::uint32_t index);

}  // namespace kiln::particles
