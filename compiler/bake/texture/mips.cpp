#include "bake/texture/mips.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "bake/texture/transfer.h"

namespace kiln {
namespace {

using content::ColorSpace;
using content::TextureUsage;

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

/// Tools that save a normal map's X and Y alone leave blue at zero.
Color with_depth(Color normal) {
  if (normal.b == 0) {
    const float x = 2 * normal.r - 1;
    const float y = 2 * normal.g - 1;
    normal.b = std::sqrt(std::max(1 - x * x - y * y, 0.0F)) / 2 + 0.5F;
  }
  return normal;
}

Color renormalised(const Color& normal) {
  constexpr float least_length = 0.01F;  // Any shorter, and the direction is rounding error.
  const float x = 2 * normal.r - 1;
  const float y = 2 * normal.g - 1;
  const float z = 2 * normal.b - 1;
  const float length = std::sqrt(x * x + y * y + z * z);
  if (length < least_length || !std::isfinite(length)) {
    return {0.5F, 0.5F, 1, normal.a};
  }
  const auto stored = [&](float axis) { return std::max(axis / length / 2 + 0.5F, 0.0F); };
  return {stored(x), stored(y), stored(z), normal.a};
}

/// The least alpha byte that is drawn.
int cutoff_byte(float cutoff) {
  return std::clamp(static_cast<int>(std::ceil(cutoff * 255)), 1, 255);
}

}  // namespace

template <class Action>
void MipChain::with_light(const Action& action) const {
  const auto from_stored = [&](const auto& pixels, const auto& color, const auto& alpha) {
    const bool is_normal_map = treatment_.usage == TextureUsage::normal_map;
    action([&](std::size_t index) {
      const auto& [r, g, b, a] = pixels[index];
      const Color light{color(r), color(g), color(b), alpha(a)};
      return is_normal_map ? with_depth(light) : light;
    });
  };
  if (!light_.empty()) {
    action([&](std::size_t index) { return light_[index]; });
  } else if (const auto* bytes = std::get_if<Image>(&image_)) {
    const auto curve = [](ColorSpace space) {
      return [&transfer = Transfer::of(space)](std::uint8_t code) { return transfer.decode(code); };
    };
    from_stored(bytes->pixels, curve(treatment_.color_space), curve(ColorSpace::linear));
  } else if (const auto* deep = std::get_if<DeepImage>(&image_)) {
    const auto curve = [](ColorSpace space) {
      return [&table = deep_light_table(space)](std::uint16_t code) { return table[code]; };
    };
    from_stored(deep->pixels, curve(treatment_.color_space), curve(ColorSpace::linear));
  } else {
    from_stored(std::get<LightImage>(image_).pixels, std::identity(), std::identity());
  }
}

template <class T, class Store>
ImageOf<T> MipChain::convert(const Store& store) const {
  const Transfer& linear = Transfer::of(ColorSpace::linear);
  ImageOf<T> level{extent_.width, extent_.height};
  level.pixels.resize(std::size_t{level.width} * level.height);
  with_light([&](const auto& light_at) {
    for (std::size_t index = 0; index < level.pixels.size(); ++index) {
      Color light = light_at(index);
      if (new_alpha_) {
        light.a = linear.decode((*new_alpha_)[linear.encode(light.a)]);
      }
      level.pixels[index] =
          store(treatment_.usage == TextureUsage::normal_map ? renormalised(light) : light);
    }
  });
  return level;
}

MipChain::MipChain(const DecodedImage& image, const Treatment& treatment)
    : image_(image), treatment_(treatment), extent_(extent_of(image)) {
  if (treatment_.alpha_cutoff) {
    wanted_coverage_ = coverage_by_alpha()[cutoff_byte(*treatment_.alpha_cutoff)];
  }
}

void MipChain::halve() {
  const Extent half = extent_.halved();
  const bool by_alpha = treatment_.color_space == ColorSpace::srgb;
  std::vector<Color> means;
  means.reserve(std::size_t{half.width} * half.height);
  with_light([&](const auto& light_at) {
    const auto color_at = [&](std::size_t x, std::size_t y) {
      return light_at(y * extent_.width + x);
    };
    for (std::uint32_t y = 0; y < half.height; ++y) {
      const Footprint rows = footprint(y, extent_.height);
      for (std::uint32_t x = 0; x < half.width; ++x) {
        means.push_back(average(color_at, footprint(x, extent_.width), rows, by_alpha));
      }
    }
  });
  light_ = std::move(means);
  extent_ = half;
  if (treatment_.alpha_cutoff) {
    keep_coverage(cutoff_byte(*treatment_.alpha_cutoff));
  }
}

Image MipChain::to_bytes() const {
  const auto* bytes = std::get_if<Image>(&image_);
  if (bytes != nullptr && light_.empty() && treatment_.usage != TextureUsage::normal_map) {
    return *bytes;
  }
  const Transfer& color = Transfer::of(treatment_.color_space);
  const Transfer& alpha = Transfer::of(ColorSpace::linear);
  return convert<Pixel>([&](const Color& light) {
    return Pixel{color.encode(light.r), color.encode(light.g), color.encode(light.b),
                 alpha.encode(light.a)};
  });
}

DeepImage MipChain::to_halves() const {
  return convert<DeepPixel>([](const Color& light) {
    return DeepPixel{to_half(light.r), to_half(light.g), to_half(light.b), to_half(light.a)};
  });
}

std::array<double, 256> MipChain::coverage_by_alpha() const {
  const Transfer& linear = Transfer::of(ColorSpace::linear);
  const std::size_t count = std::size_t{extent_.width} * extent_.height;
  std::array<std::size_t, 256> histogram{};
  with_light([&](const auto& light_at) {
    for (std::size_t index = 0; index < count; ++index) {
      ++histogram[linear.encode(light_at(index).a)];
    }
  });
  std::array<double, 256> coverage{};
  std::size_t covered = count;
  for (std::size_t alpha = 0; alpha < coverage.size(); ++alpha) {
    coverage[alpha] = double(covered) / double(count);
    covered -= histogram[alpha];
  }
  return coverage;
}

/// Finds the alpha at which this level covers as much as the image, and moves it to the cutoff.
/// Clear and opaque pixels stay so.
void MipChain::keep_coverage(int cutoff) {
  const std::array<double, 256> coverage = coverage_by_alpha();
  const auto miss = [&](int alpha) {
    return std::pair(std::abs(coverage[alpha] - wanted_coverage_), std::abs(alpha - cutoff));
  };
  int edge = cutoff;
  for (int alpha = 1; alpha <= 255; ++alpha) {
    edge = miss(alpha) < miss(edge) ? alpha : edge;
  }
  std::array<std::uint8_t, 256>& table = new_alpha_.emplace();
  for (int alpha = 0; alpha < 255; ++alpha) {
    table[alpha] = alpha < edge ? alpha * cutoff / edge
                                : cutoff + (alpha - edge) * (255 - cutoff) / (255 - edge);
  }
  table[255] = 255;
}

}  // namespace kiln
