// Lengths are in ems until a quad is written. Each line is measured to find its end and its width,
// and then written, so nothing but the quads takes memory.
#include "actors/text_layout.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>

#include "actors/text_characters.h"

namespace kiln {
namespace {

constexpr char32_t replacement = 0xfffd;
constexpr double metres_per_centimetre = 0.01;
constexpr double spaces_per_tab = 4;
/// A line that passes its width by less than this share of it does so only by rounding.
constexpr double width_margin = 1e-6;

/// The item whose key is `wanted`, in a list that is in the order of its keys.
template <class Item, class KeyOf>
std::optional<Item> search(List<Item> list, std::uint64_t wanted, KeyOf key_of) {
  for (std::size_t low = 0, high = list.size(); low < high;) {
    const std::size_t middle = (low + high) / 2;
    const std::uint64_t key = key_of(list[middle]);
    if (key == wanted) {
      return list[middle];
    }
    low = key < wanted ? middle + 1 : low;
    high = key < wanted ? high : middle;
  }
  return std::nullopt;
}

/// Moves along one line, a character at a time.
class Pen {
 public:
  /// A character in its place.
  struct Mark {
    double start = 0;
    std::optional<content::Glyph> glyph;
    bool is_missing = false;
  };

  explicit Pen(content::BakedFont font) : font_(font) {}

  double place() const { return place_; }

  Mark write(char32_t character) {
    if (is_invisible(character)) {
      return {place_};
    }
    place_ += kerning(std::exchange(last_, character), character);
    Mark mark{place_, character != U'\t' ? find(character) : std::nullopt};
    if (!mark.glyph && is_space(character)) {
      skip(character);
      return mark;
    }
    if (!mark.glyph) {
      mark = {place_, font_.missing_glyph(), true};
    }
    place_ += mark.glyph->advance();
    return mark;
  }

 private:
  std::optional<content::Glyph> find(char32_t character) const {
    return search(font_.glyphs(), character,
                  [](content::Glyph glyph) { return glyph.character(); });
  }

  double kerning(char32_t first, char32_t second) const {
    const auto key = [](std::uint64_t left, std::uint64_t right) { return left << 32U | right; };
    const auto pair = search(font_.kerning(), key(first, second), [&](content::KerningPair item) {
      return key(item.first(), item.second());
    });
    return pair ? pair->advance() : 0;
  }

  /// Passes a space that the font lacks.
  void skip(char32_t space) {
    const std::optional<content::Glyph> plain = find(U' ');
    const double width = plain && plain->advance() > 0 ? plain->advance() : 0.25;
    if (space == U'\t') {
      const double tab = width * spaces_per_tab;
      place_ = (std::floor(place_ / tab + width_margin) + 1) * tab;
    } else {
      place_ += space == U'\u3000' ? 1 : width;
    }
  }

  content::BakedFont font_;
  double place_ = 0;
  char32_t last_ = 0;
};

struct Line {
  std::size_t end = 0;   ///< The byte after its last character that is no breaking space.
  double width = 0;      ///< Up to there.
  std::size_t next = 0;  ///< Where the next begins; `npos` if this is the last.
};

/// The line that begins at byte `start`. It has at least one character that takes room, however
/// small `widest` is; that is infinite for no wrapping.
Line find_line(std::string_view text, std::size_t start, content::BakedFont font, double widest) {
  Pen pen(font);
  Line whole{start, 0, std::string_view::npos};
  std::optional<Line> broken;
  char32_t before = 0;
  for (std::size_t at = start; at < text.size();) {
    const std::size_t here = at;
    const char32_t character = read_character(text, at).value_or(replacement);
    if (ends_line(character)) {
      const bool is_pair = character == U'\r' && text.substr(at).starts_with('\n');
      return {whole.end, whole.width, at + (is_pair ? 1 : 0)};
    }
    const double from = pen.write(character).start;
    if (!is_breaking_space(character) && !is_invisible(character)) {
      if (std::isfinite(widest) && whole.end > start) {
        const Line so_far{whole.end, whole.width, here};
        broken = may_break(before, character) ? so_far : broken;
        if (pen.place() > from && pen.place() > widest * (1 + width_margin)) {
          return broken.value_or(so_far);
        }
      }
      whole.end = at;
      whole.width = pen.place();
    }
    before = character;
  }
  return whole;
}

/// Writes lines below one another, with the top of the first at 0.
class Typesetter {
 public:
  Typesetter(content::GameDataFont font, double em, Array<GlyphQuad>& quads)
      : font_(*font.baked()), pixel_(1.0 / font.pixels_per_em()), em_(em), quads_(quads) {}

  /// Returns how many of its characters are missing.
  std::size_t write(std::string_view line, double left, double baseline) {
    std::size_t missing = 0;
    Pen pen(font_);
    for (std::size_t at = 0; at < line.size();) {
      const Pen::Mark mark = pen.write(read_character(line, at).value_or(replacement));
      missing += mark.is_missing ? 1 : 0;
      if (mark.glyph && mark.glyph->width() > 0 && mark.glyph->height() > 0) {
        add_quad(*mark.glyph, left + mark.start, baseline);
      }
    }
    return missing;
  }

  Vector2 in_metres(double x, double y) const {
    return {static_cast<float>(x * em_), static_cast<float>(y * em_)};
  }

 private:
  void add_quad(content::Glyph glyph, double pen, double baseline) {
    const content::BakedTexture atlas = font_.atlas();
    const auto in_atlas = [&](std::uint32_t x, std::uint32_t y) {
      return Vector2{static_cast<float>(x) / static_cast<float>(atlas.width()),
                     static_cast<float>(y) / static_cast<float>(atlas.height())};
    };
    const double left = pen + glyph.left();
    const double top = baseline + glyph.top();
    quads_.push_reserved({in_metres(left, top),
                          in_metres(left + glyph.width() * pixel_, top - glyph.height() * pixel_),
                          in_atlas(glyph.x(), glyph.y()),
                          in_atlas(glyph.x() + glyph.width(), glyph.y() + glyph.height())});
  }

  content::BakedFont font_;
  double pixel_;  ///< Of the atlas, in ems.
  double em_;     ///< In metres.
  Array<GlyphQuad>& quads_;
};

/// The share of a length that lies before the actor: left or top, centre, and right or bottom.
template <class Alignment>
double share_before(Alignment alignment) {
  return static_cast<double>(alignment) / 2;
}

}  // namespace

TextMetrics lay_out_text(std::string_view text, content::GameDataFont font,
                         content::GameDataActorText style, Array<GlyphQuad>& quads) {
  const content::BakedFont baked = *font.baked();
  const double size = style.font_size();
  const double widest = style.wrap_width().value_or(INFINITY) / size;
  const double leftward = share_before(style.horizontal_alignment());

  quads.clear();
  Typesetter typesetter(font, size * metres_per_centimetre, quads);
  TextMetrics metrics;
  double width = 0;
  double baseline = 0;
  for (std::size_t start = 0; start != std::string_view::npos; ++metrics.lines) {
    const Line line = find_line(text, start, baked, widest);
    baseline = -(baked.ascent() + static_cast<double>(metrics.lines) * baked.line_height());
    metrics.missing +=
        typesetter.write(text.substr(start, line.end - start), -line.width * leftward, baseline);
    width = std::max(width, line.width);
    start = line.next;
  }

  const double height = baked.descent() - baseline;
  const double top = height * share_before(style.vertical_alignment());
  metrics.min = typesetter.in_metres(-width * leftward, top - height);
  metrics.max = typesetter.in_metres(width * (1 - leftward), top);
  for (GlyphQuad& quad : quads) {
    quad.top_left.y += metrics.max.y;
    quad.bottom_right.y += metrics.max.y;
  }
  return metrics;
}

}  // namespace kiln
