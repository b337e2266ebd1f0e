#include "preview/raster.h"

#include <bit>

namespace kiln::preview {
namespace {

/// The rotated grid of a GPU's 4x multisampling, in subpixels from the pixel's middle.
constexpr std::array<int, 4> sample_x{-32, 96, -96, 32};
constexpr std::array<int, 4> sample_y{-96, -32, 32, 96};
constexpr unsigned all_samples = 0xf;
/// Behind everything, but not nothing.
constexpr float shadow_nearness = 1e-30F;
/// Puts the ground just behind a floor that lies in its plane.
constexpr float ground_setback = 0.999F;

/// A function that is zero along one side of a triangle, and positive towards the opposite corner.
struct Edge {
  Edge(const Corner& from, const Corner& to)
      : across(std::int64_t{from.y - to.y} * subpixels),
        down(std::int64_t{to.x - from.x} * subpixels),
        at_origin(twice_area(from, to, {subpixels / 2, subpixels / 2})) {
    // A sample that lies on the edge belongs to the triangle on its right, or else below it.
    const int tie = across > 0 || (across == 0 && down > 0) ? 0 : 1;
    for (std::size_t sample = 0; sample < 4; ++sample) {
      needed[sample] = tie - (across * sample_x[sample] + down * sample_y[sample]) / subpixels;
    }
    least_needed = std::ranges::min(needed);
    most_needed = std::ranges::max(needed);
  }

  /// A bit for each sample that is inside, where the pixel's middle has `value`.
  unsigned cover(std::int64_t value) const {
    if (value >= most_needed) {
      return all_samples;
    }
    unsigned bits = 0;
    for (unsigned sample = 0; sample < 4; ++sample) {
      bits |= (value >= needed[sample] ? 1U : 0U) << sample;
    }
    return bits;
  }

  /// Narrows the columns of a row, whose first pixel has `value`, to those that may be inside.
  void narrow(std::int64_t value, std::int64_t& first, std::int64_t& last) const {
    if (across > 0) {
      first = std::max(first, (least_needed - value) / across);
    } else if (across < 0) {
      last = std::min(last, (value - least_needed) / -across);
    }
  }

  std::int64_t across;                   ///< Its change from a pixel to the next.
  std::int64_t down;                     ///< Likewise from a row to the next.
  std::int64_t at_origin;                ///< At the middle of the picture's first pixel.
  std::array<std::int64_t, 4> needed{};  ///< At a pixel's middle, for each sample to be inside.
  std::int64_t least_needed;
  std::int64_t most_needed;
};

/// One triangle as it is being filled. A point in it is three weights, one for each corner.
class Filler {
 public:
  Filler(const Triangle& triangle, const Lighting& lighting)
      : triangle_(triangle),
        surface_(*triangle.surface),
        lighting_(lighting),
        edges_{Edge(triangle.corners[1], triangle.corners[2]),
               Edge(triangle.corners[2], triangle.corners[0]),
               Edge(triangle.corners[0], triangle.corners[1])} {
    const auto& [a, b, c] = triangle.corners;
    inverse_area_ = 1 / static_cast<float>(twice_area(a, b, c));
    across_ = weights_of(edges_[0].across, edges_[1].across, edges_[2].across);
    down_ = weights_of(edges_[0].down, edges_[1].down, edges_[2].down);
    nearness_ = Lanes{a.nearness, b.nearness, c.nearness, 0};
    for (std::size_t sample = 0; sample < 4; ++sample) {
      to_sample_[sample] = (across_ * static_cast<float>(sample_x[sample]) +
                            down_ * static_cast<float>(sample_y[sample])) /
                           subpixels;
      nearness_to_sample_[sample] = nearness_change(to_sample_[sample]);
    }
    uv_across_ = weigh(&Vertex::uv, across_ * nearness_);
    uv_down_ = weigh(&Vertex::uv, down_ * nearness_);
    nearness_across_ = sum_of(across_ * nearness_);
    nearness_down_ = sum_of(down_ * nearness_);
  }

  void fill_row(int y, std::int64_t first, std::int64_t last, SampledPixel* row) const {
    std::array<std::int64_t, 3> values{};
    for (std::size_t side = 0; side < 3; ++side) {
      values[side] = edges_[side].at_origin + edges_[side].down * y;
      if (last - first > 4) {
        edges_[side].narrow(values[side], first, last);
      }
    }
    for (std::int64_t x = first; x <= last; ++x) {
      const std::int64_t a = values[0] + edges_[0].across * x;
      const std::int64_t b = values[1] + edges_[1].across * x;
      const std::int64_t c = values[2] + edges_[2].across * x;
      if (const unsigned cover = edges_[0].cover(a) & edges_[1].cover(b) & edges_[2].cover(c)) {
        fill_pixel(weights_of(a, b, c), cover, row[x]);
      }
    }
  }

 private:
  static float sum_of(Lanes weights) { return weights[0] + weights[1] + weights[2]; }

  Lanes weights_of(std::int64_t a, std::int64_t b, std::int64_t c) const {
    return Lanes{static_cast<float>(a), static_cast<float>(b), static_cast<float>(c), 0} *
           inverse_area_;
  }

  Lanes weigh(Lanes Vertex::*attribute, Lanes weights) const {
    const auto& [a, b, c] = triangle_.vertices;
    return a->*attribute * weights[0] + b->*attribute * weights[1] + c->*attribute * weights[2];
  }

  /// From the first corner's. Differences keep their precision where the weights are large.
  float nearness_change(Lanes weights) const {
    return (nearness_[1] - nearness_[0]) * weights[1] + (nearness_[2] - nearness_[0]) * weights[2];
  }

  /// The middle of the covered samples, which unlike the pixel's is always within the triangle.
  Lanes centroid(Lanes weights, unsigned cover) const {
    if (cover == all_samples) {
      return weights;
    }
    Lanes sum{};
    for (unsigned bits = cover; bits != 0; bits &= bits - 1) {
      sum += to_sample_[std::countr_zero(bits)];
    }
    return weights + sum / static_cast<float>(std::popcount(cover));
  }

  Fragment fragment_at(Lanes weights) const {
    const float depth = 1 / sum_of(weights * nearness_);
    const Lanes in_world = weights * nearness_ * depth;
    Fragment fragment{.is_back = triangle_.is_back};
    Vertex& point = fragment.point;
    point.color = weigh(&Vertex::color, in_world);
    point.uv = weigh(&Vertex::uv, in_world);
    fragment.uv_across = (uv_across_ - point.uv * nearness_across_) * depth;
    fragment.uv_down = (uv_down_ - point.uv * nearness_down_) * depth;
    if (surface_.is_lit) {
      point.position = weigh(&Vertex::position, in_world);
      point.normal = weigh(&Vertex::normal, in_world);
      point.tangent = weigh(&Vertex::tangent, in_world);
    }
    return fragment;
  }

  void fill_pixel(Lanes weights, unsigned cover, SampledPixel& pixel) const {
    const bool is_shadow = surface_.kind == Surface::Kind::shadow;
    Lanes nearness = nearness_[0] + nearness_change(weights) + nearness_to_sample_;
    if (is_shadow) {
      nearness = white * shadow_nearness;
    } else if (surface_.kind == Surface::Kind::ground) {
      nearness *= ground_setback;
    }
    const auto nearer = is_shadow ? nearness > pixel.nearness : nearness >= pixel.nearness;
    const unsigned shown =
        cover & ((nearer[0] & 1) | (nearer[1] & 2) | (nearer[2] & 4) | (nearer[3] & 8));
    if (shown == 0) {
      return;
    }
    const Blend blend = shade(surface_, fragment_at(centroid(weights, cover)), lighting_);
    const bool writes_depth = is_shadow || surface_.is_solid();
    for (unsigned bits = blend.shows ? shown : 0; bits != 0; bits &= bits - 1) {
      const int sample = std::countr_zero(bits);
      pixel.colors[sample] = blend.added + pixel.colors[sample] * blend.kept;
      if (writes_depth) {
        pixel.nearness[sample] = nearness[sample];
      }
    }
  }

  const Triangle& triangle_;
  const Surface& surface_;
  const Lighting& lighting_;
  std::array<Edge, 3> edges_;
  float inverse_area_;
  Lanes across_;  ///< How the weights change to the next pixel.
  Lanes down_;
  Lanes nearness_;  ///< Of each corner.
  std::array<Lanes, 4> to_sample_{};
  Lanes nearness_to_sample_{};
  Lanes uv_across_;  ///< The change of UV times nearness, which is even across the picture.
  Lanes uv_down_;
  float nearness_across_;
  float nearness_down_;
};

}  // namespace

// Flattened, so that a pixel's values stay in registers from the edge test to the blend.
[[gnu::flatten]] void fill_triangle(const Triangle& triangle, const Lighting& lighting,
                                    const Band& band) {
  const auto& [a, b, c] = triangle.corners;
  const auto [left, right] = std::minmax({a.x, b.x, c.x});
  const auto [top, bottom] = std::minmax({a.y, b.y, c.y});
  const int first = std::max(left / subpixels, 0);
  const int last = std::min(right / subpixels, band.width - 1);
  const int end = std::min(bottom / subpixels + 1, band.bottom);
  const Filler filler(triangle, lighting);
  for (int y = std::max(top / subpixels, band.top); y < end; ++y) {
    filler.fill_row(y, first, last, &band.pixels[std::size_t{1} * (y - band.top) * band.width]);
  }
}

}  // namespace kiln::preview
