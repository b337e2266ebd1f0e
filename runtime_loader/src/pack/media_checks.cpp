#include "pack/media_checks.h"

#include <algorithm>
#include <bit>

#include "memory/failure.h"

namespace kiln {
namespace {

Status damaged(const Definition& owner, const char* cause) {
  return failure(ErrorCode::damaged, "%s is damaged: %s", Quoted(owner.id.name).text, cause);
}

}  // namespace

std::uint64_t texture_level_size(content::TextureFormat format, std::uint32_t width,
                                 std::uint32_t height) {
  const auto blocks = [&](std::uint32_t side) {
    return std::uint64_t{(width + side - 1) / side} * ((height + side - 1) / side);
  };
  switch (format) {
    case content::TextureFormat::rgba8:
      return blocks(1) * 4;
    case content::TextureFormat::r8:
      return blocks(1);
    case content::TextureFormat::rgba16f:
      return blocks(1) * 8;
    case content::TextureFormat::bc1:
    case content::TextureFormat::bc4:
      return blocks(4) * 8;
    case content::TextureFormat::bc3:
    case content::TextureFormat::bc5:
    case content::TextureFormat::astc4x4:
      return blocks(4) * 16;
    case content::TextureFormat::astc6x6:
      return blocks(6) * 16;
    case content::TextureFormat::astc8x8:
      return blocks(8) * 16;
  }
  return 0;
}

Status check_baked_texture(content::BakedTexture texture, const Definition& owner,
                           const Catalog& catalog) {
  const std::uint32_t full_chain = std::bit_width(std::max(texture.width(), texture.height()));
  if (texture.levels().size() != texture.mips() || texture.mips() > full_chain) {
    return damaged(owner, "a texture has the wrong number of mip levels");
  }
  const std::size_t available =
      catalog.is_left_out(texture.pixels()) ? SIZE_MAX : catalog.blob(texture.pixels()).size();
  for (std::uint32_t index = 0; index < texture.mips(); ++index) {
    const content::TextureLevel level = texture.levels()[index];
    if (level.width() != std::max(texture.width() >> index, 1U) ||
        level.height() != std::max(texture.height() >> index, 1U) ||
        level.size() != texture_level_size(texture.format(), level.width(), level.height())) {
      return damaged(owner, "a mip level's size does not match its texture");
    }
    if (level.offset() % texture_level_alignment != 0 ||
        std::uint64_t{level.offset()} + level.size() > available) {
      return damaged(owner, "a mip level is misplaced within its texture's pixels");
    }
  }
  return {};
}

Status check_texture(const Definition& definition, const Catalog& catalog) {
  const auto texture = content::GameDataTexture(definition.bytes).baked();
  return texture ? check_baked_texture(*texture, definition, catalog)
                 : damaged(definition, "it has no pixels");
}

Status check_sound(const Definition& definition, const Catalog& catalog) {
  const auto sound = content::GameDataSound(definition.bytes).baked();
  const bool is_left_out = sound && catalog.is_left_out(sound->data());
  if (!sound || sound->frames() == 0 || (catalog.blob(sound->data()).empty() && !is_left_out)) {
    return damaged(definition, "it has no samples");
  }
  if (sound->seconds() != sound_seconds(sound->frames(), sound->sample_rate())) {
    return damaged(definition, "its duration does not match its count of frames");
  }
  if (sound->loop_start() >= sound->loop_end() || sound->loop_end() > sound->frames()) {
    return damaged(definition, "its loop is empty, or lies outside it");
  }
  const std::uint64_t pcm_size =
      sizeof(std::int16_t) * sound->channels() * std::uint64_t{sound->frames()};
  if (sound->codec() == content::SoundCodec::pcm16 && !is_left_out &&
      catalog.blob(sound->data()).size() != pcm_size) {
    return damaged(definition, "its samples do not match its count of frames");
  }
  return {};
}

}  // namespace kiln
