#include <stb/stb_image_write.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>

#include "assets.h"

namespace kiln::sample {
namespace {

// Sprites are functions of `x` and `y`, which run from -1 to 1. Those that give one number give
// their alpha. They are made to be blended in linear light, where a faint alpha shows clearly.

struct Texel {
  double grey = 1;
  double alpha = 1;
};

double distance(double x, double y) {
  return std::sqrt(x * x + y * y);
}

/// From 0 at `from` to 1 at `to`, and level at both.
double ease(double from, double to, double value) {
  const double share = std::clamp((value - from) / (to - from), 0.0, 1.0);
  return share * share * (3 - 2 * share);
}

/// From -1 to 1, and smooth between whole numbers.
double noise(double x, double y, double seed) {
  const double left = std::floor(x);
  const double top = std::floor(y);
  const auto at = [&](double column, double row) {
    auto bits = static_cast<std::uint32_t>(1e6 + column + row * 1013 + seed * 65521);
    for (int round = 0; round < 3; ++round) {
      bits = (bits ^ bits >> 15U) * 2654435761U;
    }
    return bits / 2147483648.0 - 1;
  };
  const auto along = [&](double row) {
    return at(left, row) + (at(left + 1, row) - at(left, row)) * ease(0, 1, x - left);
  };
  return along(top) + (along(top + 1) - along(top)) * ease(0, 1, y - top);
}

/// Noise with finer noise on it.
double cloud(double x, double y, double seed) {
  return 0.55 * noise(x, y, seed) + 0.28 * noise(x * 2.1, y * 2.1, seed + 8) +
         0.14 * noise(x * 4.3, y * 4.3, seed + 16);
}

double blob(double x, double y) {
  return ease(1, 0, distance(x, y));
}

double glow(double x, double y) {
  const double out = distance(x, y);
  return blob(x, y) / (1 + 14 * out * out);
}

/// Sharp outside, with a wake inside.
double ring(double x, double y) {
  const double wake = ease(0.45, 0.92, distance(x, y));
  return ease(0.97, 0.92, distance(x, y)) * wake * wake *
         (0.25 + 0.75 * ease(0.82, 0.92, distance(x, y)));
}

/// Soft across its width, and the same all along.
double band(double /*x*/, double y) {
  return glow(0, y);
}

/// A billowing puff, which is paler where it faces up.
Texel puff(double x, double y, double seed) {
  const auto depth = [&](double down) {
    return 0.82 - distance(x, down) + 0.42 * cloud(x * 2.4, down * 2.4, seed);
  };
  const double cover = ease(0, 0.7, depth(y)) * ease(0.98, 0.8, distance(x, y));
  return {std::clamp(0.8 + 0.7 * (depth(y + 0.14) - depth(y)), 0.0, 1.0), cover * cover};
}

/// A tongue of flame that points up.
Texel tongue(double x, double y, double seed) {
  const double rise = (1 - y) / 2;
  const double across = x + 0.45 * rise * cloud(x * 1.5, y * 2, seed);
  const double heat = 1 - distance(across * (1.25 + 2.2 * rise * rise), y * 1.05) +
                      0.4 * cloud(x * 4, y * 1.8, seed + 4);
  const double cover = ease(0.05, 0.85, heat) * ease(0.98, 0.75, distance(x, y));
  return {1, cover * std::sqrt(cover)};
}

double spark(double x, double y) {
  const double inward = std::max(0.0, 1 - distance(x, y));
  const double ray = std::max(0.0, 1 - 8 * std::min(std::abs(x), std::abs(y)));
  return std::min(1.0, 1.3 * inward * inward * inward + 0.7 * inward * ray);
}

std::string make_png(int side, const std::function<Texel(double, double)>& texel_at) {
  constexpr int channels = 2;  // Grey and alpha.
  const auto centred = [&](int index) { return (2.0 * index + 1) / side - 1; };
  const auto byte = [](double share) {
    return static_cast<unsigned char>(std::lround(255 * share));
  };
  std::string pixels;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const Texel texel = texel_at(centred(x), centred(y));
      append(pixels, byte(texel.grey), byte(texel.alpha));
    }
  }
  std::string file;
  const auto write = [](void* to, void* bytes, int size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), size);
  };
  stbi_write_png_to_func(write, &file, side, side, channels, pixels.data(), side * channels);
  return file;
}

std::string make_sprite(int side, double (*alpha_at)(double, double)) {
  return make_png(side, [&](double x, double y) { return Texel{1, alpha_at(x, y)}; });
}

/// Two by two tiles, each with a seed of its own.
std::string make_sheet(int side, Texel (*tile_at)(double, double, double)) {
  return make_png(side, [&](double x, double y) {
    return tile_at(x * 2 + (x > 0 ? -1 : 1), y * 2 + (y > 0 ? -1 : 1),
                   (x > 0 ? 1 : 0) + (y > 0 ? 2 : 0));
  });
}

}  // namespace

std::string make_spark() {
  return make_sprite(32, spark);
}

std::string make_blob() {
  return make_sprite(64, blob);
}

std::string make_glow() {
  return make_sprite(64, glow);
}

std::string make_ring() {
  return make_sprite(128, ring);
}

std::string make_band() {
  return make_sprite(32, band);
}

std::string make_smoke() {
  return make_sheet(192, puff);
}

std::string make_flame() {
  return make_sheet(192, tongue);
}

}  // namespace kiln::sample
