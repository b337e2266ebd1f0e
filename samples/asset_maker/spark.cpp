#include <stb/stb_image_write.h>

#include <algorithm>
#include <cmath>

#include "assets.h"

namespace kiln::sample {
namespace {

/// From 1 at the centre to 0 at the rim, for `x` and `y` from -1 to 1.
double glow(double x, double y) {
  const double inward = std::max(0.0, 1 - std::sqrt(x * x + y * y));
  const double ray = std::max(0.0, 1 - 8 * std::min(std::abs(x), std::abs(y)));
  return std::min(1.0, 1.3 * inward * inward * inward + 0.7 * inward * ray);
}

}  // namespace

std::string make_spark() {
  constexpr int side = 32;
  constexpr int channels = 2;  // Grey and alpha.
  const auto centred = [](int index) { return (2.0 * index + 1) / side - 1; };
  std::string pixels;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const auto alpha =
          static_cast<unsigned char>(std::lround(255 * glow(centred(x), centred(y))));
      append(pixels, '\xff', alpha);
    }
  }
  std::string file;
  const auto write = [](void* to, void* bytes, int size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), size);
  };
  stbi_write_png_to_func(write, &file, side, side, channels, pixels.data(), side * channels);
  return file;
}

}  // namespace kiln::sample
