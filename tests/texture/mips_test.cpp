#include "bake/texture/mips.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "texture/image_files.h"

namespace kiln::test {
namespace {

using content::ColorSpace;

constexpr Pixel black{0, 0, 0, 255};
constexpr Pixel white{255, 255, 255, 255};

/// The levels after `image`.
std::vector<Image> make_mips(const Image& image, const Treatment& treatment) {
  const DecodedImage decoded = image;
  std::vector<Image> mips;
  for (MipChain chain(decoded, treatment); chain.extent().width * chain.extent().height > 1;) {
    chain.halve();
    mips.push_back(chain.to_bytes());
  }
  return mips;
}

Pixel mean_of(const std::vector<Pixel>& row, ColorSpace space = ColorSpace::srgb) {
  return make_mips({static_cast<std::uint32_t>(row.size()), 1, row}, {.color_space = space})
      .back()
      .pixels.at(0);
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
    const std::vector<Image> mips = make_mips({7, 11, std::vector(77, pixel)}, {});
    REQUIRE(mips.size() == 3);
    CHECK(mips[0].pixels == std::vector(3 * 5, pixel));
    CHECK(mips[2].pixels == std::vector(1, pixel));
  }
}

TEST_CASE("normals have unit length at every level") {
  const Treatment normals{content::TextureUsage::normal_map, ColorSpace::linear};
  const auto mean = [&](Pixel left, Pixel right) {
    return make_mips({2, 1, {left, right}}, normals).at(0).pixels.at(0);
  };
  // Between +X and +Z lies (0.707, 0, 0.707), and 127.5 * 1.707 is 217.7.
  CHECK(mean({255, 128, 128, 255}, {128, 128, 255, 255}) == Pixel{218, 128, 218, 255});
  CHECK(mean({255, 128, 128, 255}, {0, 127, 127, 255}) == Pixel{128, 128, 255, 255});
  // The image's own are mended too: one is half as long, and one has X = 0.6 and no Z.
  const DecodedImage image = Image{2, 1, {{128, 191, 128, 255}, {204, 128, 0, 255}}};
  CHECK(MipChain(image, normals).to_bytes().pixels ==
        std::vector<Pixel>{{129, 255, 129, 255}, {204, 128, 229, 255}});
}

TEST_CASE("a cut-out covers as much at every level") {
  const Image leaves = painted(128, 128, [](std::uint32_t x, std::uint32_t y) {
    return Pixel{0, 99, 0,
                 static_cast<std::uint8_t>((x * x * 7919 + y * y * 104729 + x * y * 31) % 65521)};
  });
  for (const float cutoff : {0.25F, 0.75F}) {
    const auto coverage = [&](const Image& level) {
      const auto is_drawn = [&](const Pixel& pixel) { return float(pixel[3]) / 255 >= cutoff; };
      return double(std::ranges::count_if(level.pixels, is_drawn)) / double(level.pixels.size());
    };
    CHECK(std::abs(coverage(make_mips(leaves, {})[2]) - coverage(leaves)) > 0.2);
    const std::vector<Image> mips = make_mips(leaves, {.alpha_cutoff = cutoff});
    for (const Image& level : std::span(mips).first(4)) {
      CHECK(std::abs(coverage(level) - coverage(leaves)) < 0.05);
    }
  }
}

TEST_CASE("keeping coverage leaves clear and opaque areas so") {
  const Pixel clear{0, 0, 0, 0};
  CHECK(make_mips({4, 1, {clear, clear, black, black}}, {.alpha_cutoff = 0.3F})[0].pixels ==
        std::vector{clear, black});
}

}  // namespace
}  // namespace kiln::test
