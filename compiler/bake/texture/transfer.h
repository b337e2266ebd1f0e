// Converts between stored channels and linear light, with the same result on every machine.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "kiln/content/textures.h"

namespace kiln {

/// A colour space's curve for bytes, as tables.
class Transfer {
 public:
  static const Transfer& of(content::ColorSpace space);

  /// The light that a byte stands for.
  float decode(std::uint8_t code) const { return light_[code]; }
  /// The nearest byte. `light` must not be negative.
  std::uint8_t encode(float light) const {
    light = std::min(light, 1.0F);
    return search_from(first_code_[static_cast<int>(light * steps)], light);
  }

 private:
  static constexpr int steps = 4096;

  explicit Transfer(content::ColorSpace space);

  std::uint8_t search_from(std::uint8_t code, float light) const {
    while (light >= upper_edge_[code]) {
      ++code;
    }
    return code;
  }

  std::array<float, 256> light_{};
  std::array<float, 256> upper_edge_{};
  std::array<std::uint8_t, steps + 1> first_code_{};
};

/// The light that each value of a sixteen-bit channel stands for.
const std::vector<float>& deep_light_table(content::ColorSpace space);

/// The greatest finite half float.
inline constexpr float max_half = 65504;

/// The bits of the nearest finite half float. `value` must not be negative.
std::uint16_t to_half(float value);

}  // namespace kiln
