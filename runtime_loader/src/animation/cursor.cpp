#include "animation/cursor.h"

#include <algorithm>
#include <cmath>

namespace kiln::animation {

void Cursor::advance(double seconds) {
  position += rate * seconds;
  if (!looping || length <= 0) {
    position = std::min(position, length);
  } else if (has_reached(position, length)) {
    position = std::fmod(position + moment_tolerance, length) - moment_tolerance;
  }
}

bool Cursor::passes(double moment, double seconds, bool just_begun) const {
  const double first = moment - start;
  if (!has_reached(first, 0) || !has_reached(length, first)) {
    return false;
  }
  const auto times_reached = [&](double at) -> double {
    if (!has_reached(at, first)) {
      return 0;
    }
    return looping && length > 0 ? 1 + std::floor((at + moment_tolerance - first) / length) : 1;
  };
  const double from = just_begun ? position - 2 * moment_tolerance : position;
  return times_reached(position + rate * seconds) > times_reached(from);
}

bool Cursor::leads_into(const Cursor& next) const {
  const auto is_at = [](double time, double moment) {
    return has_reached(time, moment) && has_reached(moment, time);
  };
  // A loop that has just come round stands at both of its ends.
  return clip == next.clip &&
         (is_at(start + position, next.start) ||
          (looping && is_at(position, 0) && is_at(start + length, next.start)));
}

}  // namespace kiln::animation
