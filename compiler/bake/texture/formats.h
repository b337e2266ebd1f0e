// What each texture format can hold, and which one suits an image on a platform.
#pragma once

#include <string_view>

#include "bake/texture/image.h"
#include "kiln/content/textures.h"

namespace kiln {

/// A GPU samples the formats of some families and not of others. All sample `plain`.
enum class FormatFamily : std::uint8_t { plain, bc, astc };

struct FormatTraits {
  content::TextureFormat format;
  std::string_view name;
  FormatFamily family;
  std::uint32_t block_side;
  std::uint32_t channels;  ///< How many it keeps, counting from red.
};

const FormatTraits& traits_of(content::TextureFormat format);

/// What the choice of a format depends on.
struct ImageFacts {
  Extent extent;  ///< Of the largest level that is kept.
  bool is_opaque = true;
  bool is_hdr = false;
  float brightest = 0;  ///< Of an HDR image's channels.

  /// Direct3D and WebGL take a BC texture only if its largest level is whole blocks.
  bool is_whole_blocks() const { return extent.width % 4 == 0 && extent.height % 4 == 0; }
};

ImageFacts facts_of(const DecodedImage& image, Extent kept);

/// The family that a platform's GPU is known to sample.
FormatFamily family_of(content::TextureCompression compression);

content::TextureFormat choose_format(const ImageFacts& facts, content::TextureUsage usage,
                                     content::TextureCompression compression);

}  // namespace kiln
