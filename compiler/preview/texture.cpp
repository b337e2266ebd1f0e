#include "preview/texture.h"

#include <bit>
#include <cmath>

#include "preview/texels.h"

namespace kiln::preview {
namespace {

using content::TextureWrap;

/// The two texels on either side of a place along one axis.
struct Neighbours {
  int first;
  int second;
  float share;  ///< Of the second.
};

int wrapped(int index, int size, TextureWrap wrap) {
  if (index >= 0 && index < size) {
    return index;
  }
  if (wrap == TextureWrap::clamp) {
    return std::clamp(index, 0, size - 1);
  }
  const int period = wrap == TextureWrap::mirror ? 2 * size : size;
  const int phase = (index % period + period) % period;
  return phase < size ? phase : period - 1 - phase;
}

/// `place` counts texels, from the middle of the first.
inline Neighbours neighbours_of(float place, int size, TextureWrap wrap) {
  place = within(place, -1e9F, 1e9F);
  int before = static_cast<int>(place);
  before -= static_cast<float>(before) > place ? 1 : 0;
  return {wrapped(before, size, wrap), wrapped(before + 1, size, wrap),
          place - static_cast<float>(before)};
}

inline Lanes texel_at(const DeepImage& level, int x, int y) {
  using Shorts = std::uint16_t __attribute__((vector_size(8)));
  using Integers = std::int32_t __attribute__((vector_size(16)));
  const auto stored = std::bit_cast<Shorts>(level.at(x, y));
  return __builtin_convertvector(__builtin_convertvector(stored, Integers), Lanes);
}

Lanes sample_level(const DeepImage& level, Vector2 uv, const Sampler& sampler) {
  const bool is_nearest = sampler.filter == content::TextureFilter::nearest;
  const float shift = is_nearest ? 0 : 0.5F;
  const auto width = static_cast<int>(level.width);
  const auto height = static_cast<int>(level.height);
  const Neighbours x = neighbours_of(uv.x * width - shift, width, sampler.wrap_u);
  const Neighbours y = neighbours_of(uv.y * height - shift, height, sampler.wrap_v);
  if (is_nearest) {
    return texel_at(level, x.first, y.first);
  }
  return mix(mix(texel_at(level, x.first, y.first), texel_at(level, x.second, y.first), x.share),
             mix(texel_at(level, x.first, y.second), texel_at(level, x.second, y.second), x.share),
             y.share);
}

/// Exact at powers of two, and a line between them.
float rough_log2(float value) {
  return static_cast<float>(std::bit_cast<std::int32_t>(value) - (127 << 23)) / (1 << 23);
}

}  // namespace

Texture::Texture(content::BakedTexture baked, std::span<const std::byte> blob)
    : unit_((baked.format() == content::TextureFormat::rgba16f ? brightest_texel : 1) /
            UINT16_MAX) {
  for (std::uint32_t index = 0; index < baked.levels().size(); ++index) {
    const content::TextureLevel level = baked.levels()[index];
    if (std::max(level.width(), level.height()) <= largest_side ||
        index + 1 == baked.levels().size()) {
      levels_.push_back(decode_level(baked, level, blob));
    }
  }
}

Texture Texture::part(Vector2 least_uv, Vector2 most_uv) const {
  const DeepImage& whole = levels_.front();
  const auto edge = [](float share, std::uint32_t size, std::uint32_t least, std::uint32_t most) {
    return static_cast<std::uint32_t>(std::lround(within(share * size, least, most)));
  };
  const std::uint32_t left = edge(least_uv.x, whole.width, 0, whole.width - 1);
  const std::uint32_t top = edge(least_uv.y, whole.height, 0, whole.height - 1);
  DeepImage level{edge(most_uv.x, whole.width, left + 1, whole.width) - left,
                  edge(most_uv.y, whole.height, top + 1, whole.height) - top};
  for (std::uint32_t row = top; row < top + level.height; ++row) {
    std::copy_n(&whole.at(left, row), level.width, std::back_inserter(level.pixels));
  }
  return {std::move(level), unit_};
}

Light Texture::sample(const Footprint& footprint, const Sampler& sampler) const {
  const auto width = static_cast<float>(size().width);
  const auto height = static_cast<float>(size().height);
  Lanes steps = Lanes{footprint.across.x, footprint.across.y, footprint.down.x, footprint.down.y} *
                Lanes{width, height, width, height};
  steps *= steps;
  const float squared = within(std::max(steps[0] + steps[1], steps[2] + steps[3]), 1, 1e30F);
  const float depth = std::min(rough_log2(squared) / 2, static_cast<float>(levels_.size() - 1));
  const auto level = static_cast<int>(depth);
  const float share = depth - static_cast<float>(level);
  const Lanes sharper = sample_level(levels_[level], footprint.uv, sampler);
  if (share == 0) {
    return sharper * unit_;
  }
  return mix(sharper, sample_level(levels_[level + 1], footprint.uv, sampler), share) * unit_;
}

}  // namespace kiln::preview
