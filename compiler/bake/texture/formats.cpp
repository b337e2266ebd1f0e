#include "bake/texture/formats.h"

#include <algorithm>
#include <limits>

namespace kiln {
namespace {

using content::TextureCompression;
using content::TextureFormat;
using content::TextureUsage;

constexpr FormatTraits all_traits[] = {
    {TextureFormat::rgba8, "RGBA8", FormatFamily::plain, 1, 4},
    {TextureFormat::rgba16f, "RGBA16F", FormatFamily::plain, 1, 4},
    {TextureFormat::r8, "R8", FormatFamily::plain, 1, 1},
    {TextureFormat::bc1, "BC1", FormatFamily::bc, 4, 3},
    {TextureFormat::bc3, "BC3", FormatFamily::bc, 4, 4},
    {TextureFormat::bc4, "BC4", FormatFamily::bc, 4, 1},
    {TextureFormat::bc5, "BC5", FormatFamily::bc, 4, 2},
    {TextureFormat::astc4x4, "ASTC4x4", FormatFamily::astc, 4, 4},
    {TextureFormat::astc6x6, "ASTC6x6", FormatFamily::astc, 6, 4},
    {TextureFormat::astc8x8, "ASTC8x8", FormatFamily::astc, 8, 4},
};

template <class Channel>
void examine(const ImageOf<std::array<Channel, 4>>& image, ImageFacts& facts) {
  facts.is_opaque = std::ranges::all_of(image.pixels, [](const auto& pixel) {
    return pixel[3] == std::numeric_limits<Channel>::max();
  });
}

void examine(const LightImage& image, ImageFacts& facts) {
  facts.is_hdr = true;
  for (const Color& light : image.pixels) {
    facts.brightest = std::max({facts.brightest, light.r, light.g, light.b});
  }
}

TextureFormat choose_bc(const ImageFacts& facts, TextureUsage usage) {
  if (!facts.is_whole_blocks()) {
    return TextureFormat::rgba8;
  }
  if (usage != TextureUsage::general) {
    return usage == TextureUsage::mask ? TextureFormat::bc4 : TextureFormat::bc5;
  }
  return facts.is_opaque ? TextureFormat::bc1 : TextureFormat::bc3;
}

TextureFormat choose_astc(TextureUsage usage, TextureCompression compression) {
  // Larger blocks show as facets in lighting.
  if (usage == TextureUsage::normal_map || compression == TextureCompression::astc4x4) {
    return TextureFormat::astc4x4;
  }
  return compression == TextureCompression::astc6x6 ? TextureFormat::astc6x6
                                                    : TextureFormat::astc8x8;
}

}  // namespace

const FormatTraits& traits_of(TextureFormat format) {
  return *std::ranges::find(all_traits, format, &FormatTraits::format);
}

ImageFacts facts_of(const DecodedImage& image, Extent kept) {
  ImageFacts facts{kept};
  std::visit([&](const auto& any) { examine(any, facts); }, image);
  return facts;
}

FormatFamily family_of(TextureCompression compression) {
  if (compression == TextureCompression::none) {
    return FormatFamily::plain;
  }
  return compression == TextureCompression::bc ? FormatFamily::bc : FormatFamily::astc;
}

TextureFormat choose_format(const ImageFacts& facts, TextureUsage usage,
                            TextureCompression compression) {
  const FormatFamily family = family_of(compression);
  if (facts.is_hdr) {
    return TextureFormat::rgba16f;
  }
  if (family == FormatFamily::plain) {
    return TextureFormat::rgba8;
  }
  return family == FormatFamily::bc ? choose_bc(facts, usage) : choose_astc(usage, compression);
}

}  // namespace kiln
