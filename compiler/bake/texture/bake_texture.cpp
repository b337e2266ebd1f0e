#include "bake/texture/bake_texture.h"

#include <algorithm>
#include <limits>

#include "bake/platform.h"
#include "bake/texture/decode_image.h"
#include "bake/texture/encode_level.h"
#include "bake/texture/formats.h"
#include "bake/texture/orientation.h"
#include "bake/texture/transfer.h"
#include "diagnostics/diagnostic.h"
#include "pack/media_checks.h"

namespace kiln {
namespace {

using content::ColorSpace;
using content::TextureFormat;
using content::TextureUsage;

template <class Channel>
void make_opaque(ImageOf<std::array<Channel, 4>>& image) {
  for (std::array<Channel, 4>& pixel : image.pixels) {
    pixel[3] = std::numeric_limits<Channel>::max();
  }
}

void make_opaque(LightImage& /*already*/) {}

DecodedImage load_image(const EncodedFile& file, const TextureSettings& settings) {
  DecodedImage image = decode_image(file);
  if (auto* bytes = std::get_if<Image>(&image); bytes != nullptr && settings.turn_upright) {
    *bytes = turn_upright(std::move(*bytes), file);
  }
  if (settings.ignore_alpha) {
    std::visit([](auto& any) { make_opaque(any); }, image);
  }
  return image;
}

void warn_of_losses(const ImageFacts& facts, const FormatTraits& format, std::string_view name,
                    const TextureSettings& settings, BakeContext& context) {
  const auto warn = [&](const std::string& message, const char* help) {
    context.report({Code::suspicious_asset, fmt::format("{} {}", quote(name), message), help,
                    settings.format ? settings.format_place : std::vector<std::string>{"Asset"}});
  };
  const TextureUsage usage = settings.treatment.usage;
  if (usage == TextureUsage::general && format.channels < 4 && !facts.is_opaque) {
    warn(fmt::format("has transparent pixels, which {} makes opaque", format.name),
         "use `BC3`, or leave `Format` out");
  }
  if (usage == TextureUsage::normal_map && format.channels < 2) {
    warn(fmt::format("is a normal map, and {} drops its Y", format.name),
         "use `BC5`, or leave `Format` out");
  }
  if (format.family == FormatFamily::bc && !facts.is_whole_blocks()) {
    warn(fmt::format(
             "is baked at {} by {} pixels, and some GPUs take {} only if both are multiples of 4",
             facts.extent.width, facts.extent.height, format.name),
         "resize the image, or leave `Format` out");
  }
  const bool is_half = format.format == TextureFormat::rgba16f;
  if (const float limit = is_half ? max_half : 1; facts.brightest > limit) {
    warn(fmt::format("is as bright as {}, and {} stops at {}", facts.brightest, format.name, limit),
         is_half ? "lower the image's exposure" : "use `RGBA16F`, or leave `Format` out");
  }
}

/// GPUs have no sRGB formats of one or two channels, so those hold data, as maps and masks do.
Treatment treatment_for(Treatment treatment, const FormatTraits& format) {
  if (treatment.usage != TextureUsage::general || format.channels < 3) {
    treatment.color_space = ColorSpace::linear;
    treatment.alpha_cutoff.reset();
  }
  return treatment;
}

std::vector<draft::TextureLevel> lay_out_levels(Extent extent, TextureFormat format,
                                                bool with_mips) {
  std::vector<draft::TextureLevel> levels;
  for (std::uint32_t offset = 0;; extent = extent.halved()) {
    const auto size =
        static_cast<std::uint32_t>(texture_level_size(format, extent.width, extent.height));
    levels.push_back(
        {.width = extent.width, .height = extent.height, .offset = offset, .size = size});
    if (!with_mips || (extent.width == 1 && extent.height == 1)) {
      return levels;
    }
    offset += (size + texture_level_alignment - 1) & ~(texture_level_alignment - 1);
  }
}

Blob add_pixels(const DecodedImage& image, const Treatment& treatment,
                const draft::BakedTexture& texture, BakeContext& context) {
  const std::size_t size = texture.levels.back().offset + texture.levels.back().size;
  if (context.only_checking()) {
    return context.estimate_blob(size);
  }
  MipChain chain(image, treatment);
  LevelEncoder encoder(texture.format, treatment);
  std::vector<std::byte> bytes(size);
  for (const draft::TextureLevel& level : texture.levels) {
    while (chain.extent().width > level.width || chain.extent().height > level.height) {
      chain.halve();
    }
    encoder.encode(chain, std::span(bytes).subspan(level.offset, level.size));
  }
  return context.add_blob(std::move(bytes));
}

}  // namespace

draft::BakedTexture bake_texture(const EncodedFile& file, const TextureSettings& settings,
                                 BakeContext& context) {
  const Platform& platform = context.platform();
  const DecodedImage image = load_image(file, settings);
  Extent extent = extent_of(image);
  while (std::max(extent.width, extent.height) >
         settings.max_size.value_or(platform.max_texture_size)) {
    extent = extent.halved();
  }
  const ImageFacts facts = facts_of(image, extent);
  const FormatTraits& format = traits_of(settings.format.value_or(
      choose_format(facts, settings.treatment.usage, platform.texture_compression)));
  warn_of_losses(facts, format, file.name, settings, context);
  const Treatment treatment = treatment_for(settings.treatment, format);

  draft::BakedTexture texture;
  texture.width = extent.width;
  texture.height = extent.height;
  texture.format = format.format;
  texture.color_space =
      format.format == TextureFormat::rgba16f ? ColorSpace::linear : treatment.color_space;
  texture.levels = lay_out_levels(extent, texture.format, settings.generate_mips);
  texture.mips = static_cast<std::uint32_t>(texture.levels.size());
  texture.pixels = add_pixels(image, treatment, texture, context);
  return texture;
}

}  // namespace kiln
