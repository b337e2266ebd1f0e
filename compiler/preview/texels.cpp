#include "preview/texels.h"

#include <astcenc.h>
#include <fmt/core.h>

#include <bit>
#include <memory>

#include "bake/texture/formats.h"
#include "bake/texture/transfer.h"
#include "diagnostics/diagnostic.h"
#include "preview/lanes.h"

namespace kiln::preview {
namespace {

using content::TextureFormat;
using Block = std::array<Pixel, 16>;

std::uint8_t between(unsigned first, unsigned last, unsigned step, unsigned steps) {
  return static_cast<std::uint8_t>((first * (steps - step) + last * step + steps / 2) / steps);
}

/// Only BC1 has the mode with three colours and black.
void read_color_block(const std::byte* at, bool is_bc1, Block& block) {
  const auto ends = layout::load<std::array<std::uint16_t, 2>>(at);
  const bool has_black = is_bc1 && ends[0] <= ends[1];
  std::array<Pixel, 4> palette{};
  for (std::size_t channel = 0; channel < 3; ++channel) {
    const unsigned most = channel == 1 ? 63 : 31;
    const unsigned shift = std::array{11U, 5U, 0U}[channel];
    const std::uint8_t first = between(0, 255, ends[0] >> shift & most, most);
    const std::uint8_t last = between(0, 255, ends[1] >> shift & most, most);
    palette[0][channel] = first;
    palette[1][channel] = last;
    palette[2][channel] = between(first, last, 1, has_black ? 2 : 3);
    palette[3][channel] = has_black ? 0 : between(first, last, 2, 3);
  }
  auto codes = layout::load<std::uint32_t>(at + 4);
  for (Pixel& pixel : block) {
    pixel = palette[codes & 3U];
    pixel[3] = UINT8_MAX;
    codes >>= 2U;
  }
}

void read_channel_block(const std::byte* at, std::size_t channel, Block& block) {
  const auto [first, last] = layout::load<std::array<std::uint8_t, 2>>(at);
  std::array<std::uint8_t, 8> palette{first, last, 0, 0, 0, 0, 0, UINT8_MAX};
  const unsigned steps = first > last ? 7 : 5;
  for (unsigned step = 1; step < steps; ++step) {
    palette[step + 1] = between(first, last, step, steps);
  }
  std::uint64_t codes = layout::load<std::uint64_t>(at) >> 16U;
  for (Pixel& pixel : block) {
    pixel[channel] = palette[codes & 7U];
    codes >>= 3U;
  }
}

/// Moves `at` past the block.
Block read_block(TextureFormat format, const std::byte*& at) {
  const auto half = [&] { return std::exchange(at, at + 8); };
  Block block;
  block.fill({0, 0, 0, UINT8_MAX});
  if (format == TextureFormat::bc1) {
    read_color_block(half(), true, block);
  } else if (format == TextureFormat::bc3) {
    const std::byte* alpha = half();
    read_color_block(half(), false, block);
    read_channel_block(alpha, 3, block);
  } else {
    for (std::size_t channel = 0; channel < traits_of(format).channels; ++channel) {
      read_channel_block(half(), channel, block);
    }
  }
  return block;
}

void decode_bc(TextureFormat format, const std::byte* at, Image& image) {
  for (std::uint32_t top = 0; top < image.height; top += 4) {
    for (std::uint32_t left = 0; left < image.width; left += 4) {
      const Block block = read_block(format, at);
      for (std::uint32_t row = 0; row < std::min(4U, image.height - top); ++row) {
        std::copy_n(&block[row * 4], std::min(4U, image.width - left),
                    &image.pixels[std::size_t{top + row} * image.width + left]);
      }
    }
  }
}

void decode_astc(content::BakedTexture texture, std::span<const std::byte> bytes, Image& image) {
  const auto check = [](astcenc_error status) {
    if (status != ASTCENC_SUCCESS) {
      throw EnvironmentError(
          fmt::format("the ASTC decoder failed: {}", astcenc_get_error_string(status)));
    }
  };
  const bool is_srgb = texture.color_space() == content::ColorSpace::srgb;
  const std::uint32_t side = traits_of(texture.format()).block_side;
  astcenc_config config{};
  check(astcenc_config_init(is_srgb ? ASTCENC_PRF_LDR_SRGB : ASTCENC_PRF_LDR, side, side, 1,
                            ASTCENC_PRE_FASTEST, ASTCENC_FLG_DECOMPRESS_ONLY, &config));
  astcenc_context* made = nullptr;
  check(astcenc_context_alloc(&config, 1, &made));
  const std::unique_ptr<astcenc_context, void (*)(astcenc_context*)> context(made,
                                                                             astcenc_context_free);
  void* slice = image.pixels.data();
  astcenc_image out{image.width, image.height, 1, ASTCENC_TYPE_U8, &slice};
  const astcenc_swizzle unchanged{ASTCENC_SWZ_R, ASTCENC_SWZ_G, ASTCENC_SWZ_B, ASTCENC_SWZ_A};
  check(astcenc_decompress_image(context.get(), reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                 bytes.size(), &out, &unchanged, 0));
}

Image decode_bytes(content::BakedTexture texture, Extent size, std::span<const std::byte> bytes) {
  Image image{size.width, size.height, std::vector<Pixel>(std::size_t{size.width} * size.height)};
  const FormatFamily family = traits_of(texture.format()).family;
  if (family == FormatFamily::bc) {
    decode_bc(texture.format(), bytes.data(), image);
  } else if (family == FormatFamily::astc) {
    decode_astc(texture, bytes, image);
  } else if (texture.format() == TextureFormat::r8) {
    std::ranges::transform(bytes, image.pixels.begin(), [](std::byte red) {
      return Pixel{static_cast<std::uint8_t>(red), 0, 0, UINT8_MAX};
    });
  } else {
    std::memcpy(image.pixels.data(), bytes.data(), bytes.size());
  }
  return image;
}

std::uint16_t deep_channel(float share) {
  return static_cast<std::uint16_t>(static_cast<int>(saturated(share) * (2 * UINT16_MAX) + 1) / 2);
}

/// Subnormal halves are too dark to show, and negative ones are never baked.
float from_half(std::uint32_t bits) {
  const bool is_shown = bits >= 0x400 && bits < 0x8000;
  return is_shown ? std::bit_cast<float>((bits << 13U) + ((127U - 15U) << 23U)) : 0;
}

}  // namespace

DeepImage decode_level(content::BakedTexture texture, content::TextureLevel level,
                       std::span<const std::byte> blob) {
  const std::span<const std::byte> bytes = blob.subspan(level.offset(), level.size());
  DeepImage image{level.width(), level.height()};
  image.pixels.resize(std::size_t{image.width} * image.height);
  if (texture.format() == TextureFormat::rgba16f) {
    std::memcpy(image.pixels.data(), bytes.data(), bytes.size());
    for (DeepPixel& pixel : image.pixels) {
      for (std::uint16_t& channel : pixel) {
        channel = deep_channel(from_half(channel) / brightest_texel);
      }
    }
    return image;
  }
  std::array<std::uint16_t, 256> deep{};
  for (std::size_t code = 0; code < deep.size(); ++code) {
    deep[code] = deep_channel(Transfer::of(texture.color_space()).decode(code));
  }
  const Image coded = decode_bytes(texture, {image.width, image.height}, bytes);
  std::ranges::transform(coded.pixels, image.pixels.begin(), [&](const Pixel& pixel) {
    return DeepPixel{deep[pixel[0]], deep[pixel[1]], deep[pixel[2]],
                     static_cast<std::uint16_t>(pixel[3] * 257)};
  });
  return image;
}

}  // namespace kiln::preview
