// Stores a texture's levels in a format that a GPU samples.
#pragma once

#include <optional>
#include <span>

#include "bake/texture/astc.h"
#include "bake/texture/mips.h"

namespace kiln {

class LevelEncoder {
 public:
  LevelEncoder(content::TextureFormat format, const Treatment& treatment);

  /// Stores the chain's current level. `out` must have its `texture_level_size`.
  void encode(const MipChain& chain, std::span<std::byte> out);

 private:
  content::TextureFormat format_;
  std::optional<AstcEncoder> astc_;
};

}  // namespace kiln
