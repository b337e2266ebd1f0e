#include "bake/texture/astc.h"

#include <astcenc.h>
#include <fmt/core.h>

#include "diagnostics/diagnostic.h"

namespace kiln {
namespace {

using content::TextureUsage;

/// No image causes a failure here: it means a lack of memory, or a faulty library.
void require(astcenc_error status) {
  if (status != ASTCENC_SUCCESS) {
    throw EnvironmentError(
        fmt::format("the ASTC encoder failed: {}", astcenc_get_error_string(status)));
  }
}

/// A channel that does not matter is made constant, or a copy, which costs no bits.
astcenc_swizzle swizzle_for(TextureUsage usage) {
  if (usage == TextureUsage::mask) {
    return {ASTCENC_SWZ_R, ASTCENC_SWZ_R, ASTCENC_SWZ_R, ASTCENC_SWZ_1};
  }
  if (usage == TextureUsage::normal_map) {
    return {ASTCENC_SWZ_R, ASTCENC_SWZ_G, ASTCENC_SWZ_0, ASTCENC_SWZ_1};
  }
  return {ASTCENC_SWZ_R, ASTCENC_SWZ_G, ASTCENC_SWZ_B, ASTCENC_SWZ_A};
}

}  // namespace

AstcEncoder::AstcEncoder(std::uint32_t block_side, const Treatment& treatment)
    : usage_(treatment.usage), context_(nullptr, astcenc_context_free) {
  const bool is_srgb = treatment.color_space == content::ColorSpace::srgb;
  // At 6 by 6, the next preset gains under 0.1 dB, and the one after 2 dB for five times the work.
  astcenc_config config{};
  require(astcenc_config_init(is_srgb ? ASTCENC_PRF_LDR_SRGB : ASTCENC_PRF_LDR, block_side,
                              block_side, 1, ASTCENC_PRE_FASTEST, ASTCENC_FLG_SELF_DECOMPRESS_ONLY,
                              &config));
  // The quality at which a block's search ends. astcenc derives it with the C library's logarithm,
  // which differs between machines; whole decibels do not.
  config.tune_db_limit = static_cast<float>(static_cast<int>(config.tune_db_limit));
  astcenc_context* context = nullptr;
  require(astcenc_context_alloc(&config, 1, &context));
  context_.reset(context);
}

void AstcEncoder::encode(const Image& image, std::span<std::byte> out) {
  void* slice = const_cast<Pixel*>(image.pixels.data());  // It is only read.
  astcenc_image input{image.width, image.height, 1, ASTCENC_TYPE_U8, &slice};
  const astcenc_swizzle swizzle = swizzle_for(usage_);
  require(astcenc_compress_image(context_.get(), &input, &swizzle,
                                 reinterpret_cast<std::uint8_t*>(out.data()), out.size(), 0));
  require(astcenc_compress_reset(context_.get()));
}

}  // namespace kiln
