#include "bake/texture/orientation.h"

#include <utility>

namespace kiln {
namespace {

using namespace std::string_view_literals;

constexpr std::uint32_t upright = 1;

/// Looks in the first directory of the TIFF structure that starts at `start`.
std::uint32_t read_orientation(const EncodedFile& file, std::size_t start) {
  constexpr std::uint32_t orientation_tag = 0x112;
  constexpr std::size_t entry_size = 12;
  const auto number = [&](std::size_t offset, std::size_t size) {
    return file.has(start, "II") ? file.little_endian(start + offset, size)
                                 : file.big_endian(start + offset, size);
  };
  const std::size_t directory = number(4, 4);
  for (std::size_t index = 0; index < number(directory, 2); ++index) {
    const std::size_t entry = directory + 2 + index * entry_size;
    if (number(entry, 2) == orientation_tag) {
      return number(entry + 8, 2);
    }
  }
  return upright;
}

std::uint32_t find_orientation(const EncodedFile& file) {
  if (!file.has(0, "\xff\xd8")) {
    return upright;
  }
  // Segments follow one another up to the start of the scan.
  for (std::size_t at = 2; file.has(at, "\xff") && !file.has(at, "\xff\xda");
       at += 2 + file.big_endian(at + 2, 2)) {
    if (file.has(at, "\xff\xe1") && file.has(at + 4, "Exif\0\0"sv)) {
      return read_orientation(file, at + 10);
    }
  }
  return upright;
}

/// How to find a stored pixel from a shown one: swap the axes, then count from the far edges.
struct Turn {
  bool transpose;
  bool from_right;
  bool from_bottom;
};

/// For the orientations 1 to 8.
constexpr Turn turns[] = {{false, false, false}, {false, true, false}, {false, true, true},
                          {false, false, true},  {true, false, false}, {true, false, true},
                          {true, true, true},    {true, true, false}};

}  // namespace

Image turn_upright(Image image, const EncodedFile& file) {
  const std::uint32_t orientation = find_orientation(file);
  if (orientation <= upright || orientation > std::size(turns)) {
    return image;
  }
  const Turn turn = turns[orientation - 1];
  Image shown{image.width, image.height};
  if (turn.transpose) {
    std::swap(shown.width, shown.height);
  }
  shown.pixels.reserve(image.pixels.size());
  for (std::uint32_t y = 0; y < shown.height; ++y) {
    for (std::uint32_t x = 0; x < shown.width; ++x) {
      const std::uint32_t column = turn.transpose ? y : x;
      const std::uint32_t row = turn.transpose ? x : y;
      shown.pixels.push_back(image.at(turn.from_right ? image.width - 1 - column : column,
                                      turn.from_bottom ? image.height - 1 - row : row));
    }
  }
  return shown;
}

}  // namespace kiln
