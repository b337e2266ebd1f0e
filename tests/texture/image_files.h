// Images for tests, and their files as stb_image_write encodes them.
#pragma once

#include <stb/stb_image_write.h>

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

/// `format` is `png`, `bmp`, `tga` or `jpg`.
inline std::string encode(const Image& image, std::string_view format = "png") {
  std::string file;
  const auto write = [](void* to, void* bytes, int size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), size);
  };
  const auto width = static_cast<int>(image.width);
  const auto height = static_cast<int>(image.height);
  if (format == "png") {
    stbi_write_png_to_func(write, &file, width, height, 4, image.pixels.data(), 0);
  } else if (format == "bmp") {
    stbi_write_bmp_to_func(write, &file, width, height, 4, image.pixels.data());
  } else if (format == "tga") {
    stbi_write_tga_to_func(write, &file, width, height, 4, image.pixels.data());
  } else {
    stbi_write_jpg_to_func(write, &file, width, height, 4, image.pixels.data(), 100);
  }
  return file;
}

}  // namespace kiln::test
