#include "bake/texture/decode_image.h"

#include <fmt/core.h>
#include <stb/stb_image.h>
#include <zlib.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <memory>

#include "bake/texture/image_header.h"
#include "bake/texture/radiance.h"

namespace kiln {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view png_magic = "\x89PNG\r\n\x1a\n";
constexpr std::string_view psd_magic = "8BPS";

constexpr ForeignFormat foreign_formats[] = {
    {8, "WEBP", "WebP"},       {0, "II*\0"sv, "TIFF"},  {0, "MM\0*"sv, "TIFF"},
    {0, "DDS ", "DDS"},        {0, "\xabKTX", "KTX"},   {0, "GIF8", "GIF"},
    {0, "v/1\x01", "OpenEXR"}, {4, "ftypavif", "AVIF"}, {4, "ftyphei", "HEIC"},
    {4, "JXL ", "JPEG XL"},    {0, "<svg", "SVG"},      {0, "sB", "Basis Universal"},
};

/// TGA has no magic number, so this looks for a colour map flag, an image type and a pixel depth.
bool looks_like_tga(const EncodedFile& file) {
  const auto is_among = [&](std::size_t offset, std::string_view values) {
    return values.find(static_cast<char>(file.big_endian(offset, 1))) != std::string_view::npos;
  };
  return is_among(1, "\0\x01"sv) && is_among(2, "\x01\x02\x03\x09\x0a\x0b") &&
         is_among(16, "\x08\x0f\x10\x18\x20");
}

bool is_readable_format(const EncodedFile& file) {
  return file.has(0, png_magic) || file.has(0, "\xff\xd8") || file.has(0, "BM") ||
         file.has(0, psd_magic) || looks_like_tga(file);
}

/// stb_image ignores checksums, so a flipped bit would become wrong pixels. Like libpng, this
/// forgives a wrong checksum on a chunk that does not affect them.
void check_png_chunks(const EncodedFile& file) {
  for (std::size_t at = png_magic.size();;) {
    const std::size_t checksum_at = at + 8 + file.big_endian(at, 4);
    if (checksum_at + 4 > file.bytes.size()) {
      file.fail_as_damaged(fmt::format("it is cut short in the chunk at byte {}", at));
    }
    const bool is_critical = (file.big_endian(at + 4, 1) & 0x20) == 0;
    const auto* covered = reinterpret_cast<const Bytef*>(&file.bytes[at + 4]);
    if ((is_critical || file.has(at + 4, "tRNS")) &&
        crc32_z(0, covered, checksum_at - at - 4) != file.big_endian(checksum_at, 4)) {
      file.fail_as_damaged(fmt::format("the chunk at byte {} fails its checksum", at));
    }
    if (file.has(at + 4, "IEND")) {
      return;
    }
    at = checksum_at + 4;
  }
}

/// Feeds stb_image, and notes when it wants bytes that are not there: it would make them up.
struct Feed {
  std::span<const std::byte> rest;
  const char* read_ahead_buffer = nullptr;
  bool overrun = false;

  static int read(void* user, char* into, int wanted) {
    Feed& feed = *static_cast<Feed*>(user);
    const std::size_t count = std::min<std::size_t>(feed.rest.size(), wanted);
    // The first read fills stb's own buffer. That needs one byte; any other read needs them all.
    if (feed.read_ahead_buffer == nullptr) {
      feed.read_ahead_buffer = into;
    }
    feed.overrun |= static_cast<int>(count) < (into == feed.read_ahead_buffer ? 1 : wanted);
    std::memcpy(into, feed.rest.data(), count);
    feed.rest = feed.rest.subspan(count);
    return static_cast<int>(count);
  }
  static void skip(void* user, int count) {
    Feed& feed = *static_cast<Feed*>(user);
    feed.rest = feed.rest.subspan(std::min<std::size_t>(feed.rest.size(), count));
  }
  static int is_at_end(void* user) { return static_cast<Feed*>(user)->rest.empty() ? 1 : 0; }
};

constexpr stbi_io_callbacks feed_callbacks{Feed::read, Feed::skip, Feed::is_at_end};

/// stb_image refuses some variants without naming them, and misreads compressed 16-bit ones.
void check_psd_variant(const EncodedFile& file) {
  constexpr std::uint32_t rgb_mode = 3;
  constexpr std::string_view help = "save it as an 8-bit RGB PSD, or as PNG";
  std::size_t at = 26;
  for (int section = 0; section < 3; ++section) {
    at += std::size_t{4} + file.big_endian(at, 4);
  }
  if (file.big_endian(4, 2) == 2) {
    refuse_variant(file, "a large Photoshop document (PSB)", help);
  }
  if (at + 2 > file.bytes.size()) {
    file.fail_as_damaged(image_cut_short);
  }
  const std::uint32_t depth = file.big_endian(22, 2);
  if (file.big_endian(24, 2) != rgb_mode) {
    refuse_variant(file, "a PSD whose colour mode is not RGB", help);
  }
  if (depth > 16 || (depth == 16 && file.big_endian(at, 2) != 0)) {
    refuse_variant(file, depth > 16 ? "a 32-bit PSD" : "a compressed 16-bit PSD", help);
  }
}

void check_extent(const EncodedFile& file) {
  // stb_image will not tell the size of a PNG that it finds too large.
  if (file.has(0, png_magic) && file.has(12, "IHDR")) {
    checked_extent(file, file.big_endian(16, 4), file.big_endian(20, 4));
    return;
  }
  int width = 0;
  int height = 0;
  const auto size = static_cast<int>(std::min<std::size_t>(file.bytes.size(), INT32_MAX));
  if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(file.bytes.data()), size, &width,
                            &height, nullptr) == 0) {
    file.fail_as_damaged("its header is incomplete, or names an unknown variant of the format");
  }
  checked_extent(file, width, std::abs(std::int64_t{height}));  // A top-down BMP's is negative.
}

bool has_sixteen_bits(const EncodedFile& file) {
  return (file.has(0, png_magic) && file.big_endian(24, 1) == 16) ||
         (file.has(0, psd_magic) && file.big_endian(22, 2) == 16);
}

/// `load` is stb_image's function for pixels of type `T`.
template <class T, class Load>
ImageOf<T> load_pixels(const EncodedFile& file, Load load) {
  Feed feed{file.bytes};
  int width = 0;
  int height = 0;
  int channels = 0;
  const std::unique_ptr<void, void (*)(void*)> decoded(
      load(&feed_callbacks, &feed, &width, &height, &channels, STBI_rgb_alpha), stbi_image_free);
  if (feed.overrun) {
    file.fail_as_damaged(image_cut_short);
  }
  if (!decoded) {
    const char* reason = stbi_failure_reason();
    if (reason != nullptr && reason == "outofmem"sv) {
      throw std::bad_alloc();  // That says nothing of the file, so it must not be cached.
    }
    file.fail_as_damaged(
        fmt::format("its pixels cannot be decoded ({})", reason != nullptr ? reason : "corrupt"));
  }
  ImageOf<T> image{static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)};
  const auto* first = static_cast<const T*>(decoded.get());
  image.pixels.assign(first, first + std::size_t{image.width} * image.height);
  return image;
}

}  // namespace

DecodedImage decode_image(const EncodedFile& file) {
  if (file.has(0, "#?")) {
    return decode_radiance(file);
  }
  if (!is_readable_format(file)) {
    file.fail_as_foreign(foreign_formats, "an image", "save it as PNG, JPEG, TGA, BMP, PSD or HDR");
  }
  if (file.has(0, png_magic)) {
    check_png_chunks(file);
  } else if (file.has(0, psd_magic)) {
    check_psd_variant(file);
  }
  check_extent(file);
  if (has_sixteen_bits(file)) {
    return load_pixels<DeepPixel>(file, stbi_load_16_from_callbacks);
  }
  return load_pixels<Pixel>(file, stbi_load_from_callbacks);
}

}  // namespace kiln
