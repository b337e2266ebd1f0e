// Four floats that are worked on at once. Each lane rounds as a lone float does, on any machine.
#pragma once

#include <algorithm>
#include <cstdint>

#include "kiln/geometry.h"

namespace kiln::preview {

using Lanes = float __attribute__((vector_size(16)));
/// Red, green and blue in linear light, and then alpha.
using Light = Lanes;

inline constexpr Light white{1, 1, 1, 1};

inline Lanes lanes_of(Vector3 vector, float last = 0) {
  return Lanes{vector.x, vector.y, vector.z, last};
}
inline Lanes lanes_of(Vector4 vector) {
  return Lanes{vector.x, vector.y, vector.z, vector.w};
}
inline Vector3 vector_of(Lanes lanes) {
  return {lanes[0], lanes[1], lanes[2]};
}
inline Lanes mix(Lanes from, Lanes to, float share) {
  return from + (to - from) * share;
}
inline Light with_alpha(Light light, float alpha) {
  light[3] = alpha;
  return light;
}
inline float brightest(Light light) {
  return std::max({light[0], light[1], light[2]});
}

/// Unlike `std::clamp`, it takes what is not a number to `least`.
inline float within(float value, float least, float most) {
  return value > least ? std::min(value, most) : least;
}
inline float saturated(float value) {
  return within(value, 0, 1);
}
inline Lanes saturated(Lanes lanes) {
  return lanes > Lanes{} ? (lanes < white ? lanes : white) : Lanes{};
}

}  // namespace kiln::preview
