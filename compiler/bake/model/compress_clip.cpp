#include "bake/model/compress_clip.h"

#include <algorithm>
#include <cmath>

namespace kiln::model {
namespace {

/// The share of the tolerance that dropping frames may take, and that it and quantising may take
/// together. Resampling has had its own, and a little is left for what lies between the probes.
constexpr float dropping_share = 0.45F;
constexpr float compression_share = 0.7F;
static_assert(resampling_share + compression_share < 1);

void mix(std::span<const float> from, std::span<const float> to, float share,
         std::vector<float>& out) {
  out.resize(from.size());
  for (std::size_t at = 0; at < out.size(); ++at) {
    out[at] = from[at] + (to[at] - from[at]) * share;
  }
}

/// The fewest bits that keep every value from `least` to `most` within `allowed`.
Quantizer fit(float least, float most, float at_rest, float allowed) {
  if (most - at_rest <= allowed && at_rest - least <= allowed) {
    return {at_rest};
  }
  if (most - least <= allowed) {
    return {least + (most - least) / 2};
  }
  Quantizer quantizer{.least = least};
  do {
    ++quantizer.bits;
    quantizer.step = (most - least) / static_cast<float>((1U << quantizer.bits) - 1);
  } while (quantizer.step > 2 * allowed && quantizer.bits < Quantizer::exact_bits);
  return quantizer;
}

class Compressor {
 public:
  Compressor(std::span<const Frame> frames, TipMeter& meter) : frames_(frames), meter_(meter) {}

  CompressedClip run(std::span<const Track> tracks) {
    kept_ = {0};
    if (frames_.size() > 1) {
      keep_frames_until(frames_.size() - 1);
    }
    drop_spare_frames();
    CompressedClip clip{.quantizers = choose_quantizers(tracks)};
    for (const std::size_t index : kept_) {
      clip.frames.push_back(frames_[index]);
    }
    return clip;
  }

 private:
  /// The error of the line from `start` at frame `from` to `end` at frame `to`. It is probed at
  /// frame `at`, or halfway from there to the next, where a chord strays from an arc.
  float error_at(std::size_t from, std::span<const float> start, std::size_t to,
                 std::span<const float> end, std::size_t at, bool halfway) {
    const Frame& next = frames_[halfway ? at + 1 : at];
    const double span = double{frames_[to].time} - frames_[from].time;
    const double time = (double{frames_[at].time} + next.time) / 2 - frames_[from].time;
    mix(frames_[at].values, next.values, 0.5F, wanted_);
    mix(start, end, span > 0 ? static_cast<float>(time / span) : 0, got_);
    return meter_.error(wanted_, got_);
  }

  /// Whether that line stays within `limit` all the way between its ends.
  bool line_fits(std::size_t from, std::span<const float> start, std::size_t to,
                 std::span<const float> end, float limit) {
    for (std::size_t at = from; at < to; ++at) {
      const bool steps = frames_[at].time == frames_[at + 1].time;
      if ((at > from && error_at(from, start, to, end, at, false) > limit) ||
          (!steps && error_at(from, start, to, end, at, true) > limit)) {
        return false;
      }
    }
    return true;
  }

  bool can_skip(std::size_t from, std::size_t to) {
    return to == from + 1 ||
           line_fits(from, frames_[from].values, to, frames_[to].values, dropping_share);
  }

  /// Douglas and Peucker's method: split at the frame that strays most, which finds the corners.
  void keep_frames_until(std::size_t to) {
    const std::size_t from = kept_.back();
    if (can_skip(from, to)) {
      kept_.push_back(to);
      return;
    }
    // Splitting within the middle half keeps the work near linear.
    const std::size_t margin = std::max<std::size_t>((to - from) / 4, 1);
    std::size_t split = from + margin;
    float worst = 0;
    for (std::size_t at = split; at + margin <= to; ++at) {
      const float error = error_at(from, frames_[from].values, to, frames_[to].values, at, false);
      split = error > worst ? at : split;
      worst = std::max(worst, error);
    }
    keep_frames_until(split);
    keep_frames_until(to);
  }

  /// A later split can make an earlier one needless.
  void drop_spare_frames() {
    std::vector<std::size_t> needed{0};
    for (std::size_t at = 1; at < kept_.size(); ++at) {
      if (at + 1 == kept_.size() || !can_skip(needed.back(), kept_[at + 1])) {
        needed.push_back(kept_[at]);
      }
    }
    kept_ = std::move(needed);
  }

  bool fits(std::span<const Quantizer> quantizers) {
    std::vector<float> start(quantizers.size());
    std::vector<float> end(quantizers.size());
    for (std::size_t at = 0; at < kept_.size(); ++at) {
      const std::vector<float>& values = frames_[kept_[at]].values;
      for (std::size_t track = 0; track < values.size(); ++track) {
        end[track] = quantizers[track].stored(values[track]);
      }
      if (meter_.error(values, end) > compression_share ||
          (at > 0 && !line_fits(kept_[at - 1], start, kept_[at], end, compression_share))) {
        return false;
      }
      start.swap(end);
    }
    return true;
  }

  /// Every number gets the same share of its leeway: the largest that passes when measured.
  std::vector<Quantizer> choose_quantizers(std::span<const Track> tracks) {
    std::vector<float> least = frames_[0].values;
    std::vector<float> most = least;
    for (const std::size_t index : kept_) {
      for (std::size_t track = 0; track < tracks.size(); ++track) {
        least[track] = std::min(least[track], frames_[index].values[track]);
        most[track] = std::max(most[track], frames_[index].values[track]);
      }
    }
    std::vector<Quantizer> quantizers(tracks.size());
    for (float share = compression_share;; share = share > 1e-4F ? share * 0.75F : 0) {
      for (std::size_t at = 0; at < tracks.size(); ++at) {
        quantizers[at] = fit(least[at], most[at], tracks[at].at_rest, tracks[at].leeway * share);
      }
      if (share == 0 || fits(quantizers)) {
        return quantizers;
      }
    }
  }

  std::span<const Frame> frames_;
  TipMeter& meter_;
  std::vector<std::size_t> kept_;
  std::vector<float> wanted_;
  std::vector<float> got_;
};

}  // namespace

std::uint32_t Quantizer::key(float value) const {
  if (bits == 0) {
    return 0;
  }
  const auto nearest = static_cast<std::uint32_t>(std::floor(double{value - least} / step + 0.5));
  return std::min(nearest, (1U << bits) - 1);
}

float Quantizer::stored(float value) const {
  return bits == exact_bits ? value : least + step * static_cast<float>(key(value));
}

CompressedClip compress_clip(std::span<const Frame> frames, std::span<const Track> tracks,
                             TipMeter& meter) {
  return Compressor(frames, meter).run(tracks);
}

}  // namespace kiln::model
