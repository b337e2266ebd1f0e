#include "bake/texture/decode_image.h"

#include "bake/texture/orientation.h"
#include "support/media.h"
#include "texture/image_files.h"

namespace kiln::test {
namespace {

using doctest::Contains;
using namespace std::string_literals;

doctest::String refusal(const std::string& file) {
  return refusal_of([&] { decode_image(as_file(file)); }).c_str();
}

/// An uncompressed grey TGA, top row first.
std::string plain_tga(char width, char height, const std::string& pixels) {
  return "\0\0\3\0\0\0\0\0\0\0\0\0"s + width + '\0' + height + "\0\x08\x20"s + pixels;
}

Image bytes_of(const std::string& file) {
  return std::get<Image>(decode_image(as_file(file)));
}

/// A PSD of two pixels and three channels. `planes` starts with the number of its compression.
std::string psd(int depth, const std::string& planes, int mode = 3) {
  return "8BPS\0\1\0\0\0\0\0\0\0\3\0\0\0\1\0\0\0\2"s + big_endian(depth, 2) + big_endian(mode, 2) +
         "\0\0\0\0\0\0\0\2..\0\0\0\0"s + planes;
}

std::string compressed_psd(int depth) {
  return psd(depth, "\0\1\0\3\0\2\0\3\1ab\xffg\1ef"s);
}

TEST_CASE("palette and grey PNGs become RGBA") {
  const std::string palette = png_chunk("PLTE", "abcdefghi") + png_chunk("tRNS", "\x07");
  CHECK(bytes_of(png_row(2, 2, PngColor::palette, "\x80", palette)).pixels ==
        std::vector<Pixel>{{'g', 'h', 'i', 255}, {'a', 'b', 'c', 7}});
  CHECK(bytes_of(png_row(2, 1, PngColor::grey, "\x80")).pixels ==
        std::vector<Pixel>{{255, 255, 255, 255}, {0, 0, 0, 255}});
  CHECK(bytes_of(png_row(1, 8, PngColor::grey_alpha, "ab")).pixels ==
        std::vector<Pixel>{{'a', 'a', 'a', 'b'}});
}

TEST_CASE("sixteen-bit files keep every bit") {
  const auto first = [](const std::string& file) {
    return std::get<DeepImage>(decode_image(as_file(file))).pixels.at(0);
  };
  CHECK(first(png_row(1, 16, PngColor::grey, "\1\2")) == DeepPixel{0x102, 0x102, 0x102, 0xffff});
  CHECK(first(png_row(1, 16, PngColor::rgba, "\1\2\3\4\5\6\7\1")) ==
        DeepPixel{0x102, 0x304, 0x506, 0x701});
  CHECK(first(psd(16, "\0\0\1\2..\3\4..\5\6.."s)) == DeepPixel{0x102, 0x304, 0x506, 0xffff});
}

TEST_CASE("a PSD gives its merged image, plain or compressed") {
  const std::vector<Pixel> pixels{{'a', 'g', 'e', 255}, {'b', 'g', 'f', 255}};
  CHECK(bytes_of(psd(8, "\0\0abggef"s)).pixels == pixels);
  CHECK(bytes_of(compressed_psd(8)).pixels == pixels);
}

TEST_CASE("an HDR file gives its light, plain or compressed") {
  for (const int width : {3, 200}) {
    std::vector<float> rgb;
    for (int at = 0; at < 2 * width; ++at) {
      rgb.insert(rgb.end(), {1000, float(at % 100 * 4), 0});  // Each fits eight bits exactly.
    }
    const auto image = std::get<LightImage>(decode_image(as_file(encode_hdr(width, rgb))));
    REQUIRE(image.height == 2);
    std::vector<float> decoded;
    for (const Color& light : image.pixels) {
      decoded.insert(decoded.end(), {light.r, light.g, light.b});
    }
    CHECK(decoded == rgb);
  }
}

TEST_CASE("a variant that would be misread is named") {
  CHECK(refusal(compressed_psd(16)) == Contains("a compressed 16-bit PSD"));
  CHECK(refusal(psd(32, "\0\0"s)) == Contains("a 32-bit PSD"));
  CHECK(refusal(psd(8, "\0\0abggef"s, 4)) == Contains("colour mode is not RGB"));
  CHECK(refusal("#?RADIANCE\nFORMAT=32-bit_rle_xyze\n\n-Y 1 +X 1\nabcd") == Contains("not RGB"));
  CHECK(refusal("#?RADIANCE\n\n+Y 1 +X 1\nabcd") == Contains("turned or mirrored"));
  CHECK(refusal("#?RADIANCE\n\n-Y 1 +X 2\nabcd\1\1\1\1") == Contains("old run-length"));
}

TEST_CASE("an absurd HDR file is refused") {
  CHECK(refusal("#?RADIANCE\n\n-Y 4000000000 +X 9\nabcd") == Contains("9 by 4000000000 pixels"));
  CHECK(refusal("#?RADIANCE\n\n-Y -1 +X 9\nabcd") == Contains("no pixels"));
  CHECK(refusal("#?RADIANCE\n\n-Y 1 +X 8\n\2\2\0\x08\0\0"s) == Contains("does not fit its row"));
  CHECK(refusal("#?RADIANCE\n\n-Y 1 +X 8\n\2\2\0\x08\xff."s) == Contains("does not fit its row"));
}

TEST_CASE("lossless formats decode to the pixels that were saved") {
  for (const std::string format : {"png", "bmp", "tga"}) {
    for (const Image& image : {slope(1, 1, true), slope(13, 7, false)}) {
      CAPTURE(format);
      const Image decoded = bytes_of(encode(image, format));
      CHECK(decoded.width == image.width);
      CHECK(decoded.pixels == image.pixels);
    }
  }
  CHECK(bytes_of(plain_tga(2, 1, "\x10\x20")).pixels ==
        std::vector<Pixel>{{16, 16, 16, 255}, {32, 32, 32, 255}});
}

TEST_CASE("every truncation of an image is refused") {
  const Image image = slope(13, 7, false);
  for (const std::string& file :
       {encode(image, "png"), encode(image, "bmp"), encode(image, "tga"), encode(image, "jpg"),
        encode_hdr(9, std::vector(54, 2.5F)), encode_hdr(2, std::vector(12, 2.5F)),
        compressed_psd(8), psd(8, "\0\0abggef"s), psd(16, "\0\0aabbggggeeff"s),
        plain_tga(4, 4, std::string(16, 'x')), plain_tga(100, 3, std::string(300, 'x'))}) {
    REQUIRE(refusal(file) == "");
    for (std::size_t size = 0; size < file.size(); ++size) {
      CAPTURE(size);
      CHECK(refusal(file.substr(0, size)) == Contains("`it` is "));
    }
  }
}

TEST_CASE("a flipped bit anywhere in a PNG is noticed") {
  const std::string file = encode(slope(8, 8, false));
  for (std::size_t at = 0; at < file.size(); ++at) {
    std::string damaged = file;
    damaged[at] ^= 4;
    CAPTURE(at);
    CHECK(refusal(damaged) != "");
  }
}

TEST_CASE("a header that claims too many pixels is refused before decoding") {
  CHECK(refusal(encode(slope(16385, 1, true))) == Contains("is 16385 by 1 pixels"));
  CHECK(refusal(encode(slope(16384, 1, true))) == "");
  std::string tga = plain_tga(0, 0, "x");
  tga[13] = tga[15] = '\x40';
  CHECK(refusal(tga) == "`it` is damaged: it ends before its last pixel");
}

TEST_CASE("a file in another format is named for what it is") {
  CHECK(refusal("RIFF....WEBPVP8 ") == Contains("WebP"));
  CHECK(refusal("II*\0........"s) == Contains("TIFF"));
  CHECK(refusal("DDS |.......") == Contains("DDS"));
  CHECK(refusal("Hello") == "`it` is not an image");
}

TEST_CASE("a JPEG is turned as its EXIF orientation says") {
  // Stored as "abc" over "def". Each is the shown image, row by row, by the EXIF standard.
  const std::string shown[] = {"abcdef", "cbafed", "fedcba", "defabc",
                               "adbecf", "daebfc", "fcebda", "cfbead"};
  const Image stored = bytes_of(plain_tga(3, 2, "abcdef"));
  for (char orientation = 1; orientation <= 8; ++orientation) {
    const std::string big = "MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0"s + orientation;
    const std::string little = "II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0"s + orientation;
    for (const std::string& tiff : {big, little}) {
      const std::string file = "\xff\xd8\xff\xe0\0\4..\xff\xe1\0\x22"s + "Exif\0\0"s + tiff;
      const Image turned = turn_upright(stored, as_file(file));
      std::string letters;
      for (const Pixel& pixel : turned.pixels) {
        letters += static_cast<char>(pixel[0]);
      }
      CHECK(letters == shown[orientation - 1]);
      CHECK(turned.width == (orientation <= 4 ? 3 : 2));
    }
  }
}

}  // namespace
}  // namespace kiln::test
