#include "scene/clock.h"

#include <algorithm>
#include <cmath>

namespace kiln {

std::uint32_t Clock::steps_in(float seconds) {
  const double steps = std::ceil((seconds - time_tolerance) * steps_per_second);
  return static_cast<std::uint32_t>(std::clamp<double>(steps, 0, UINT32_MAX));
}

int Clock::admit(double seconds) {
  // Frames that add up to a whole step must not miss it by their rounding errors.
  constexpr double slack = 1e-6;
  if (seconds > 0) {
    carried_ += std::min<double>(seconds * steps_per_second, max_steps_per_frame);
  }
  const int due = std::min(static_cast<int>(carried_ + slack), max_steps_per_frame);
  carried_ -= due;
  return due;
}

}  // namespace kiln
