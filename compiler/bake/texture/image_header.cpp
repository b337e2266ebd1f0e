#include "bake/texture/image_header.h"

#include <fmt/core.h>

#include "bake/baker.h"
#include "diagnostics/diagnostic.h"

namespace kiln {

Extent checked_extent(const EncodedFile& file, std::int64_t width, std::int64_t height) {
  // No format packs pixels more tightly than a blank 1-bit PNG, which deflates 1032 to 1.
  constexpr std::uint64_t max_pixels_per_byte = std::uint64_t{1032} * 8;
  if (width > max_image_side || height > max_image_side) {
    file.fail_as_over_limit(fmt::format("is {} by {} pixels, and a side may be {} at most", width,
                                        height, max_image_side),
                            "scale the image down");
  }
  if (width <= 0 || height <= 0) {
    file.fail_as_damaged("it has no pixels");
  }
  if (static_cast<std::uint64_t>(width * height) > file.bytes.size() * max_pixels_per_byte) {
    file.fail_as_damaged(image_cut_short);
  }
  return {static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)};
}

void refuse_variant(const EncodedFile& file, std::string_view variant, std::string_view help) {
  throw BakeProblem{Code::unsupported_asset,
                    fmt::format("{} is {}, which Kiln does not read", quote(file.name), variant),
                    std::string(help)};
}

}  // namespace kiln
