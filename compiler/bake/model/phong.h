// Older formats describe a surface by Phong's model.
#pragma once

#include <algorithm>
#include <cmath>

namespace kiln::model {

/// The roughness whose highlight is as wide as that of a Phong exponent.
inline float roughness_of_phong(float exponent) {
  return std::sqrt(std::sqrt(2 / (std::max(exponent, 0.0F) + 2)));
}

}  // namespace kiln::model
