// Fills one triangle into rows of pixels. Coverage and depth are tested at four samples a pixel,
// in whole numbers, so triangles that share an edge leave no gap and never overlap.
#pragma once

#include <array>
#include <span>

#include "preview/shading.h"

namespace kiln::preview {

/// The steps that a corner's place is rounded to, in one pixel.
inline constexpr int subpixels = 256;

struct SampledPixel {
  std::array<Light, 4> colors;
  Lanes nearness;  ///< One over each sample's depth; 0 where nothing solid has been drawn.
};

/// Where a vertex is in the picture.
struct Corner {
  std::int32_t x = 0;  ///< In subpixels from the top left.
  std::int32_t y = 0;
  float nearness = 0;
};

/// Twice the area; positive if the corners go clockwise.
inline std::int64_t twice_area(const Corner& a, const Corner& b, const Corner& c) {
  return std::int64_t{b.x - a.x} * (c.y - a.y) - std::int64_t{b.y - a.y} * (c.x - a.x);
}

/// Its corners go clockwise, and enclose some area.
struct Triangle {
  std::array<Corner, 3> corners;
  std::array<const Vertex*, 3> vertices;
  const Surface* surface;
  bool is_back;
};

/// Whole rows of a picture.
struct Band {
  std::span<SampledPixel> pixels;
  int width = 0;
  int top = 0;
  int bottom = 0;  ///< The first row below it.
};

void fill_triangle(const Triangle& triangle, const Lighting& lighting, const Band& band);

}  // namespace kiln::preview
