// Turns an image file into a `BakedTexture`, for a `GameDataTexture` or for a model's material.
#pragma once

#include <optional>

#include "bake/baker.h"
#include "bake/encoded_file.h"
#include "bake/texture/mips.h"
#include "pack/generated/textures_draft.h"

namespace kiln {

struct TextureSettings {
  Treatment treatment;
  /// Unset, the platform's smallest format that suits the image.
  std::optional<content::TextureFormat> format;
  /// Where the definition writes `format`.
  std::vector<std::string> format_place{"Format"};
  /// The most pixels along a side. Unset, the platform's.
  std::optional<std::uint32_t> max_size;
  bool generate_mips = true;
  /// Whether to make the image opaque, since nothing will read its alpha.
  bool ignore_alpha = false;
  /// Whether to obey a JPEG's EXIF orientation. A model's UVs refer to the pixels as stored.
  bool turn_upright = false;

  auto operator<=>(const TextureSettings&) const = default;
};

/// Adds the pixels to `context` as a blob. Throws a `BakeProblem` if the file cannot be read.
draft::BakedTexture bake_texture(const EncodedFile& file, const TextureSettings& settings,
                                 BakeContext& context);

}  // namespace kiln
