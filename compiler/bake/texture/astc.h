// Compresses images to ASTC, with astcenc.
#pragma once

#include <memory>
#include <span>

#include "bake/texture/mips.h"

struct astcenc_context;

namespace kiln {

/// Setting one up takes milliseconds, so one serves all the levels of a texture. It uses the
/// calling thread.
class AstcEncoder {
 public:
  /// `block_side` is 4, 6 or 8.
  AstcEncoder(std::uint32_t block_side, const Treatment& treatment);

  /// `out` must have sixteen bytes for each block.
  void encode(const Image& image, std::span<std::byte> out);

 private:
  content::TextureUsage usage_;
  std::unique_ptr<astcenc_context, void (*)(astcenc_context*)> context_;
};

}  // namespace kiln
