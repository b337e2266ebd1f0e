// A decoded image: what every image file becomes before it is baked.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <variant>
#include <vector>

#include "kiln/geometry.h"

namespace kiln {

/// The most pixels that an image may have along a side; also the most that common GPUs take.
inline constexpr std::uint32_t max_image_side = 16384;

/// Red, green, blue and straight alpha.
using Pixel = std::array<std::uint8_t, 4>;
/// The same, with sixteen bits a channel.
using DeepPixel = std::array<std::uint16_t, 4>;

template <class T>
struct ImageOf {
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  std::vector<T> pixels;  ///< Row by row, from the top left.

  /// The pixel in column `x` of row `y`.
  const T& at(std::uint32_t x, std::uint32_t y) const { return pixels[std::size_t{y} * width + x]; }
};

using Image = ImageOf<Pixel>;
using DeepImage = ImageOf<DeepPixel>;
/// Linear light, which may be brighter than 1.
using LightImage = ImageOf<Color>;

/// An image with the precision that its file has.
using DecodedImage = std::variant<Image, DeepImage, LightImage>;

struct Extent {
  std::uint32_t width = 0;
  std::uint32_t height = 0;

  /// That of the next mip level.
  Extent halved() const { return {width > 1 ? width / 2 : 1, height > 1 ? height / 2 : 1}; }
};

inline Extent extent_of(const DecodedImage& image) {
  return std::visit([](const auto& any) { return Extent{any.width, any.height}; }, image);
}

}  // namespace kiln
