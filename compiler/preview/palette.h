// Chooses a few colours to stand for all those of some pictures, by median cut.
#pragma once

#include <span>
#include <vector>

#include "preview/preview.h"

namespace kiln::preview {

/// Alpha is ignored.
class Palette {
 public:
  /// At most `size` colours, which is at most 256.
  Palette(std::span<const PreviewPicture> pictures, std::size_t size);

  std::span<const Pixel> colors() const { return colors_; }
  /// Of the colour that stands for a pixel of those pictures.
  std::uint8_t index_of(Pixel pixel) const { return nearest_[cell_of(pixel)]; }

 private:
  /// Colours are counted in cells that are four steps wide along each channel.
  static constexpr std::size_t cell_count = 1 << 18;
  static std::size_t cell_of(Pixel pixel) {
    return pixel[0] / 4 << 12 | pixel[1] / 4 << 6 | pixel[2] / 4;
  }

  std::vector<Pixel> colors_;
  std::vector<std::uint8_t> nearest_;  ///< For each cell that is used.
};

}  // namespace kiln::preview
