#include "bake/texture/mips.h"

#include <doctest/doctest.h>

namespace kiln::test {
namespace {

using content::ColorSpace;

constexpr Pixel black{0, 0, 0, 255};
constexpr Pixel white{255, 255, 255, 255};

Pixel mean_of(const std::vector<Pixel>& row, ColorSpace space = ColorSpace::srgb) {
  return make_mips({static_cast<std::uint32_t>(row.size()), 1, row}, space).back().pixels.at(0);
}

TEST_CASE("colours are averaged in linear light") {
  // 255 * (1.055 * 0.5^(1/2.4) - 0.055) is 187.5.
  CHECK(mean_of({black, white}) == Pixel{188, 188, 188, 255});
}

TEST_CASE("an invisible pixel does not tint its neighbour") {
  CHECK(mean_of({{255, 0, 0, 254}, {0, 255, 0, 0}}) == Pixel{255, 0, 0, 127});
}

TEST_CASE("a wholly invisible area keeps its colour") {
  CHECK(mean_of({{9, 200, 7, 0}, {9, 200, 7, 0}}) == Pixel{9, 200, 7, 0});
}

TEST_CASE("linear data is averaged channel by channel") {
  CHECK(mean_of({{200, 0, 0, 254}, {0, 100, 0, 0}}, ColorSpace::linear) == Pixel{100, 50, 0, 127});
}

TEST_CASE("every pixel of an odd row counts equally") {
  for (std::size_t lit = 0; lit < 15; ++lit) {
    std::vector<Pixel> row(15, black);
    row[lit] = white;
    CHECK(mean_of(row, ColorSpace::linear) == Pixel{17, 17, 17, 255});
  }
}

TEST_CASE("a flat image keeps its exact value at every level") {
  for (int value = 0; value < 256; ++value) {
    const auto byte = static_cast<std::uint8_t>(value);
    const Pixel pixel{byte, byte, byte, byte};
    const std::vector<Image> mips = make_mips({7, 11, std::vector(77, pixel)}, ColorSpace::srgb);
    REQUIRE(mips.size() == 3);
    CHECK(mips[0].pixels == std::vector(3 * 5, pixel));
    CHECK(mips[2].pixels == std::vector(1, pixel));
  }
}

}  // namespace
}  // namespace kiln::test
