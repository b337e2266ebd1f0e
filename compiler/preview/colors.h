// Between the sRGB of content and of pictures, and the linear light in which they are mixed.
#pragma once

#include "bake/texture/image.h"
#include "preview/lanes.h"

namespace kiln::preview {

/// Parts above 1 follow the same curve.
Light light_of(Color color);
Light light_of(Pixel pixel);

/// The colours of a batch of particles or strips. Its brightness restores the sRGB numbers that
/// passed 1, so it applies before they become light.
class BatchColors {
 public:
  explicit BatchColors(float brightness);
  Light operator()(std::uint32_t bytes) const;

 private:
  std::array<float, 256> light_{};
};

/// `light` is from 0 to 1, with straight alpha.
Pixel pixel_of(Light light);

/// Whether pale marks stand out on it better than dark ones.
bool is_dark(Light light);

/// Covers a share of one pixel with `ink`. A place outside the image is passed over.
void paint(Image& image, int x, int y, Light ink, float share = 1);

Image filled_image(Extent size, Light light);

}  // namespace kiln::preview
