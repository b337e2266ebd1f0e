#include "preview/sheet.h"

#include <fmt/format.h>

#include "diagnostics/diagnostic.h"
#include "preview/lettering.h"

namespace kiln {
namespace {

constexpr std::uint32_t sheet_gap = 4;
constexpr std::uint32_t title_height = 30;
constexpr preview::Light sheet_paper{0.003F, 0.003F, 0.004F, 1};

/// Full rows, where some number of columns near the square root gives them.
std::uint32_t columns_for(std::uint32_t count) {
  std::uint32_t columns = 1;
  while (columns * columns < count) {
    ++columns;
  }
  return count % columns != 0 && count % (columns + 1) == 0 ? columns + 1 : columns;
}

std::string label_of(const PreviewPicture& picture) {
  return picture.turn ? fmt::format("{:.0f}°", *picture.turn)
                      : fmt::format("{:.2f} s", picture.time);
}

}  // namespace

std::string caption_of(const Preview& preview) {
  const double step = preview.grid_step;
  if (step == 0) {
    return preview.note;
  }
  const std::string length = step < 0.005 ? fmt::format("{:.5g} mm", step * 1000)
                             : step < 0.5 ? fmt::format("{:.5g} cm", step * 100)
                                          : fmt::format("{:.5g} m", step);
  return preview.note + (preview.note.empty() ? "" : ", ") + "grid " + length;
}

Image contact_sheet(const Preview& preview, std::string_view title, std::uint32_t columns) {
  using namespace preview;
  const auto count = static_cast<std::uint32_t>(preview.pictures.size());
  columns = std::min(columns != 0 ? columns : columns_for(count), count);
  const Extent cell{preview.pictures.front().image.width + sheet_gap,
                    preview.pictures.front().image.height + sheet_gap};
  const Extent size{columns * cell.width + sheet_gap,
                    (count + columns - 1) / columns * cell.height + title_height};
  if (std::max(size.width, size.height) > max_image_side) {
    throw UsageError(fmt::format("the sheet would be {} by {}, but a side may be {} pixels at most",
                                 size.width, size.height, max_image_side));
  }
  Image sheet = filled_image(size, sheet_paper);
  Lettering small(13);
  for (std::uint32_t index = 0; index < count; ++index) {
    Image tile = preview.pictures[index].image;
    small.write_label(tile, 4, 4, label_of(preview.pictures[index]), ink_for(sheet_paper));
    const std::size_t left = index % columns * cell.width + sheet_gap;
    const std::size_t top = index / columns * cell.height + title_height;
    for (std::uint32_t row = 0; row < tile.height; ++row) {
      std::copy_n(&tile.at(0, row), tile.width, &sheet.pixels[(top + row) * size.width + left]);
    }
  }
  Lettering large(16);
  const int room = static_cast<int>(size.width) - 20;
  const std::string heading = large.fitted(title, room);
  const int used = large.width_of(heading) + 16;
  large.write(sheet, 10, 21, heading, white);
  small.write(sheet, 10 + used, 21, small.fitted(caption_of(preview), room - used),
              ink_for(sheet_paper) * Light{0.5F, 0.5F, 0.5F, 1});
  return sheet;
}

}  // namespace kiln
