#include "bake/font/typeface.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include <algorithm>
#include <array>
#include <cmath>

#include "bake/baker.h"
#include "diagnostics/diagnostic.h"

namespace kiln {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t max_glyph_edges = 16384;
constexpr double max_glyph_ems = 16;
/// How far, in pixels, straight edges may stray from the curve that they stand for.
constexpr double flatness = 0.02;

constexpr std::string_view signatures[] = {"\0\1\0\0"sv, "OTTO", "true", "ttcf"};
constexpr ForeignFormat foreign_formats[] = {{0, "wOF2", "WOFF2"},
                                             {0, "wOFF", "WOFF"},
                                             {34, "LP", "EOT"},
                                             {0, "%!", "Type 1"},
                                             {0, "\x80\x01", "Type 1"},
                                             {0, "STARTFONT", "BDF"},
                                             {0, "\1fcp", "PCF"},
                                             {0, "info face", "BMFont"},
                                             {0, "BMF\3", "BMFont"},
                                             {0, "PK\3\4", "ZIP"},
                                             {0, "SplineFontDB", "FontForge"}};

/// FreeType passes over a table that is cut off, which would lose the kerning in silence.
std::vector<EncodedFile> read_directory(const EncodedFile& file) {
  constexpr std::size_t header_size = 12;
  constexpr std::size_t entry_size = 16;
  if (std::ranges::none_of(signatures, [&](std::string_view each) { return file.has(0, each); })) {
    file.fail_as_foreign(foreign_formats, "a TrueType or OpenType font",
                         "convert it to TTF or OTF");
  }
  const std::size_t start = file.has(0, "ttcf") ? file.big_endian(header_size, 4) : 0;
  const std::size_t end = start + header_size + entry_size * file.big_endian(start + 4, 2);
  if (end > file.bytes.size()) {
    file.fail_as_damaged("it ends within its list of tables");
  }
  std::vector<EncodedFile> tables;
  for (std::size_t at = start + header_size; at < end; at += entry_size) {
    const std::string_view tag(reinterpret_cast<const char*>(&file.bytes[at]), 4);
    const std::size_t offset = file.big_endian(at + 8, 4);
    const std::size_t size = file.big_endian(at + 12, 4);
    if (offset + size > file.bytes.size()) {
      file.fail_as_damaged(fmt::format("it has {} bytes, but its tables need at least {}",
                                       file.bytes.size(), offset + size));
    }
    tables.push_back({file.bytes.subspan(offset, size), tag});
  }
  return tables;
}

/// Receives contours from FreeType, and replaces their curves with edges.
struct Flattener {
  double scale;
  Outline outline;
  OutlinePoint pen;

  OutlinePoint scaled(const FT_Vector* point) const {
    return {static_cast<double>(point->x) * scale, static_cast<double>(point->y) * scale};
  }

  void line_to(OutlinePoint to) {
    if (to.x != pen.x || to.y != pen.y) {
      outline.push_back({pen, to});
      pen = to;
    }
  }

  /// A Bézier curve from the pen. The count of steps is Wang's bound.
  template <std::size_t Count>
  int curve(const std::array<OutlinePoint, Count>& points) {
    double bend = 0;
    for (std::size_t index = 2; index < Count; ++index) {
      const double x = points[index - 2].x - 2 * points[index - 1].x + points[index].x;
      const double y = points[index - 2].y - 2 * points[index - 1].y + points[index].y;
      bend = std::max(bend, std::sqrt(x * x + y * y));
    }
    const int steps =
        static_cast<int>(std::ceil(std::sqrt(bend * (Count - 1) * (Count - 2) / (8 * flatness))));
    for (int step = 1; step < steps; ++step) {
      line_to(point_on(points, static_cast<double>(step) / steps));
    }
    line_to(points.back());
    return outline.size() > max_glyph_edges ? FT_Err_Array_Too_Large : 0;
  }

  template <std::size_t Count>
  static OutlinePoint point_on(std::array<OutlinePoint, Count> points, double part) {
    for (std::size_t left = Count - 1; left > 0; --left) {
      for (std::size_t index = 0; index < left; ++index) {
        points[index].x += (points[index + 1].x - points[index].x) * part;
        points[index].y += (points[index + 1].y - points[index].y) * part;
      }
    }
    return points.front();
  }

  static int move(const FT_Vector* to, void* user) {
    auto& self = *static_cast<Flattener*>(user);
    self.pen = self.scaled(to);
    return 0;
  }

  template <class... Points>
  static int draw(Points... points, void* user) {
    auto& self = *static_cast<Flattener*>(user);
    return self.curve(std::array{self.pen, self.scaled(points)...});
  }
};

using Point = const FT_Vector*;
/// Points are doubled, so that the one implied between two control points is exact.
constexpr FT_Outline_Funcs flattening{Flattener::move,
                                      Flattener::draw<Point>,
                                      Flattener::draw<Point, Point>,
                                      Flattener::draw<Point, Point, Point>,
                                      1,
                                      0};

}  // namespace

Typeface::Typeface(const EncodedFile& file)
    : file_(file), tables_(read_directory(file)), library_(nullptr, FT_Done_FreeType) {
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) {
    throw EnvironmentError("cannot start FreeType");
  }
  library_.reset(library);
  if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(file.bytes.data()),
                         static_cast<FT_Long>(file.bytes.size()), 0, &face_) != 0) {
    file.fail_as_damaged("a table that every font needs is missing or wrong");
  }
  const auto refuse = [&](std::string_view lack, const char* help) {
    throw BakeProblem{Code::unsupported_asset, fmt::format("{} has {}", quote(file.name), lack),
                      help};
  };
  if (!FT_IS_SCALABLE(face_) || face_->units_per_EM == 0) {
    refuse("no outlines", "use a font of outlines, not one of bitmaps");
  }
  if (FT_Select_Charmap(face_, FT_ENCODING_UNICODE) != 0) {
    refuse("no sound map of Unicode characters", "export it again with a Unicode `cmap`");
  }
}

std::uint32_t Typeface::glyph_of(char32_t character) const {
  return FT_Get_Char_Index(face_, character);
}

double Typeface::units_per_em() const {
  return face_->units_per_EM;
}

LineMetrics Typeface::line_metrics() const {
  const double em = units_per_em();
  return {face_->ascender / em, std::abs(face_->descender) / em,
          face_->height > 0 ? face_->height / em : 1};
}

GlyphShape Typeface::shape_of(std::uint32_t glyph, std::uint32_t pixels_per_em) const {
  if (FT_Load_Glyph(face_, glyph, FT_LOAD_NO_SCALE) != 0 ||
      face_->glyph->format != FT_GLYPH_FORMAT_OUTLINE) {
    file_.fail_as_damaged(fmt::format("the outline of glyph {} cannot be read", glyph));
  }
  FT_BBox box{};
  FT_Outline_Get_CBox(&face_->glyph->outline, &box);
  if (static_cast<double>(std::max({-box.xMin, -box.yMin, box.xMax, box.yMax})) >
      max_glyph_ems * units_per_em()) {
    file_.fail_as_damaged(fmt::format("glyph {} reaches over {} ems", glyph, max_glyph_ems));
  }
  Flattener flattener{pixels_per_em / units_per_em() / 2};
  const FT_Error error = FT_Outline_Decompose(&face_->glyph->outline, &flattening, &flattener);
  if (flattener.outline.size() > max_glyph_edges) {
    file_.fail_as_over_limit(
        fmt::format("needs over {} edges for glyph {}", max_glyph_edges, glyph),
        "lower `PixelsPerEm`, or simplify the glyph");
  }
  if (error != 0) {
    file_.fail_as_damaged(fmt::format("the contours of glyph {} make no sense", glyph));
  }
  return {static_cast<double>(face_->glyph->metrics.horiAdvance) / units_per_em(),
          std::move(flattener.outline)};
}

std::span<const std::byte> Typeface::table(std::string_view tag) const {
  const auto found = std::ranges::find(tables_, tag, &EncodedFile::name);
  return found != tables_.end() ? found->bytes : std::span<const std::byte>();
}

GlyphKerning Typeface::kerning_among(std::span<const std::uint32_t> glyphs) const {
  std::optional<GlyphKerning> kerning = read_gpos_kerning({table("GPOS"), file_.name}, glyphs);
  return kerning ? std::move(*kerning) : read_kern_table({table("kern"), file_.name}, glyphs);
}

}  // namespace kiln
