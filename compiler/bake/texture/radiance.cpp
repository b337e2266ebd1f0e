#include "bake/texture/radiance.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "bake/texture/image_header.h"

namespace kiln {
namespace {

constexpr std::string_view save_again = "open it in an image editor, and save it as HDR again";

/// Three mantissas and the exponent that they share.
Color to_light(const Pixel& rgbe) {
  const float unit = rgbe[3] == 0 ? 0 : std::ldexp(1.0F, rgbe[3] - 136);
  return {float(rgbe[0]) * unit, float(rgbe[1]) * unit, float(rgbe[2]) * unit, 1};
}

class RadianceReader {
 public:
  explicit RadianceReader(const EncodedFile& file)
      : file_(file), rest_(reinterpret_cast<const char*>(file.bytes.data()), file.bytes.size()) {}

  LightImage read() {
    const Extent extent = read_header();
    // It grows as rows arrive, so a header that lies costs nothing.
    std::vector<Pixel> packed;
    for (std::uint32_t y = 0; y < extent.height; ++y) {
      packed.resize(packed.size() + extent.width);
      read_row(std::span(packed).last(extent.width));
    }
    LightImage image{extent.width, extent.height, std::vector<Color>(packed.size())};
    std::ranges::transform(packed, image.pixels.begin(), to_light);
    return image;
  }

 private:
  std::string_view next_line() {
    const std::size_t end = rest_.find('\n');
    if (end == std::string_view::npos) {
      file_.fail_as_damaged("its header is incomplete");
    }
    const std::string_view line = rest_.substr(0, end);
    rest_.remove_prefix(end + 1);
    return line.substr(0, line.find_last_not_of("\r ") + 1);
  }

  std::uint8_t next_byte() {
    if (rest_.empty()) {
      file_.fail_as_damaged(image_cut_short);
    }
    const char byte = rest_.front();
    rest_.remove_prefix(1);
    return static_cast<std::uint8_t>(byte);
  }

  /// Takes the like of `-Y 512` from the front of `line`.
  std::int64_t read_side(std::string_view& line, std::string_view axis) const {
    const auto skip_spaces = [&] {
      line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
    };
    skip_spaces();
    if (!line.starts_with(axis)) {
      if (line.starts_with('+') || line.starts_with('-')) {
        refuse_variant(file_, "an HDR image that is stored turned or mirrored", save_again);
      }
      file_.fail_as_damaged("its header states no size");
    }
    line.remove_prefix(axis.size());
    skip_spaces();
    std::int64_t side = 0;
    line.remove_prefix(std::from_chars(line.data(), line.data() + line.size(), side).ptr -
                       line.data());
    return side;
  }

  Extent read_header() {
    for (std::string_view line = next_line(); !line.empty(); line = next_line()) {
      if (line.starts_with("FORMAT=") && !line.ends_with("32-bit_rle_rgbe")) {
        refuse_variant(file_, "an HDR image whose colours are not RGB", save_again);
      }
    }
    std::string_view size = next_line();
    const std::int64_t height = read_side(size, "-Y");
    return checked_extent(file_, read_side(size, "+X"), height);
  }

  Pixel next_pixel() { return {next_byte(), next_byte(), next_byte(), next_byte()}; }

  void read_row(std::span<Pixel> row) {
    const Pixel first = next_pixel();
    if (row.size() >= 8 && first[0] == 2 && first[1] == 2 && first[2] < 128) {
      if (first[2] * 256U + first[3] != row.size()) {
        file_.fail_as_damaged("a row's length is not the image's width");
      }
      for (std::size_t channel = 0; channel < first.size(); ++channel) {
        read_runs(row, channel);
      }
      return;
    }
    for (std::size_t x = 0; x < row.size(); ++x) {
      row[x] = x == 0 ? first : next_pixel();
      if (row[x][0] == 1 && row[x][1] == 1 && row[x][2] == 1) {
        refuse_variant(file_, "an HDR image with the old run-length encoding", save_again);
      }
    }
  }

  void read_runs(std::span<Pixel> row, std::size_t channel) {
    while (!row.empty()) {
      const std::uint8_t code = next_byte();
      const bool repeats = code > 128;
      const std::size_t count = repeats ? code - 128 : code;
      if (count == 0 || count > row.size()) {
        file_.fail_as_damaged("a run of pixels does not fit its row");
      }
      for (std::size_t x = 0; x < count; ++x) {
        row[x][channel] = repeats && x > 0 ? row[0][channel] : next_byte();
      }
      row = row.subspan(count);
    }
  }

  const EncodedFile& file_;
  std::string_view rest_;
};

}  // namespace

LightImage decode_radiance(const EncodedFile& file) {
  return RadianceReader(file).read();
}

}  // namespace kiln
