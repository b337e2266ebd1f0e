// Makes a resampled clip smaller, for as long as its tips stay within the tolerance: first it drops
// frames, and then it gives each number as few bits as will do.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "bake/model/resample.h"
#include "bake/model/tip_meter.h"

namespace kiln::model {

/// How one number of every frame is stored.
struct Quantizer {
  /// A number that needs this many bits is kept as the float that it is.
  static constexpr std::uint32_t exact_bits = 24;

  float least = 0;         ///< The value of key 0.
  float step = 0;          ///< What one more adds.
  std::uint32_t bits = 0;  ///< With none, the number holds still.

  /// The nearest key. Not for an exact number.
  std::uint32_t key(float value) const;
  /// The value as the runtime will see it.
  float stored(float value) const;
};

/// What compression must know of one number of a frame.
struct Track {
  float at_rest = 0;
  float leeway = 0;  ///< See `TipMeter::leeway`.
};

struct CompressedClip {
  std::vector<Frame> frames;
  std::vector<Quantizer> quantizers;  ///< One for each track.
};

/// `frames` come from `resample`, with the same meter.
CompressedClip compress_clip(std::span<const Frame> frames, std::span<const Track> tracks,
                             TipMeter& meter);

}  // namespace kiln::model
