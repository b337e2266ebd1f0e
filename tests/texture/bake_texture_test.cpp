#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "pack/generated/textures_draft.h"
#include "support/media.h"
#include "texture/image_files.h"

namespace kiln::test {
namespace {

using content::TextureFormat;
using Texture = BakedAsset<content::GameDataTexture>;

EncodedFile level_bytes(const Texture& texture, std::size_t index) {
  const content::TextureLevel level = texture.baked().levels()[index];
  return {texture.catalog.blob(texture.baked().pixels()).subspan(level.offset(), level.size())};
}

// These two decode a block as the S3TC specification says.
double block_color(const EncodedFile& data, std::size_t block, int pixel, int channel) {
  const auto end_point = [&](std::size_t at) {
    const std::uint32_t mask = channel == 1 ? 63 : 31;
    const int shift = std::array{11, 5, 0}[channel];
    return 255.0 * (data.little_endian(at, 2) >> shift & mask) / mask;
  };
  const std::uint32_t code = data.little_endian(block + 4, 4) >> 2 * pixel & 3;
  const double share = std::array{0.0, 1.0, 1 / 3.0, 2 / 3.0}[code];
  return end_point(block) * (1 - share) + end_point(block + 2) * share;
}

double block_alpha(const EncodedFile& data, std::size_t block, int pixel) {
  const std::uint32_t code = data.little_endian(block + 2 + pixel / 8 * 3, 3) >> pixel % 8 * 3 & 7;
  const double share = code < 2 ? code : (code - 1) / 7.0;
  return data.little_endian(block, 1) * (1 - share) + data.little_endian(block + 1, 1) * share;
}

double worst_error(const Texture& texture, const Image& image) {
  const bool has_alpha = texture.baked().format() == TextureFormat::bc3;
  const EncodedFile data = level_bytes(texture, 0);
  double worst = 0;
  for (std::uint32_t y = 0; y < image.height; ++y) {
    for (std::uint32_t x = 0; x < image.width; ++x) {
      const std::size_t block = (y / 4 * ((image.width + 3) / 4) + x / 4) * (has_alpha ? 16 : 8);
      const int pixel = static_cast<int>(y % 4 * 4 + x % 4);
      for (int channel = 0; channel < 3; ++channel) {
        const double color = block_color(data, block + (has_alpha ? 8 : 0), pixel, channel);
        worst = std::max(worst, std::abs(color - image.at(x, y)[channel]));
      }
      const double alpha = has_alpha ? block_alpha(data, block, pixel) : 255;
      worst = std::max(worst, std::abs(alpha - image.at(x, y)[3]));
    }
  }
  return worst;
}

TEST_CASE("a texture dumps its size, levels and format") {
  CHECK(Texture(encode(slope(64, 64, false))).project.dump()["It"]["Baked"].compact() ==
        R"({"Width":64,"Height":64,"Mips":7,"Format":"BC3"})");
}

TEST_CASE("the format suits the image unless one is written") {
  CHECK(Texture(encode(slope(8, 4, true))).baked().format() == TextureFormat::bc1);
  CHECK(Texture(encode(slope(8, 4, false))).baked().format() == TextureFormat::bc3);
  CHECK(Texture(encode(slope(8, 5, true))).baked().format() == TextureFormat::rgba8);
  CHECK(Texture(encode(slope(8, 4, true)), "Format: BC3").baked().format() == TextureFormat::bc3);
}

TEST_CASE("RGBA8 holds the image exactly, followed by each smaller level") {
  const Image image = slope(69, 50, false);
  const Texture texture(encode(image));
  REQUIRE(level_bytes(texture, 0).bytes.size() == 69 * 50 * 4);
  CHECK(std::memcmp(level_bytes(texture, 0).bytes.data(), image.pixels.data(), 69 * 50 * 4) == 0);
  REQUIRE(texture.baked().mips() == 7);
  CHECK(texture.baked().levels()[2].width() == 17);
  // The rows have the alphas floor(255 * y / 50), whose mean is 124.5.
  CHECK(std::abs(level_bytes(texture, 6).little_endian(3, 1) - 124.5) == 0.5);
  CHECK(Texture(encode(image), "GenerateMips: false").baked().mips() == 1);
}

TEST_CASE("the colour space decides how levels are averaged") {
  const std::string file = encode({2, 1, {{0, 0, 0, 255}, {200, 200, 200, 255}}});
  CHECK(level_bytes(Texture(file), 1).little_endian(0, 1) == 146);
  CHECK(level_bytes(Texture(file, "ColorSpace: Linear"), 1).little_endian(0, 1) == 100);
}

TEST_CASE("compressed blocks decode to nearly the image") {
  // Red and green each span 12 in a block, which one line of colours fits to half that; rounding
  // its ends to five bits adds 4.
  for (const bool opaque : {true, false}) {
    const Image image = slope(66, 65, opaque);
    CHECK(worst_error(Texture(encode(image), opaque ? "Format: BC1" : "Format: BC3"), image) <= 12);
  }
}

TEST_CASE("a format that does not suit the image is a warning") {
  CHECK(Texture(encode(slope(8, 8, false)), "Format: BC1").warnings() == "suspicious-asset ");
  CHECK(Texture(encode(slope(7, 8, false)), "Format: BC3").warnings() == "suspicious-asset ");
  CHECK(Texture(encode(slope(8, 8, true)), "Format: BC1").warnings().empty());
}

TEST_CASE("a damaged image is an error at its Asset") {
  const Sandbox project("Wall:\n  Type: GameDataTexture\n  Asset: wall.png\n");
  project.write("wall.png", encode(slope(8, 8, true)).substr(0, 60));
  const Json diagnostics = project.check();
  REQUIRE(diagnostics.size() == 1);
  CHECK(diagnostics[0]["code"].text() == "invalid-asset");
  CHECK(diagnostics[0]["line"].number() == 3);
  CHECK(diagnostics[0]["message"].text().find("`wall.png` is damaged") != std::string::npos);
}

TEST_CASE("a record that disagrees with its pixels is refused") {
  const Texture texture(encode(slope(2, 2, true)));
  const auto passes = [&](void (*edit)(draft::BakedTexture&)) {
    draft::BakedTexture record{
        .width = 2,
        .height = 2,
        .mips = 2,
        .format = TextureFormat::rgba8,
        .levels = {{.width = 2, .height = 2, .size = 16}, {.offset = 16, .size = 4}},
        .pixels = texture.baked().pixels()};
    edit(record);
    RecordWriter out(system_allocator());
    write_draft(out, record);
    return bool(
        check_baked_texture(content::BakedTexture(out.bytes().data()), {}, texture.catalog));
  };
  CHECK(passes([](auto&) {}));
  CHECK_FALSE(passes([](auto& record) { record.width = 3; }));
  CHECK_FALSE(passes([](auto& record) { record.levels.pop_back(); }));
  CHECK_FALSE(passes([](auto& record) { record.format = TextureFormat::bc3; }));
  CHECK_FALSE(passes([](auto& record) { record.levels[1].offset = 4; }));
  CHECK_FALSE(passes([](auto& record) { record.levels[0].offset = 0xfffffff0; }));
  CHECK_FALSE(passes([](auto& record) { record.pixels = {}; }));
}

}  // namespace
}  // namespace kiln::test
