#include <stb/stb_image_write.h>

#include <algorithm>
#include <cmath>

#include "assets.h"

namespace kiln::sample {
namespace {

// Each of these gives the alpha at `x` and `y`, which run from -1 to 1.

double distance(double x, double y) {
  return std::sqrt(x * x + y * y);
}

double glow(double x, double y) {
  const double inward = std::max(0.0, 1 - distance(x, y));
  return inward * inward * (3 - 2 * inward);
}

double ring(double x, double y) {
  return glow((distance(x, y) - 0.8) * 6, 0);
}

/// Soft across its width, and the same all along.
double band(double /*x*/, double y) {
  return glow(0, y);
}

/// Two by two puffs, each of five lobes that lie further apart than in the one before.
double smoke(double x, double y) {
  constexpr double lobes[][2] = {{0.1, 0}, {-0.9, 0.4}, {0.7, 0.7}, {0.6, -0.8}, {-0.5, -0.7}};
  const double spread = 0.2 + 0.06 * ((x > 0 ? 1 : 0) + (y > 0 ? 2 : 0));
  const double across = x * 2 + (x > 0 ? -1 : 1);
  const double down = y * 2 + (y > 0 ? -1 : 1);
  double clear = 1;
  for (const auto& lobe : lobes) {
    clear *= 1 - 0.7 * glow((across - lobe[0] * spread) / 0.6, (down - lobe[1] * spread) / 0.6);
  }
  return 1 - clear;
}

double spark(double x, double y) {
  const double inward = std::max(0.0, 1 - distance(x, y));
  const double ray = std::max(0.0, 1 - 8 * std::min(std::abs(x), std::abs(y)));
  return std::min(1.0, 1.3 * inward * inward * inward + 0.7 * inward * ray);
}

std::string make_sprite(int side, double (*alpha_at)(double, double)) {
  constexpr int channels = 2;  // Grey and alpha.
  const auto centred = [&](int index) { return (2.0 * index + 1) / side - 1; };
  std::string pixels;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const auto alpha =
          static_cast<unsigned char>(std::lround(255 * alpha_at(centred(x), centred(y))));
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

}  // namespace

std::string make_spark() {
  return make_sprite(32, spark);
}

std::string make_glow() {
  return make_sprite(64, glow);
}

std::string make_ring() {
  return make_sprite(64, ring);
}

std::string make_band() {
  return make_sprite(16, band);
}

std::string make_smoke() {
  return make_sprite(128, smoke);
}

}  // namespace kiln::sample
