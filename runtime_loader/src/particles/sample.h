// Reads one value for one particle or moment. The kernels do the same for a block at a time.
#pragma once

#include <algorithm>

#include "particles/program.h"

namespace kiln::particles {

inline float sample(const Program& program, const Track& track, std::size_t channel, float time) {
  const float* starts = &program.numbers[track.table];
  time = std::min(std::max(time, starts[0]), track.end);
  std::size_t segment = 0;
  while (segment + 1 < track.segments && time >= starts[segment + 1]) {
    ++segment;
  }
  const std::size_t terms = track.degree + 1;
  float sum = 0;
  for (std::size_t row = (channel + 1) * terms; row > channel * terms; --row) {
    sum = sum * (time - starts[segment]) + starts[row * track.segments + segment];
  }
  return sum;
}

/// `share` is the random number that chooses between two bounds.
template <std::size_t Channels>
float sample(const Program& program, const Varying<Channels>& value, float time, float share,
             std::size_t channel = 0) {
  if (value.variation == Variation::random_place) {
    return sample(program, value.low_track, channel, share);
  }
  const bool tracks = value.has_tracks();
  const float low = tracks ? sample(program, value.low_track, channel, time) : value.low[channel];
  if (value.is_constant() || value.variation == Variation::track) {
    return low;
  }
  const float high =
      tracks ? sample(program, value.high_track, channel, time) : value.high[channel];
  return low + (high - low) * share;
}

}  // namespace kiln::particles
