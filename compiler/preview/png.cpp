#include "preview/png.h"

#include <fmt/core.h>
#include <png.h>

#include <algorithm>

#include "bake/baker.h"
#include "bake/texture/decode_image.h"
#include "diagnostics/diagnostic.h"

namespace kiln {

std::string encode_png(const Image& image) {
  const bool is_opaque =
      std::ranges::all_of(image.pixels, [](const Pixel& pixel) { return pixel[3] == UINT8_MAX; });
  std::vector<std::uint8_t> channels;
  channels.reserve(image.pixels.size() * 4);
  for (const Pixel& pixel : image.pixels) {
    channels.insert(channels.end(), pixel.begin(), pixel.end() - (is_opaque ? 1 : 0));
  }
  png_image header{.version = PNG_IMAGE_VERSION,
                   .width = image.width,
                   .height = image.height,
                   .format = is_opaque ? PNG_FORMAT_RGB : PNG_FORMAT_RGBA};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
  std::string file(size, '\0');
  if (png_image_write_to_memory(&header, file.data(), &size, 0, channels.data(), 0, nullptr) == 0) {
    throw EnvironmentError(fmt::format("the PNG encoder failed: {}", header.message));
  }
  file.resize(size);
  file.shrink_to_fit();
  return file;
}

std::optional<Image> decode_png(std::string_view bytes) {
  try {
    DecodedImage decoded = decode_image({std::as_bytes(std::span(bytes)), "the picture"});
    Image* image = std::get_if<Image>(&decoded);
    return image != nullptr ? std::optional(std::move(*image)) : std::nullopt;
  } catch (const BakeProblem&) {
    return std::nullopt;
  }
}

}  // namespace kiln
