// A baked texture, decoded and sampled as a GPU's trilinear filter would.
#pragma once

#include <span>
#include <vector>

#include "bake/texture/image.h"
#include "kiln/content/textures.h"
#include "preview/lanes.h"

namespace kiln::preview {

struct Sampler {
  content::TextureWrap wrap_u = content::TextureWrap::clamp;
  content::TextureWrap wrap_v = content::TextureWrap::clamp;
  content::TextureFilter filter = content::TextureFilter::linear;
};

/// A place on a texture, and how far that moves from one pixel of the picture to the next.
struct Footprint {
  Vector2 uv;
  Vector2 across;
  Vector2 down;
};

class Texture {
 public:
  /// Larger levels are left out, as long as there is a smaller one.
  static constexpr std::uint32_t largest_side = 4096;

  Texture(content::BakedTexture baked, std::span<const std::byte> blob);

  /// The texels of the largest level between two corners, and at least one.
  Texture part(Vector2 least_uv, Vector2 most_uv) const;

  /// Of the largest level that was kept.
  Extent size() const { return {levels_.front().width, levels_.front().height}; }
  Light sample(const Footprint& footprint, const Sampler& sampler = {}) const;

 private:
  Texture(DeepImage level, float unit) : levels_{std::move(level)}, unit_(unit) {}

  std::vector<DeepImage> levels_;
  float unit_;  ///< The light of one step of a channel.
};

}  // namespace kiln::preview
