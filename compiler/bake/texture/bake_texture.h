// Turns an image file into a `BakedTexture`, for a `GameDataTexture` or for a model's material.
#pragma once

#include <optional>

#include "bake/baker.h"
#include "bake/encoded_file.h"
#include "pack/generated/textures_draft.h"

namespace kiln {

struct TextureSettings {
  /// Unset, the smallest format that suits the image.
  std::optional<content::TextureFormat> format;
  content::ColorSpace color_space = content::ColorSpace::srgb;
  bool generate_mips = true;
  /// Whether to obey a JPEG's EXIF orientation. A model's UVs refer to the pixels as stored.
  bool turn_upright = false;
};

/// Adds the pixels to `context` as a blob. Throws a `BakeProblem` if the file cannot be read.
draft::BakedTexture bake_texture(const EncodedFile& file, const TextureSettings& settings,
                                 BakeContext& context);

}  // namespace kiln
