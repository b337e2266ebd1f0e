// A place within a slice of a clip, which moves as time passes.
#pragma once

#include <cstdint>
#include <optional>

namespace kiln::animation {

/// Content gives times as floats. A moment this many seconds ahead counts as reached.
inline constexpr double moment_tolerance = 1e-5;

/// Whether `time` has reached `moment`.
constexpr bool has_reached(double time, double moment) {
  return time + moment_tolerance >= moment;
}

struct Cursor {
  std::optional<std::uint32_t> clip;  ///< An index into the model's `Animations`.
  bool looping = false;               ///< Otherwise it stops at the slice's end.
  double start = 0;                   ///< Where the slice begins in the clip.
  double length = 0;                  ///< Of the slice.
  double position = 0;                ///< Within the slice.
  double rate = 0;                    ///< Seconds of the clip in one second.

  /// Seconds into the clip.
  float time() const { return static_cast<float>(position > 0 ? start + position : start); }
  /// Lets time pass. With none, it only brings the position into the slice.
  void advance(double seconds);
  /// Whether `advance(seconds)` would reach the clip's time `moment`. Where the cursor stands now
  /// counts only if it has `just_begun`.
  bool passes(double moment, double seconds, bool just_begun) const;
  /// Whether `next` begins at the place in the same clip that this one has come to.
  bool leads_into(const Cursor& next) const;
};

}  // namespace kiln::animation
