// The kind of device that a build is for, as far as bakers care.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "kiln/content/textures.h"

namespace kiln {

struct Platform {
  std::string name;
  /// The family of formats that textures get unless they name one.
  content::TextureCompression texture_compression = content::TextureCompression::bc;
  /// The most pixels along a texture's side.
  std::uint32_t max_texture_size = 0;
  /// Of all the project's platforms, this one among them.
  std::vector<std::string> known_names;
};

/// Suggests which of the names that `platform` knows was meant by `name`.
std::string help_for_unknown_platform(std::string_view name, const Platform& platform);

}  // namespace kiln
