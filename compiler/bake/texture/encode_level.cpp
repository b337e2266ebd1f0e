#include "bake/texture/encode_level.h"

#include <algorithm>
#include <cstring>

#include "bake/texture/formats.h"
#include "pack/media_checks.h"

// Compiled here with our own floating-point flags, so that every machine writes the same blocks.
#define STB_DXT_STATIC
#define STB_DXT_IMPLEMENTATION
#include <stb/stb_dxt.h>

namespace kiln {
namespace {

using content::TextureFormat;

/// The 4 by 4 pixels at a corner. The image's edge is repeated to fill a block that overhangs it.
std::array<Pixel, 16> read_block(const Image& image, std::uint32_t left, std::uint32_t top) {
  std::array<Pixel, 16> block;
  for (std::uint32_t index = 0; index < block.size(); ++index) {
    block[index] = image.at(std::min(left + index % 4, image.width - 1),
                            std::min(top + index / 4, image.height - 1));
  }
  return block;
}

void encode_block(const std::array<Pixel, 16>& block, const FormatTraits& format,
                  unsigned char* out) {
  if (format.channels >= 3) {
    stb_compress_dxt_block(out, reinterpret_cast<const unsigned char*>(block.data()),
                           format.channels == 4 ? 1 : 0, STB_DXT_HIGHQUAL);
    return;
  }
  std::array<unsigned char, 32> kept{};
  for (std::size_t index = 0; index < block.size(); ++index) {
    std::copy_n(block[index].begin(), format.channels, &kept[index * format.channels]);
  }
  (format.channels == 1 ? stb_compress_bc4_block : stb_compress_bc5_block)(out, kept.data());
}

void encode_blocks(const Image& image, const FormatTraits& format, std::span<std::byte> out) {
  const std::uint64_t block_size = texture_level_size(format.format, 4, 4);
  auto* next = reinterpret_cast<unsigned char*>(out.data());
  for (std::uint32_t top = 0; top < image.height; top += 4) {
    for (std::uint32_t left = 0; left < image.width; left += 4) {
      encode_block(read_block(image, left, top), format, next);
      next += block_size;
    }
  }
}

}  // namespace

LevelEncoder::LevelEncoder(TextureFormat format, const Treatment& treatment) : format_(format) {
  if (const FormatTraits& traits = traits_of(format); traits.family == FormatFamily::astc) {
    astc_.emplace(traits.block_side, treatment);
  }
}

void LevelEncoder::encode(const MipChain& chain, std::span<std::byte> out) {
  if (astc_) {
    astc_->encode(chain.to_bytes(), out);
  } else if (format_ == TextureFormat::rgba16f) {
    std::memcpy(out.data(), chain.to_halves().pixels.data(), out.size());
  } else if (format_ == TextureFormat::rgba8) {
    std::memcpy(out.data(), chain.to_bytes().pixels.data(), out.size());
  } else if (format_ == TextureFormat::r8) {
    std::ranges::transform(chain.to_bytes().pixels, out.begin(),
                           [](const Pixel& pixel) { return std::byte{pixel[0]}; });
  } else {
    encode_blocks(chain.to_bytes(), traits_of(format_), out);
  }
}

}  // namespace kiln
