// Decodes baked textures as a GPU would. BC and half floats follow their specifications and share
// no code with the encoders. ASTC goes through astcenc's decoder, with all its block modes enabled.
#pragma once

#include <astcenc.h>

#include <algorithm>
#include <cmath>

#include "bake/texture/image.h"
#include "support/media.h"

namespace kiln::test {

/// A channel of a pixel in the colour block at `block`.
inline double block_color(const EncodedFile& data, std::size_t block, std::uint32_t pixel,
                          int channel, bool is_bc1) {
  const auto end_point = [&](std::size_t at) {
    const std::uint32_t mask = channel == 1 ? 63 : 31;
    const int shift = std::array{11, 5, 0}[channel];
    return 255.0 * (data.little_endian(at, 2) >> shift & mask) / mask;
  };
  const std::uint32_t code = data.little_endian(block + 4, 4) >> 2 * pixel & 3;
  if (is_bc1 && code >= 2 && data.little_endian(block, 2) <= data.little_endian(block + 2, 2)) {
    return code == 2 ? (end_point(block) + end_point(block + 2)) / 2 : 0;
  }
  const double share = std::array{0.0, 1.0, 1 / 3.0, 2 / 3.0}[code];
  return end_point(block) * (1 - share) + end_point(block + 2) * share;
}

/// A pixel in the block of one channel at `block`.
inline double block_channel(const EncodedFile& data, std::size_t block, std::size_t pixel) {
  const std::uint32_t first = data.little_endian(block, 1);
  const std::uint32_t last = data.little_endian(block + 1, 1);
  const std::uint32_t code = data.little_endian(block + 2 + pixel / 8 * 3, 3) >> pixel % 8 * 3 & 7;
  if (first <= last && code >= 6) {
    return code == 6 ? 0 : 255;
  }
  const double share = code < 2 ? code : (code - 1) / (first > last ? 7.0 : 5.0);
  return first * (1 - share) + last * share;
}

inline Pixel bc_pixel(const EncodedFile& data, content::TextureFormat format, std::size_t block,
                      std::uint32_t pixel) {
  using enum content::TextureFormat;
  const std::size_t at = block * (format == bc1 || format == bc4 ? 8 : 16);
  const auto color = [&](int channel) {
    return block_color(data, format == bc1 ? at : at + 8, pixel, channel, format == bc1);
  };
  const auto byte = [](double value) { return static_cast<std::uint8_t>(std::lround(value)); };
  if (format == bc4 || format == bc5) {
    return {byte(block_channel(data, at, pixel)),
            byte(format == bc5 ? block_channel(data, at + 8, pixel) : 0), 0, 255};
  }
  return {byte(color(0)), byte(color(1)), byte(color(2)),
          byte(format == bc3 ? block_channel(data, at, pixel) : 255)};
}

inline void decode_astc(const EncodedFile& data, unsigned side, bool is_srgb, Image& image) {
  astcenc_config config{};
  REQUIRE(astcenc_config_init(is_srgb ? ASTCENC_PRF_LDR_SRGB : ASTCENC_PRF_LDR, side, side, 1,
                              ASTCENC_PRE_FAST, ASTCENC_FLG_DECOMPRESS_ONLY,
                              &config) == ASTCENC_SUCCESS);
  astcenc_context* context = nullptr;
  REQUIRE(astcenc_context_alloc(&config, 1, &context) == ASTCENC_SUCCESS);
  void* slice = image.pixels.data();
  astcenc_image out{image.width, image.height, 1, ASTCENC_TYPE_U8, &slice};
  const astcenc_swizzle plain{ASTCENC_SWZ_R, ASTCENC_SWZ_G, ASTCENC_SWZ_B, ASTCENC_SWZ_A};
  CHECK(astcenc_decompress_image(context, reinterpret_cast<const std::uint8_t*>(data.bytes.data()),
                                 data.bytes.size(), &out, &plain, 0) == ASTCENC_SUCCESS);
  astcenc_context_free(context);
}

/// A positive, finite half float's value.
inline double from_half(std::uint32_t bits) {
  const auto exponent = static_cast<int>(bits >> 10U);
  return exponent == 0 ? std::ldexp(bits, -24) : std::ldexp(1024 + bits % 1024, exponent - 25);
}

/// A baked `GameDataTexture`, with its pixels.
struct Texture : BakedAsset<content::GameDataTexture> {
  using BakedAsset::BakedAsset;

  EncodedFile level_bytes(std::size_t index) const {
    const content::TextureLevel level = baked().levels()[index];
    return {catalog.blob(baked().pixels()).subspan(level.offset(), level.size())};
  }

  /// A channel of a pixel of an RGBA16F level.
  double half(std::size_t level, std::size_t pixel, std::size_t channel) const {
    return from_half(level_bytes(level).little_endian(pixel * 8 + channel * 2, 2));
  }

  /// A level in any other format.
  Image decoded(std::size_t index = 0) const {
    using enum content::TextureFormat;
    const content::TextureFormat format = baked().format();
    const EncodedFile data = level_bytes(index);
    Image image{baked().levels()[index].width(), baked().levels()[index].height()};
    image.pixels.resize(std::size_t{image.width} * image.height);
    if (format == rgba8) {
      std::ranges::copy(data.bytes, std::as_writable_bytes(std::span(image.pixels)).begin());
    } else if (format == astc4x4 || format == astc6x6 || format == astc8x8) {
      decode_astc(data,
                  format == astc4x4   ? 4
                  : format == astc6x6 ? 6
                                      : 8,
                  baked().color_space() == content::ColorSpace::srgb, image);
    } else {
      for (std::uint32_t at = 0; at < image.pixels.size(); ++at) {
        const std::uint32_t x = at % image.width;
        const std::uint32_t y = at / image.width;
        image.pixels[at] =
            bc_pixel(data, format, y / 4 * ((image.width + 3) / 4) + x / 4, y % 4 * 4 + x % 4);
      }
    }
    return image;
  }
};

}  // namespace kiln::test
