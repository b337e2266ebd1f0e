#include "preview/colors.h"

#include <bit>

#include "bake/texture/transfer.h"
#include "math/functions.h"

namespace kiln::preview {
namespace {

const Transfer& srgb() {
  static const Transfer& transfer = Transfer::of(content::ColorSpace::srgb);
  return transfer;
}

float light_of_part(double part) {
  part = std::clamp(part, 0.0, 1000.0);
  return static_cast<float>(part <= 0.04045 ? part / 12.92
                                            : math::power((part + 0.055) / 1.055, 2.4));
}

}  // namespace

Light light_of(Color color) {
  return Light{light_of_part(color.r), light_of_part(color.g), light_of_part(color.b), color.a};
}

BatchColors::BatchColors(float brightness) {
  for (std::size_t code = 0; code < light_.size(); ++code) {
    light_[code] =
        brightness == 1 ? srgb().decode(code) : light_of_part(code / 255.0F * brightness);
  }
}

Light BatchColors::operator()(std::uint32_t bytes) const {
  const auto [red, green, blue, alpha] = std::bit_cast<Pixel>(bytes);
  return Light{light_[red], light_[green], light_[blue], alpha / 255.0F};
}

Light light_of(Pixel pixel) {
  const Transfer& curve = srgb();
  return Light{curve.decode(pixel[0]), curve.decode(pixel[1]), curve.decode(pixel[2]),
               pixel[3] / 255.0F};
}

Pixel pixel_of(Light light) {
  const Transfer& curve = srgb();
  return {curve.encode(light[0]), curve.encode(light[1]), curve.encode(light[2]),
          static_cast<std::uint8_t>(static_cast<int>(light[3] * 510 + 1) / 2)};
}

bool is_dark(Light light) {
  return 0.2126F * light[0] + 0.7152F * light[1] + 0.0722F * light[2] < 0.18F;
}

void paint(Image& image, int x, int y, Light ink, float share) {
  const float cover = saturated(ink[3] * share);
  if (x < 0 || y < 0 || x >= static_cast<int>(image.width) || y >= static_cast<int>(image.height) ||
      cover == 0) {
    return;
  }
  Pixel& pixel = image.pixels[std::size_t{image.width} * y + x];
  const Light below = light_of(pixel);
  const float alpha = cover + below[3] * (1 - cover);
  pixel = pixel_of(saturated(with_alpha(mix(below, ink, cover / alpha), alpha)));
}

Image filled_image(Extent size, Light light) {
  return {size.width, size.height,
          std::vector(std::size_t{size.width} * size.height, pixel_of(saturated(light)))};
}

}  // namespace kiln::preview
