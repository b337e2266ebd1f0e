#include "bake/texture/transfer.h"

#include <bit>

#include "math/functions.h"

namespace kiln {
namespace {

using content::ColorSpace;

float to_light(double value, ColorSpace space) {
  if (space == ColorSpace::srgb) {
    value = value <= 0.04045 ? value / 12.92 : math::power((value + 0.055) / 1.055, 2.4);
  }
  return static_cast<float>(value);
}

std::vector<float> make_deep_table(ColorSpace space) {
  std::vector<float> table(UINT16_MAX + 1);
  for (int code = 0; code <= UINT16_MAX; ++code) {
    table[code] = to_light(code / double{UINT16_MAX}, space);
  }
  return table;
}

}  // namespace

Transfer::Transfer(ColorSpace space) {
  for (int code = 0; code < 256; ++code) {
    light_[code] = to_light(code / 255.0, space);
    upper_edge_[code] = code < 255 ? to_light((code + 0.5) / 255, space) : 2;
  }
  for (int step = 1; step <= steps; ++step) {
    first_code_[step] = search_from(first_code_[step - 1], static_cast<float>(step) / steps);
  }
}

const Transfer& Transfer::of(ColorSpace space) {
  static const Transfer linear(ColorSpace::linear);
  static const Transfer srgb(ColorSpace::srgb);
  return space == ColorSpace::srgb ? srgb : linear;
}

const std::vector<float>& deep_light_table(ColorSpace space) {
  static const std::vector<float> linear = make_deep_table(ColorSpace::linear);
  static const std::vector<float> srgb = make_deep_table(ColorSpace::srgb);
  return space == ColorSpace::srgb ? srgb : linear;
}

std::uint16_t to_half(float value) {
  constexpr float least_normal = 0x1p-14F;
  if (value < least_normal) {
    // Floats near a half are as far apart as subnormal halves, so the addition rounds for us.
    return std::bit_cast<std::uint32_t>(value + 0.5F) - std::bit_cast<std::uint32_t>(0.5F);
  }
  constexpr std::uint32_t dropped_bits = 13;
  constexpr std::uint32_t bias_difference = (127U - 15U) << 23U;
  const std::uint32_t bits =
      std::bit_cast<std::uint32_t>(std::min(value, max_half)) - bias_difference;
  const std::uint32_t to_nearest_even = 0xfff + (bits >> dropped_bits & 1U);
  return (bits + to_nearest_even) >> dropped_bits;
}

}  // namespace kiln
