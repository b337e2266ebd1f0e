// The way through a sound: its intro, its loop some number of times, and then the rest.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>

#include "kiln/content/sounds.h"
#include "scene/clock.h"

namespace kiln {

/// Times are the sound's own seconds since it was played.
class SoundCourse {
 public:
  /// `sound` is verified, so its loop is not empty. Without `loops` there is no end.
  SoundCourse(content::BakedSound sound, std::optional<std::uint32_t> loops)
      : sound_(sound), jump_count_(loops ? *loops - 1.0 : HUGE_VAL) {}

  bool has_ended_by(double time) const {
    return jump_count_ < 0 ||
           time + time_tolerance >= sound_.seconds() + jump_count_ * loop_length();
  }
  /// Whether it has yet to go back from the loop's end to its start.
  bool repeats_after(double time) const { return jumps_by(time) < jump_count_; }
  /// How often it has gone back by then, and how often it does in all.
  std::uint64_t laps_by(double time) const { return whole(std::min(jumps_by(time), jump_count_)); }
  std::uint64_t total_laps() const { return whole(jump_count_); }
  /// Seconds into the sound.
  double place_at(double time) const {
    return std::max(time - std::min(jumps_by(time), jump_count_) * loop_length(), 0.0);
  }

 private:
  static std::uint64_t whole(double count) {
    return count < 0x1p64 ? static_cast<std::uint64_t>(std::max(count, 0.0)) : UINT64_MAX;
  }
  double loop_frames() const { return sound_.loop_end() - sound_.loop_start(); }
  double loop_length() const { return loop_frames() / sound_.sample_rate(); }
  /// How often it would have gone back by then, were there no end to it.
  double jumps_by(double time) const {
    return std::floor(std::max(time * sound_.sample_rate() - sound_.loop_start(), 0.0) /
                      loop_frames());
  }

  content::BakedSound sound_;
  double jump_count_;
};

}  // namespace kiln
