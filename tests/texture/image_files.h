// Images for tests, and their files: from stb_image_write, or put together as their specifications
// say.
#pragma once

#include <stb/stb_image_write.h>
#include <zlib.h>

#include <functional>
#include <string>
#include <string_view>

#include "bake/texture/image.h"

namespace kiln::test {

/// A smooth slope of colour, and of alpha unless it is opaque.
inline Image slope(std::uint32_t width, std::uint32_t height, bool opaque) {
  Image image{width, height};
  for (std::uint32_t y = 0; y < height; ++y) {
    for (std::uint32_t x = 0; x < width; ++x) {
      const auto across = static_cast<std::uint8_t>(255 * x / width);
      const auto down = static_cast<std::uint8_t>(255 * y / height);
      image.pixels.push_back({across, down, 40, opaque ? std::uint8_t{255} : down});
    }
  }
  return image;
}

inline Image painted(std::uint32_t width, std::uint32_t height,
                     const std::function<Pixel(std::uint32_t x, std::uint32_t y)>& paint) {
  Image image{width, height};
  for (std::uint32_t at = 0; at < width * height; ++at) {
    image.pixels.push_back(paint(at % width, at / width));
  }
  return image;
}

inline void append_to_string(void* to, void* bytes, int size) {
  static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), size);
}

/// `format` is `png`, `bmp`, `tga` or `jpg`.
inline std::string encode(const Image& image, std::string_view format = "png") {
  std::string file;
  const auto width = static_cast<int>(image.width);
  const auto height = static_cast<int>(image.height);
  if (format == "png") {
    stbi_write_png_to_func(append_to_string, &file, width, height, 4, image.pixels.data(), 0);
  } else if (format == "bmp") {
    stbi_write_bmp_to_func(append_to_string, &file, width, height, 4, image.pixels.data());
  } else if (format == "tga") {
    stbi_write_tga_to_func(append_to_string, &file, width, height, 4, image.pixels.data());
  } else {
    stbi_write_jpg_to_func(append_to_string, &file, width, height, 4, image.pixels.data(), 100);
  }
  return file;
}

/// A Radiance file. Rows of eight pixels or more are run-length encoded.
inline std::string encode_hdr(int width, const std::vector<float>& rgb) {
  std::string file;
  stbi_write_hdr_to_func(append_to_string, &file, width, static_cast<int>(rgb.size()) / 3 / width,
                         3, rgb.data());
  return file;
}

inline std::string big_endian(std::uint64_t number, int size) {
  std::string bytes;
  while (size-- > 0) {
    bytes += static_cast<char>(number >> 8 * size);
  }
  return bytes;
}

inline std::string png_chunk(const std::string& type, const std::string& data) {
  const std::string body = type + data;
  return big_endian(data.size(), 4) + body +
         big_endian(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()), 4);
}

enum class PngColor : char { grey = 0, rgb = 2, palette = 3, grey_alpha = 4, rgba = 6 };

/// A PNG of one row. `chunks` go before the pixels.
inline std::string png_row(std::uint32_t width, char depth, PngColor color, const std::string& row,
                           const std::string& chunks = "") {
  const std::string filtered = '\0' + row;
  uLongf size = compressBound(filtered.size());
  std::string deflated(size, 0);
  compress(reinterpret_cast<Bytef*>(deflated.data()), &size,
           reinterpret_cast<const Bytef*>(filtered.data()), filtered.size());
  const std::string header =
      big_endian(width, 4) + big_endian(1, 4) + depth + static_cast<char>(color) + big_endian(0, 3);
  return "\x89PNG\r\n\x1a\n" + png_chunk("IHDR", header) + chunks +
         png_chunk("IDAT", deflated.substr(0, size)) + png_chunk("IEND", "");
}

}  // namespace kiln::test
