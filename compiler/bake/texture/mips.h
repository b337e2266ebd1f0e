// Makes an image's levels. Each pixel is the mean of the area that it covers, so a level is as
// bright and as opaque as the image, whatever its size.
#pragma once

#include <optional>

#include "bake/texture/image.h"
#include "kiln/content/textures.h"

namespace kiln {

/// What an image's channels mean.
struct Treatment {
  content::TextureUsage usage = content::TextureUsage::general;
  /// Srgb colours are averaged in linear light and weighted by alpha, so that what is invisible
  /// does not tint what is not. The channels of linear data are averaged each on its own.
  content::ColorSpace color_space = content::ColorSpace::srgb;
  /// If set, alpha is adjusted so that the same share of every level reaches it.
  std::optional<float> alpha_cutoff;

  auto operator<=>(const Treatment&) const = default;
};

/// Steps through the levels, starting with the image itself, which it borrows.
class MipChain {
 public:
  MipChain(const DecodedImage& image, const Treatment& treatment);

  /// That of the current level.
  Extent extent() const { return extent_; }
  /// Goes on to the next level.
  void halve();
  /// The current level, in the treatment's colour space.
  Image to_bytes() const;
  /// The current level as half floats, in linear light.
  DeepImage to_halves() const;

 private:
  /// Calls `action` with a function from a pixel's index in the current level to its light.
  template <class Action>
  void with_light(const Action& action) const;
  template <class T, class Store>
  ImageOf<T> convert(const Store& store) const;
  /// The share of the current level that has each alpha byte or more.
  std::array<double, 256> coverage_by_alpha() const;
  void keep_coverage(int cutoff);

  const DecodedImage& image_;
  Treatment treatment_;
  Extent extent_;
  /// Empty at the first level. Each is made from the last unrounded, so errors do not add up.
  std::vector<Color> light_;
  double wanted_coverage_ = 0;
  /// For the smaller levels of a cut-out, what each alpha byte becomes.
  std::optional<std::array<std::uint8_t, 256>> new_alpha_;
};

}  // namespace kiln
