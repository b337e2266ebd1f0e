#include "bake/texture/encode_level.h"

#include <algorithm>
#include <cstring>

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

void encode_blocks(const Image& image, TextureFormat format, std::span<std::byte> out) {
  auto* next = reinterpret_cast<unsigned char*>(out.data());
  for (std::uint32_t top = 0; top < image.height; top += 4) {
    for (std::uint32_t left = 0; left < image.width; left += 4) {
      const std::array<Pixel, 16> block = read_block(image, left, top);
      stb_compress_dxt_block(next, reinterpret_cast<const unsigned char*>(block.data()),
                             format == TextureFormat::bc3 ? 1 : 0, STB_DXT_HIGHQUAL);
      next += texture_level_size(format, 4, 4);
    }
  }
}

}  // namespace

void encode_level(const Image& image, TextureFormat format, std::span<std::byte> out) {
  switch (format) {
    case TextureFormat::rgba8:
      std::memcpy(out.data(), image.pixels.data(), out.size());
      break;
    default:
      encode_blocks(image, format, out);
      break;
  }
}

}  // namespace kiln
