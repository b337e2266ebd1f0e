#include "preview/gif.h"

#include <fmt/core.h>
#include <gif_lib.h>

#include <cmath>
#include <memory>

#include "diagnostics/diagnostic.h"
#include "preview/palette.h"

namespace kiln {
namespace {

/// The clear colour, for a pixel that is as it was in the picture before.
constexpr GifPixelType unchanged_index = 255;

void require_gif(int status) {
  if (status != GIF_OK) {
    throw EnvironmentError("the GIF encoder failed");
  }
}

int append_gif_bytes(GifFileType* gif, const GifByteType* bytes, int size) {
  static_cast<std::string*>(gif->UserData)->append(reinterpret_cast<const char*>(bytes), size);
  return size;
}

void put_header(GifFileType* gif, const Image& first, std::span<const Pixel> palette) {
  std::array<GifColorType, 256> colors{};
  std::ranges::transform(palette, colors.begin(), [](Pixel color) {
    return GifColorType{color[0], color[1], color[2]};
  });
  const ColorMapObject map{colors.size(), 8, false, colors.data()};
  EGifSetGifVersion(gif, true);
  require_gif(EGifPutScreenDesc(gif, static_cast<int>(first.width), static_cast<int>(first.height),
                                8, 0, &map));
  constexpr std::string_view looping = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
  require_gif(EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE));
  require_gif(EGifPutExtensionBlock(gif, looping.size(), looping.data()));
  require_gif(EGifPutExtensionBlock(gif, for_ever.size(), for_ever.data()));
  require_gif(EGifPutExtensionTrailer(gif));
}

void put_delay(GifFileType* gif, long hundredths) {
  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, static_cast<int>(hundredths),
                                     unchanged_index};
  std::array<GifByteType, 4> bytes{};
  EGifGCBToExtension(&control, bytes.data());
  require_gif(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, bytes.size(), bytes.data()));
}

}  // namespace

std::string encode_gif(std::span<const PreviewPicture> pictures, double interval) {
  const preview::Palette palette(pictures, unchanged_index);
  std::string file;
  const auto close = [](GifFileType* gif) { EGifCloseFile(gif, nullptr); };
  std::unique_ptr<GifFileType, decltype(close)> gif(EGifOpen(&file, append_gif_bytes, nullptr));
  require_gif(gif ? GIF_OK : GIF_ERROR);
  const Image& first = pictures.front().image;
  put_header(gif.get(), first, palette.colors());
  std::vector<GifPixelType> shown(first.pixels.size(), unchanged_index);
  std::vector<GifPixelType> changes(shown.size());
  // A delay is whole hundredths of a second, so each makes up for the rounding of those before.
  const auto start_of = [&](std::size_t index) {
    return std::lround(static_cast<double>(index) * interval * 100);
  };
  for (std::size_t index = 0; index < pictures.size(); ++index) {
    for (std::size_t at = 0; at < shown.size(); ++at) {
      const GifPixelType color = palette.index_of(pictures[index].image.pixels[at]);
      changes[at] = std::exchange(shown[at], color) == color ? unchanged_index : color;
    }
    put_delay(gif.get(), start_of(index + 1) - start_of(index));
    require_gif(EGifPutImageDesc(gif.get(), 0, 0, static_cast<int>(first.width),
                                 static_cast<int>(first.height), false, nullptr));
    require_gif(EGifPutLine(gif.get(), changes.data(), static_cast<int>(changes.size())));
  }
  gif.reset();
  return file;
}

}  // namespace kiln
