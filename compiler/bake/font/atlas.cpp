#include "bake/font/atlas.h"

#include <fmt/core.h>

#include <algorithm>

#include "bake/baker.h"

namespace kiln {
namespace {

/// Fills shelves from the top, and returns the height that they take. Images need no gap, since
/// each fades to nothing at its rim.
std::uint64_t fill_shelves(std::span<draft::Glyph* const> tallest_first, std::uint32_t width) {
  std::uint64_t shelf = 0;
  std::uint64_t bottom = 1;
  std::uint32_t x = 0;
  for (draft::Glyph* glyph : tallest_first) {
    if (x + glyph->width > width) {
      shelf = bottom;
      x = 0;
    }
    glyph->x = x;
    glyph->y = static_cast<std::uint32_t>(shelf);
    x += glyph->width;
    bottom = std::max(bottom, shelf + glyph->height);
  }
  return bottom;
}

}  // namespace

draft::BakedTexture lay_out_atlas(std::span<draft::Glyph* const> glyphs) {
  std::vector<draft::Glyph*> inked;
  // Rows of a multiple of four bytes upload with a GPU's default alignment.
  std::uint32_t width = 4;
  for (draft::Glyph* glyph : glyphs) {
    if (glyph->width > 0) {
      inked.push_back(glyph);
    }
    while (width < glyph->width) {
      width *= 2;
    }
  }
  std::ranges::stable_sort(inked, std::greater(), &draft::Glyph::height);
  for (; width <= max_atlas_side; width *= 2) {
    if (const std::uint64_t needed = fill_shelves(inked, width); needed <= width) {
      const auto height = static_cast<std::uint32_t>(needed);
      draft::BakedTexture atlas;
      atlas.width = width;
      atlas.height = height;
      atlas.format = content::TextureFormat::r8;
      atlas.color_space = content::ColorSpace::linear;
      atlas.levels = {{.width = width, .height = height, .size = width * height}};
      return atlas;
    }
  }
  throw BakeProblem{Code::limit_exceeded,
                    fmt::format("the font's {0} glyphs do not fit in an atlas of {1} by {1} pixels",
                                inked.size(), max_atlas_side),
                    "lower `PixelsPerEm` or `Spread`, or narrow `CharacterRanges`",
                    {"PixelsPerEm"}};
}

}  // namespace kiln
