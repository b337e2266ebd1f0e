#include "bake/texture/bake_texture.h"

#include <fmt/core.h>

#include <algorithm>

#include "bake/texture/decode_image.h"
#include "bake/texture/encode_level.h"
#include "bake/texture/mips.h"
#include "bake/texture/orientation.h"
#include "pack/media_checks.h"

namespace kiln {
namespace {

using content::TextureFormat;

bool is_opaque(const Image& image) {
  return std::all_of(image.pixels.begin(), image.pixels.end(),
                     [](const Pixel& pixel) { return pixel[3] == 255; });
}

/// Direct3D and WebGL take a compressed texture only if its largest level is whole blocks.
bool is_whole_blocks(const Image& image) {
  return image.width % 4 == 0 && image.height % 4 == 0;
}

TextureFormat choose_format(const Image& image) {
  if (!is_whole_blocks(image)) {
    return TextureFormat::rgba8;
  }
  return is_opaque(image) ? TextureFormat::bc1 : TextureFormat::bc3;
}

void warn_of_unsuited_format(const Image& image, std::string_view name, TextureFormat format,
                             BakeContext& context) {
  if (format == TextureFormat::bc1 && !is_opaque(image)) {
    context.report({Code::suspicious_asset,
                    fmt::format("`{}` has transparent pixels, which BC1 makes opaque", name),
                    "use `BC3`, or leave `Format` out",
                    {"Format"}});
  }
  if (format != TextureFormat::rgba8 && !is_whole_blocks(image)) {
    context.report({Code::suspicious_asset,
                    fmt::format("`{}` is {} by {} pixels, and some GPUs take a compressed texture "
                                "only if both are multiples of 4",
                                name, image.width, image.height),
                    "resize the image, or leave `Format` out",
                    {"Format"}});
  }
}

std::vector<draft::TextureLevel> lay_out_levels(const Image& image, TextureFormat format,
                                                bool with_mips) {
  std::vector<draft::TextureLevel> levels;
  draft::TextureLevel level;
  level.width = image.width;
  level.height = image.height;
  while (true) {
    level.size = static_cast<std::uint32_t>(texture_level_size(format, level.width, level.height));
    levels.push_back(level);
    if (!with_mips || (level.width == 1 && level.height == 1)) {
      return levels;
    }
    level.offset += (level.size + texture_level_alignment - 1) & ~(texture_level_alignment - 1);
    level.width = std::max(level.width / 2, 1U);
    level.height = std::max(level.height / 2, 1U);
  }
}

Blob add_pixels(const Image& image, const draft::BakedTexture& texture, BakeContext& context) {
  const std::size_t size = texture.levels.back().offset + texture.levels.back().size;
  if (context.only_checking()) {
    return context.estimate_blob(size);
  }
  const std::vector<Image> mips =
      texture.mips > 1 ? make_mips(image, texture.color_space) : std::vector<Image>();
  std::vector<std::byte> bytes(size);
  for (std::size_t index = 0; index < texture.levels.size(); ++index) {
    const draft::TextureLevel& level = texture.levels[index];
    encode_level(index == 0 ? image : mips[index - 1], texture.format,
                 std::span(bytes).subspan(level.offset, level.size));
  }
  return context.add_blob(std::move(bytes));
}

void bake_definition(const std::byte* bytes, BakeContext& context, RecordWriter& out) {
  const content::GameDataTexture definition(bytes);
  const TextureSettings settings{.format = definition.format(),
                                 .color_space = definition.color_space(),
                                 .generate_mips = definition.generate_mips(),
                                 .turn_upright = true};
  const EncodedFile file{context.read(definition.asset()), definition.asset()};
  write_draft(out, bake_texture(file, settings, context));
}

}  // namespace

draft::BakedTexture bake_texture(const EncodedFile& file, const TextureSettings& settings,
                                 BakeContext& context) {
  Image image = decode_image(file);
  if (settings.turn_upright) {
    image = turn_upright(std::move(image), file);
  }
  if (settings.format) {
    warn_of_unsuited_format(image, file.name, *settings.format, context);
  }
  draft::BakedTexture texture;
  texture.width = image.width;
  texture.height = image.height;
  texture.format = settings.format ? *settings.format : choose_format(image);
  texture.color_space = settings.color_space;
  texture.levels = lay_out_levels(image, texture.format, settings.generate_mips);
  texture.mips = static_cast<std::uint32_t>(texture.levels.size());
  texture.pixels = add_pixels(image, texture, context);
  return texture;
}

const Baker& texture_baker() {
  static constexpr Baker baker{.type = &content::GameDataTexture::layout_type,
                               .version = 1,
                               .reads_files = true,
                               .bake = bake_definition};
  return baker;
}

}  // namespace kiln
