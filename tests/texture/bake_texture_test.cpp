#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "bake/texture/transfer.h"
#include "pack/generated/textures_draft.h"
#include "texture/gpu_formats.h"
#include "texture/image_files.h"

namespace kiln::test {
namespace {

using content::TextureFormat;

/// The greatest difference in the first `channels` of any pixel.
int worst_error(const Image& left, const Image& right, int channels = 4) {
  REQUIRE(left.pixels.size() == right.pixels.size());
  int worst = 0;
  for (std::size_t at = 0; at < left.pixels.size(); ++at) {
    for (int channel = 0; channel < channels; ++channel) {
      worst = std::max(worst, std::abs(left.pixels[at][channel] - right.pixels[at][channel]));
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
  REQUIRE(texture.level_bytes(0).bytes.size() == 69 * 50 * 4);
  CHECK(std::memcmp(texture.level_bytes(0).bytes.data(), image.pixels.data(), 69 * 50 * 4) == 0);
  REQUIRE(texture.baked().mips() == 7);
  CHECK(texture.baked().levels()[2].width() == 17);
  // The rows have the alphas floor(255 * y / 50), whose mean is 124.5.
  CHECK(std::abs(texture.level_bytes(6).little_endian(3, 1) - 124.5) == 0.5);
  CHECK(Texture(encode(image), "GenerateMips: false").baked().mips() == 1);
}

TEST_CASE("the colour space decides how levels are averaged") {
  const std::string file = encode({2, 1, {{0, 0, 0, 255}, {200, 200, 200, 255}}});
  CHECK(Texture(file).level_bytes(1).little_endian(0, 1) == 146);
  CHECK(Texture(file, "ColorSpace: Linear").level_bytes(1).little_endian(0, 1) == 100);
}

TEST_CASE("compressed blocks decode to nearly the image") {
  // Red and green each span 12 in a block, which one line of colours fits to half that; rounding
  // its ends to five bits adds 4.
  for (const bool opaque : {true, false}) {
    const Image image = slope(66, 65, opaque);
    CHECK(worst_error(Texture(encode(image), opaque ? "Format: BC1" : "Format: BC3").decoded(),
                      image) <= 12);
  }
}

TEST_CASE("BC4 and BC5 hold one and two channels of data") {
  // A channel spans 12 in a block, in seven steps.
  const Image image = slope(66, 65, true);
  const Texture red(encode(image), "Format: BC4");
  CHECK(worst_error(red.decoded(), image, 1) <= 1);
  CHECK(red.baked().color_space() == content::ColorSpace::linear);
  CHECK(worst_error(Texture(encode(image), "Format: BC5").decoded(), image, 2) <= 1);
}

TEST_CASE("R8 holds the red channel exactly") {
  const Image image = slope(7, 5, true);
  const Texture red(encode(image), "Format: R8");
  REQUIRE(red.baked().levels()[0].size() == image.pixels.size());
  for (std::size_t index = 0; index < image.pixels.size(); ++index) {
    CHECK(red.level_bytes(0).big_endian(index, 1) == image.pixels[index][0]);
  }
}

TEST_CASE("ASTC decodes to nearly the image and its next level") {
  // Three channels change by 4 a pixel, in two directions, so the error grows with a block's side.
  for (const auto& [format, bound] : {std::pair{"4x4", 9}, {"6x6", 15}, {"8x8", 24}}) {
    for (const std::string space : {"ColorSpace: Srgb", "ColorSpace: Linear"}) {
      const std::string fields = space + ", Format: ASTC" + format;
      CAPTURE(fields);
      const Image image = slope(67, 65, false);
      const Texture texture(encode(image), fields);
      CHECK(worst_error(texture.decoded(), image) <= bound);
      CHECK(worst_error(texture.decoded(1), Texture(encode(image), space).decoded(1)) <= 2 * bound);
    }
  }
}

TEST_CASE("a normal map has X in red and Y in green in every format") {
  const Image dome = painted(32, 32, [](std::uint32_t x, std::uint32_t y) {
    return Pixel{static_cast<std::uint8_t>(80 + 3 * x), static_cast<std::uint8_t>(80 + 3 * y), 0,
                 255};
  });
  for (const std::string format : {"BC5", "ASTC4x4", "RGBA8"}) {
    CAPTURE(format);
    const Texture texture(encode(dome), "Usage: NormalMap, Format: " + format);
    // Each spans 9 in a block, which ASTC's one line of colours fits to half that.
    CHECK(worst_error(texture.decoded(), dome, 2) <= (format == "ASTC4x4" ? 5 : 1));
    CHECK(texture.baked().color_space() == content::ColorSpace::linear);
  }
}

TEST_CASE("AlphaCutoff keeps a thin line from fading out of the smaller levels") {
  const std::string file = encode({4, 1, {{9, 9, 9, 255}, {}, {9, 9, 9, 255}, {9, 9, 9, 99}}});
  CHECK(Texture(file).decoded(1).pixels[1][3] == 177);
  const Image level = Texture(file, "AlphaCutoff: 0.8").decoded(1);
  CHECK(level.pixels[0][3] < 204);
  CHECK(level.pixels[1][3] >= 204);
}

TEST_CASE("every float becomes the nearest half, and a tie the even one") {
  int wrong = 0;
  for (std::uint32_t bits = 0; bits < 0x7bff; ++bits) {
    const auto middle = static_cast<float>((from_half(bits) + from_half(bits + 1)) / 2);
    wrong +=
        int(to_half(static_cast<float>(from_half(bits))) != bits ||
            to_half(middle) != bits + bits % 2 || to_half(std::nextafter(middle, 0.0F)) != bits ||
            to_half(std::nextafter(middle, 1e9F)) != bits + 1);
  }
  CHECK(wrong == 0);
  CHECK(from_half(to_half(1e30F)) == 65504);
}

TEST_CASE("an HDR image keeps its light in half floats") {
  const std::string file = encode_hdr(2, {1000, 4, 0, 0.25F, 0.25F, 0.5F});
  const Texture texture(file);
  REQUIRE(texture.baked().format() == TextureFormat::rgba16f);
  CHECK(texture.baked().color_space() == content::ColorSpace::linear);
  CHECK(texture.half(0, 0, 0) == 1000);
  CHECK(texture.half(0, 1, 3) == 1);
  CHECK(texture.half(1, 0, 1) == 2.125);
  CHECK(texture.warnings().empty());

  const Texture clipped(file, "Format: RGBA8");
  CHECK(clipped.decoded().pixels == std::vector<Pixel>{{255, 255, 0, 255}, {137, 137, 188, 255}});
  CHECK(clipped.warnings() == "suspicious-asset ");
  CHECK(Texture(encode_hdr(1, {1e6F, 0, 0})).warnings() == "suspicious-asset ");
}

TEST_CASE("sixteen-bit channels keep eleven bits in half floats, and are rounded to eight") {
  const std::string file =
      png_row(2, 16, PngColor::grey, big_endian(200, 2) + big_endian(32900, 2));
  const Texture heights(file, "Usage: Mask, Format: RGBA16F");
  CHECK(std::abs(heights.half(0, 0, 0) * 65535 / 200 - 1) <= 0x1p-11);
  CHECK(std::abs(heights.half(0, 1, 0) * 65535 / 32900 - 1) <= 0x1p-11);
  const double light = std::pow((32900 / 65535.0 + 0.055) / 1.055, 2.4);
  CHECK(std::abs(Texture(file, "Format: RGBA16F").half(0, 1, 0) / light - 1) <= 0x1p-11);
  CHECK(Texture(file).decoded().pixels == std::vector<Pixel>{{1, 1, 1, 255}, {128, 128, 128, 255}});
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
