#include "preview/palette.h"

#include <algorithm>
#include <cmath>

namespace kiln::preview {
namespace {

/// Some colours, each with a weight.
struct ColorSum {
  std::array<double, 3> sums{};
  double weight = 0;

  void add(Pixel color, double times) {
    for (std::size_t channel = 0; channel < 3; ++channel) {
      sums[channel] += color[channel] * times;
    }
    weight += times;
  }
  Pixel mean() const {
    const auto channel = [&](int index) {
      return static_cast<std::uint8_t>(std::lround(sums[index] / weight));
    };
    return {channel(0), channel(1), channel(2), UINT8_MAX};
  }
};

/// A cell that is used.
struct Shade {
  Pixel color;
  double weight;
  std::size_t cell;
};

/// The shades that one colour stands for.
struct ShadeGroup {
  explicit ShadeGroup(std::span<Shade> members) : shades(members) {
    for (const Shade& shade : shades) {
      sum.add(shade.color, shade.weight);
    }
    for (std::size_t channel = 0; channel < 3 && shades.size() > 1; ++channel) {
      double squares = 0;
      for (const Shade& shade : shades) {
        const double offset = shade.color[channel] - sum.sums[channel] / sum.weight;
        squares += offset * offset * shade.weight;
      }
      if (squares > error) {
        error = squares;
        widest = channel;
      }
    }
  }

  std::span<Shade> shades;
  ColorSum sum;
  double error = 0;  ///< Along the channel in which they differ most.
  std::size_t widest = 0;
};

int squared_difference(Pixel a, Pixel b) {
  const auto squared = [&](int channel) {
    return (a[channel] - b[channel]) * (a[channel] - b[channel]);
  };
  return squared(0) + squared(1) + squared(2);
}

}  // namespace

Palette::Palette(std::span<const PreviewPicture> pictures, std::size_t size)
    : nearest_(cell_count) {
  std::vector<ColorSum> cells(cell_count);
  for (const PreviewPicture& picture : pictures) {
    for (const Pixel pixel : picture.image.pixels) {
      cells[cell_of(pixel)].add(pixel, 1);
    }
  }
  std::vector<Shade> shades;
  for (std::size_t cell = 0; cell < cell_count; ++cell) {
    if (cells[cell].weight > 0) {
      // The root keeps a wide background from taking the colours that a small spark needs.
      shades.push_back({cells[cell].mean(), std::sqrt(cells[cell].weight), cell});
    }
  }
  std::vector groups{ShadeGroup(shades)};
  while (groups.size() < size) {
    const auto worst = std::ranges::max_element(groups, {}, &ShadeGroup::error);
    if (worst->error == 0) {
      break;
    }
    const ShadeGroup group = *worst;
    const double middle = group.sum.sums[group.widest] / group.sum.weight;
    const auto upper = std::ranges::stable_partition(
        group.shades, [&](const Shade& shade) { return shade.color[group.widest] < middle; });
    *worst = ShadeGroup(group.shades.first(group.shades.size() - upper.size()));
    groups.emplace_back(group.shades.last(upper.size()));
  }
  for (const ShadeGroup& group : groups) {
    colors_.push_back(group.sum.mean());
  }
  for (const Shade& shade : shades) {
    const auto nearest = std::ranges::min_element(
        colors_, {}, [&](Pixel color) { return squared_difference(color, shade.color); });
    nearest_[shade.cell] = static_cast<std::uint8_t>(nearest - colors_.begin());
  }
}

}  // namespace kiln::preview
