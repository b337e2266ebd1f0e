// Checks that a texture's or a sound's blob is as large as its record says, so that a host can
// hand both to a GPU or a mixer without checks of its own.
#pragma once

#include <cstdint>

#include "kiln/content/sounds.h"
#include "kiln/content/textures.h"
#include "pack/catalog.h"

namespace kiln {

/// Each level of a texture starts at a multiple of this.
inline constexpr std::uint32_t texture_level_alignment = 16;

/// The bytes that one level takes.
std::uint64_t texture_level_size(content::TextureFormat format, std::uint32_t width,
                                 std::uint32_t height);

/// The `Seconds` of a baked sound.
inline float sound_seconds(std::uint32_t frames, std::uint32_t sample_rate) {
  return static_cast<float>(static_cast<double>(frames) / sample_rate);
}

/// Checks a texture that `owner` holds: its levels halve, and lie within its blob.
Status check_baked_texture(content::BakedTexture texture, const Definition& owner,
                           const Catalog& catalog);

/// The `DeepCheck` of a `GameDataTexture`.
Status check_texture(const Definition& definition, const Catalog& catalog);
/// The `DeepCheck` of a `GameDataSound`.
Status check_sound(const Definition& definition, const Catalog& catalog);

}  // namespace kiln
