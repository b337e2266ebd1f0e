// A decoded image: what every image file becomes before it is baked.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace kiln {

/// Red, green, blue and straight alpha.
using Pixel = std::array<std::uint8_t, 4>;

struct Image {
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  std::vector<Pixel> pixels;  ///< Row by row, from the top left.

  /// The pixel in column `x` of row `y`.
  const Pixel& at(std::uint32_t x, std::uint32_t y) const {
    return pixels[std::size_t{y} * width + x];
  }
};

}  // namespace kiln
