// Turns the host's frames, of any length, into fixed steps.
#pragma once

#include <cstdint>

namespace kiln {

class Clock {
 public:
  static constexpr int steps_per_second = 60;
  static constexpr int max_steps_per_frame = 15;
  static constexpr double step_seconds = 1.0 / steps_per_second;

  /// The fewest steps that last `seconds`, which is not negative.
  static std::uint32_t steps_in(float seconds);

  /// Takes in a frame's time, and returns how many steps are now due.
  int admit(double seconds);
  /// Counts one step as taken.
  void tick() { ++steps_; }

  /// How far the frames so far reach past the last step that is due, from 0 to 1.
  double steps_past() const { return carried_; }
  std::uint64_t steps() const { return steps_; }
  double time() const { return static_cast<double>(steps_) / steps_per_second; }

 private:
  std::uint64_t steps_ = 0;
  double carried_ = 0;  ///< The part of a step that earlier frames left over.
};

/// Content gives times as floats, so 0.1 s is a little more than six steps. A moment this close to
/// the end of a step, in seconds, counts as reached by it.
inline constexpr double time_tolerance = 1e-5;

}  // namespace kiln
