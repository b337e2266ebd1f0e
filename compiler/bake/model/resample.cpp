#include "bake/model/resample.h"

#include <algorithm>
#include <cstring>

#include "bake/model/tip_meter.h"
#include "math/functions.h"
#include "math/transform.h"

namespace kiln::model {
namespace {

/// The span between two keys is halved this often at most.
constexpr int max_halvings = 14;

/// At a step there are two values: the one that time arrives at, and the one that it leaves with.
enum class Approach : std::uint8_t { arriving, leaving };

Quaternion rotation_at(const float* values) {
  return {values[0], values[1], values[2], values[3]};
}

void put_rotation(float* values, Quaternion rotation) {
  std::memcpy(values, &rotation, sizeof rotation);
}

Quaternion weighted_sum(Quaternion a, float a_share, Quaternion b, float b_share) {
  return normalized({a.x * a_share + b.x * b_share, a.y * a_share + b.y * b_share,
                     a.z * a_share + b.z * b_share, a.w * a_share + b.w * b_share});
}

Quaternion slerp(Quaternion from, Quaternion to, float share) {
  const float cosine = dot(from, to);
  float from_share = 1 - share;
  float to_share = share;
  // Under two degrees, a chord keeps within 1e-7 of the arc.
  if (std::abs(cosine) < 0.9999F) {
    const double angle = math::arc_cosine(std::abs(cosine));
    from_share = static_cast<float>(math::sine_cosine(angle * from_share).sine);
    to_share = static_cast<float>(math::sine_cosine(angle * to_share).sine);
  }
  return weighted_sum(from, from_share, to, cosine < 0 ? -to_share : to_share);
}

/// The value at `share` of the way from `key` to the next.
void interpolate(const RawChannel& channel, std::size_t key, float share, std::span<float> out) {
  const float* from = key_value(channel, key);
  const float* to = key_value(channel, key + 1);
  if (channel.interpolation == Interpolation::cubic) {
    const float span = channel.times[key + 1] - channel.times[key];
    const float* out_tangent = from + out.size();
    const float* in_tangent = to - out.size();
    const float left = 1 - share;
    for (std::size_t at = 0; at < out.size(); ++at) {
      out[at] = from[at] + (to[at] - from[at]) * share * share * (3 - 2 * share) +
                span * share * left * (out_tangent[at] * left - in_tangent[at] * share);
    }
  } else if (channel.property == Property::rotation) {
    put_rotation(out.data(),
                 slerp(normalized(rotation_at(from)), normalized(rotation_at(to)), share));
  } else {
    for (std::size_t at = 0; at < out.size(); ++at) {
      out[at] = from[at] + (to[at] - from[at]) * share;
    }
  }
}

void evaluate(const RawChannel& channel, float time, Approach side, std::span<float> out) {
  const std::vector<float>& times = channel.times;
  const auto found = side == Approach::leaving ? std::ranges::upper_bound(times, time)
                                               : std::ranges::lower_bound(times, time);
  const auto next = static_cast<std::size_t>(found - times.begin());
  const std::size_t key = next == 0 ? 0 : next - 1;
  if (next == 0 || next == times.size() || channel.interpolation == Interpolation::step ||
      times[key] == time) {
    std::copy_n(key_value(channel, key), out.size(), out.begin());
  } else if (times[next] == time) {
    std::copy_n(key_value(channel, next), out.size(), out.begin());
  } else {
    interpolate(channel, key, (time - times[key]) / (times[next] - times[key]), out);
  }
  if (channel.property == Property::rotation) {
    put_rotation(out.data(), normalized(rotation_at(out.data())));
  }
}

class Resampler {
 public:
  Resampler(std::span<const RawChannel* const> channels, TipMeter& meter, std::size_t max_frames)
      : channels_(channels), meter_(meter), max_frames_(max_frames) {
    for (const RawChannel* channel : channels) {
      if (channel->property == Property::rotation) {
        rotations_.push_back(width_);
      }
      width_ += channel->width();
    }
  }

  std::optional<std::vector<Frame>> run(float start, float end) {
    for (const float time : key_times(start, end)) {
      // What comes before a cut is no part of it.
      Frame arriving = frame_at(time, time == start ? Approach::leaving : Approach::arriving);
      Frame leaving = frame_at(time, Approach::leaving);
      const bool steps = arriving.values != leaving.values;
      extend_to(std::move(arriving), frames_.empty() ? 0 : max_halvings);
      if (steps) {
        extend_to(std::move(leaving), 0);
      }
      if (frames_.size() > max_frames_) {
        return std::nullopt;
      }
    }
    for (Frame& frame : frames_) {
      frame.time -= start;
    }
    return std::move(frames_);
  }

 private:
  std::vector<float> key_times(float start, float end) const {
    std::vector<float> times{start, end};
    for (const RawChannel* channel : channels_) {
      times.insert(times.end(), std::ranges::lower_bound(channel->times, start),
                   std::ranges::upper_bound(channel->times, end));
    }
    std::ranges::stable_sort(times);
    times.erase(std::unique(times.begin(), times.end()), times.end());
    return times;
  }

  Frame frame_at(float time, Approach side = Approach::leaving) const {
    Frame frame{time, std::vector<float>(width_)};
    std::span<float> rest = frame.values;
    for (const RawChannel* channel : channels_) {
      evaluate(*channel, time, side, rest.first(channel->width()));
      rest = rest.subspan(channel->width());
    }
    return frame;
  }

  /// Negates each rotation that lies on the far side from its match in the last frame.
  void align(Frame& frame) const {
    for (const std::size_t at : rotations_) {
      const Quaternion rotation = rotation_at(&frame.values[at]);
      if (!frames_.empty() && dot(rotation, rotation_at(&frames_.back().values[at])) < 0) {
        put_rotation(&frame.values[at], {-rotation.x, -rotation.y, -rotation.z, -rotation.w});
      }
    }
  }

  /// Whether the runtime's line from the last frame to `to` is near the source at `share`.
  bool is_near(const Frame& to, float share) const {
    const Frame& from = frames_.back();
    const float time = from.time + (to.time - from.time) * share;
    if (time <= from.time || time >= to.time) {
      return true;  // No float lies there.
    }
    const float exact_share = (time - from.time) / (to.time - from.time);
    std::vector<float> line(width_);
    for (std::size_t at = 0; at < width_; ++at) {
      line[at] = from.values[at] + (to.values[at] - from.values[at]) * exact_share;
    }
    return meter_.error(line, frame_at(time).values) <= resampling_share;
  }

  /// Adds `frame`, after as many others as it takes to stay near the source on the way.
  void extend_to(Frame frame, int halvings) {
    align(frame);
    // A chord strays most from an arc near the quarters, and from a parabola in the middle.
    if (halvings > 0 && frames_.size() <= max_frames_ &&
        !(is_near(frame, 0.21F) && is_near(frame, 0.5F) && is_near(frame, 0.79F))) {
      extend_to(frame_at((frames_.back().time + frame.time) / 2), halvings - 1);
      extend_to(std::move(frame), halvings - 1);
      return;
    }
    frames_.push_back(std::move(frame));
  }

  std::span<const RawChannel* const> channels_;
  TipMeter& meter_;
  std::size_t max_frames_;
  std::size_t width_ = 0;
  /// Where each rotation begins in a frame.
  std::vector<std::size_t> rotations_;
  std::vector<Frame> frames_;
};

}  // namespace

const float* key_value(const RawChannel& channel, std::size_t key) {
  return &channel.values[(key * channel.parts() + channel.parts() / 2) * channel.width()];
}

bool is_constant(const RawChannel& channel) {
  const std::size_t width = channel.width();
  const float* first = key_value(channel, 0);
  for (std::size_t at = 0; at < channel.values.size(); ++at) {
    const bool is_tangent = at / width % channel.parts() != channel.parts() / 2;
    if (channel.values[at] != (is_tangent ? 0 : first[at % width])) {
      return false;
    }
  }
  return true;
}

std::optional<std::vector<Frame>> resample(std::span<const RawChannel* const> channels, float start,
                                           float end, TipMeter& meter, std::size_t max_frames) {
  return Resampler(channels, meter, max_frames).run(start, end);
}

std::vector<float> first_value(const RawChannel& channel) {
  std::vector<float> value(channel.width());
  evaluate(channel, 0, Approach::arriving, value);
  return value;
}

}  // namespace kiln::model
