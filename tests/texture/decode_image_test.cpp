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

TEST_CASE("lossless formats decode to the pixels that were saved") {
  for (const std::string format : {"png", "bmp", "tga"}) {
    for (const Image& image : {slope(1, 1, true), slope(13, 7, false)}) {
      CAPTURE(format);
      const Image decoded = decode_image(as_file(encode(image, format)));
      CHECK(decoded.width == image.width);
      CHECK(decoded.pixels == image.pixels);
    }
  }
  CHECK(decode_image(as_file(plain_tga(2, 1, "\x10\x20"))).pixels ==
        std::vector<Pixel>{{16, 16, 16, 255}, {32, 32, 32, 255}});
}

TEST_CASE("every truncation of an image is refused") {
  const Image image = slope(13, 7, false);
  for (const std::string& file :
       {encode(image, "png"), encode(image, "bmp"), encode(image, "tga"), encode(image, "jpg"),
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
  const Image stored = decode_image(as_file(plain_tga(3, 2, "abcdef")));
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
