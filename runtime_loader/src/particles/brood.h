// What passes between a Birth sub-emitter and its kernel. Each parent particle runs an emitter of
// its own. In most steps that only adds to its debts along a straight line, which the kernel does
// for many parents at once. It leaves the other steps, which are irregular, to `Emitter::emit`.
#pragma once

#include "particles/emission.h"

namespace kiln::particles {

/// Nothing is divided by less than this.
inline constexpr float shortest_step = 1e-12F;
/// A shorter time tells no velocity from two places.
inline constexpr float shortest_leg = 1e-6F;

/// One Birth sub-emitter, for one step.
struct Brood {
  const System& child;
  const SubEmitter& slot;
  std::uint32_t number;  ///< Of the slot.
  std::uint32_t clocks;  ///< The parents' three streams: a clock, and the debts of the two rates.
  float pace;            ///< The child's seconds for each of the parents'.
  float factor;          ///< Multiplies the rates.
  Matrix to_child;       ///< From the parents' pool.
  Vector3 carried;       ///< The velocity of the parents' space against the child's, in the world.
  Vector3 carried_in_child;
};

/// What some parents emit in a step. Rows are in the child's space and time.
struct Litters {
  static constexpr std::uint32_t most = 256;
  using Numbers = std::array<float, most>;
  using Marks = std::array<std::uint64_t, most / 64>;

  struct Rate {
    Numbers births;
    Numbers first_time;
    Numbers interval;
  };

  alignas(64) std::array<Rate, 2> rates;  ///< Over time, and over distance.
  std::array<Numbers, 3> origin;          ///< As the step starts.
  std::array<Numbers, 3> velocity;
  Numbers speed;
  Numbers time;  ///< The emitter's, as the step starts.
  Numbers phase;
  Numbers phase_rate;
  Numbers key;

  /// The step has a burst, a hit, or the edge of a cycle. The kernel has changed nothing of these.
  Marks irregular;
  Marks bearing;  ///< The step is regular, and has births.

  Run run(const Rate& rate, std::size_t at) const {
    return {.first_time = rate.first_time[at],
            .interval = rate.interval[at],
            .origin = {origin[0][at], origin[1][at], origin[2][at]},
            .velocity = {velocity[0][at], velocity[1][at], velocity[2][at]},
            .phase = phase[at],
            .phase_rate = phase_rate[at]};
  }
  Source source(std::size_t at) const {
    return {time[at], speed[at], std::bit_cast<std::uint32_t>(key[at]), false};
  }
};

}  // namespace kiln::particles
