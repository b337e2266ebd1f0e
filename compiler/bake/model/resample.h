// Turns a clip's channels, each with its own keys and curve, into frames on one timeline that
// straight lines join. The runtime then needs one search and one kind of arithmetic a clip.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "bake/model/raw_model.h"

namespace kiln::model {

class TipMeter;

/// The share of the tolerance by which a line between frames may stray from the source's curve.
inline constexpr float resampling_share = 0.25F;

struct Frame {
  float time = 0;
  /// The numbers of every channel, one channel after another.
  std::vector<float> values;
};

/// Whether the channel has one value at all times.
bool is_constant(const RawChannel& channel);

/// One or more frames from `start` to `end`, in order and timed from `start`; two at one time make
/// a step. Each rotation is of unit length, and on the same side as the one before it. Nothing if
/// that takes more than `max_frames`.
std::optional<std::vector<Frame>> resample(std::span<const RawChannel* const> channels, float start,
                                           float end, TipMeter& meter, std::size_t max_frames);

/// The `width()` numbers of a key, without its tangents.
const float* key_value(const RawChannel& channel, std::size_t key);

/// The channel's value before its first key.
std::vector<float> first_value(const RawChannel& channel);

}  // namespace kiln::model
