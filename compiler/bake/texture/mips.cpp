#include "bake/texture/mips.h"

#include <algorithm>

#include "math/functions.h"

namespace kiln {
namespace {

/// Converts between bytes and linear light, by tables.
class Transfer {
 public:
  explicit Transfer(double (*to_linear)(double)) {
    for (int code = 0; code < 256; ++code) {
      light_[code] = static_cast<float>(to_linear(code / 255.0));
      upper_edge_[code] = code < 255 ? static_cast<float>(to_linear((code + 0.5) / 255)) : 2;
    }
    for (int step = 1; step <= steps; ++step) {
      first_code_[step] = search_from(first_code_[step - 1], static_cast<float>(step) / steps);
    }
  }

  float decode(std::uint8_t code) const { return light_[code]; }
  std::uint8_t encode(float light) const {
    return search_from(first_code_[std::min(static_cast<int>(light * steps), steps)], light);
  }

 private:
  static constexpr int steps = 4096;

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

const Transfer& transfer_of(content::ColorSpace space) {
  static const Transfer linear([](double value) { return value; });
  static const Transfer srgb([](double value) {
    return value <= 0.04045 ? value / 12.92 : math::power((value + 0.055) / 1.055, 2.4);
  });
  return space == content::ColorSpace::srgb ? srgb : linear;
}

/// A level in linear light. Each is made from the last unrounded, so errors do not add up.
struct Level {
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  std::vector<Color> colors;
};

/// The run of source pixels that one pixel covers along an axis, and the share of each.
struct Footprint {
  std::uint32_t first;
  std::uint32_t count;
  std::array<float, 3> shares;
};

Footprint footprint(std::uint32_t index, std::uint32_t source_size) {
  if (source_size == 1) {
    return {0, 1, {1}};
  }
  if (source_size % 2 == 0) {
    return {2 * index, 2, {0.5F, 0.5F}};
  }
  const std::uint32_t size = source_size / 2;
  const auto share = [&](std::uint32_t parts) { return float(parts) / float(source_size); };
  return {2 * index, 3, {share(size - index), share(size), share(index + 1)}};
}

template <class Source>
Color average(const Source& color_at, Footprint columns, Footprint rows, bool by_alpha) {
  // Keeps the plain mean where nothing is visible, for filtering to blend with.
  constexpr float least_weight = 1e-9F;
  Color sum{0, 0, 0, 0};
  float total = 0;
  for (std::uint32_t row = 0; row < rows.count; ++row) {
    for (std::uint32_t column = 0; column < columns.count; ++column) {
      const Color color = color_at(columns.first + column, rows.first + row);
      const float share = columns.shares[column] * rows.shares[row];
      const float weight = by_alpha ? share * (color.a + least_weight) : share;
      sum = {sum.r + color.r * weight, sum.g + color.g * weight, sum.b + color.b * weight,
             sum.a + color.a * share};
      total += weight;
    }
  }
  return {sum.r / total, sum.g / total, sum.b / total, sum.a};
}

template <class Source>
Level halve(const Source& color_at, std::uint32_t width, std::uint32_t height, bool by_alpha) {
  Level half{std::max(width / 2, 1U), std::max(height / 2, 1U)};
  half.colors.reserve(std::size_t{half.width} * half.height);
  for (std::uint32_t y = 0; y < half.height; ++y) {
    const Footprint rows = footprint(y, height);
    for (std::uint32_t x = 0; x < half.width; ++x) {
      half.colors.push_back(average(color_at, footprint(x, width), rows, by_alpha));
    }
  }
  return half;
}

Image to_image(const Level& level, const Transfer& color, const Transfer& alpha) {
  Image image{level.width, level.height};
  image.pixels.reserve(level.colors.size());
  for (const Color& light : level.colors) {
    image.pixels.push_back({color.encode(light.r), color.encode(light.g), color.encode(light.b),
                            alpha.encode(light.a)});
  }
  return image;
}

}  // namespace

std::vector<Image> make_mips(const Image& image, content::ColorSpace space) {
  const Transfer& color = transfer_of(space);
  const Transfer& alpha = transfer_of(content::ColorSpace::linear);
  const bool by_alpha = space == content::ColorSpace::srgb;

  Level level{image.width, image.height};
  const auto from_image = [&](std::uint32_t x, std::uint32_t y) {
    const Pixel& pixel = image.at(x, y);
    return Color{color.decode(pixel[0]), color.decode(pixel[1]), color.decode(pixel[2]),
                 alpha.decode(pixel[3])};
  };
  const auto from_level = [&](std::uint32_t x, std::uint32_t y) {
    return level.colors[std::size_t{y} * level.width + x];
  };

  std::vector<Image> mips;
  while (level.width > 1 || level.height > 1) {
    level = mips.empty() ? halve(from_image, level.width, level.height, by_alpha)
                         : halve(from_level, level.width, level.height, by_alpha);
    mips.push_back(to_image(level, color, alpha));
  }
  return mips;
}

}  // namespace kiln
