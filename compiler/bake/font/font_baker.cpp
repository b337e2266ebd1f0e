// Bakes a `GameDataFont`: takes each character from the first typeface that has it, and draws them
// all into one atlas. rules/glyphs.cpp warns of those that none has.
#include <algorithm>
#include <deque>

#include "bake/font/atlas.h"
#include "bake/font/default_typefaces.h"
#include "bake/font/typeface.h"
#include "check/characters.h"

namespace kiln {
namespace {

using Place = std::vector<std::string>;

/// One glyph of a typeface, which several characters may share.
struct Image {
  std::vector<char32_t> characters;
  FieldBox box;
  draft::Glyph glyph;
};

/// A typeface, and what is taken from it.
struct Source {
  Typeface typeface;
  Place place;
  std::map<std::uint32_t, Image> images;  ///< By glyph.
};

/// Makes a problem that `work` throws point at `place`.
template <class Work>
void blaming(const Place& place, Work work) {
  try {
    work();
  } catch (BakeProblem& problem) {
    problem.place = place;
    throw;
  }
}

std::vector<char32_t> wanted_characters(content::GameDataFont font) {
  std::vector<std::pair<char32_t, char32_t>> ranges;
  for (const content::CharacterRange range : font.character_ranges()) {
    ranges.emplace_back(range.first(), range.last());
  }
  for (const char32_t character : characters_of(font.characters())) {
    ranges.emplace_back(character, character);
  }
  std::ranges::sort(ranges);
  std::vector<char32_t> characters;
  char32_t next = 0;
  for (const auto& [first, last] : ranges) {
    for (next = std::max(next, first); next <= last; ++next) {
      if (!is_control(next)) {
        characters.push_back(next);
      }
    }
  }
  return characters;
}

class FontBuilder {
 public:
  FontBuilder(content::GameDataFont font, BakeContext& context)
      : font_(font), context_(context), lacking_(wanted_characters(font)) {}

  draft::BakedFont build() {
    open_typefaces();
    const Image& missing = sources_.front().images[0];
    std::vector<draft::Glyph*> glyphs;
    each_image([&](const Typeface& typeface, std::uint32_t index, Image& image) {
      measure(typeface.shape_of(index, font_.pixels_per_em()), image);
      glyphs.push_back(&image.glyph);
    });
    baked_.atlas = lay_out_atlas(glyphs);
    baked_.missing_glyph = missing.glyph;
    list_glyphs();
    list_kerning();
    const LineMetrics line = sources_.front().typeface.line_metrics();
    baked_.ascent = static_cast<float>(line.ascent);
    baked_.descent = static_cast<float>(line.descent);
    baked_.line_height = static_cast<float>(line.line_height);
    const std::size_t size = baked_.atlas.levels.front().size;
    baked_.atlas.pixels =
        context_.only_checking() ? context_.estimate_blob(size) : context_.add_blob(draw(size));
    return std::move(baked_);
  }

 private:
  /// The font's own files are always checked. A default typeface is read only if it is needed.
  void open_typefaces() {
    const auto open_asset = [&](std::string_view path, const Place& place) {
      take_from({context_.read(path, place), path}, place);
    };
    std::span<const DefaultTypeface> defaults = default_typefaces;
    if (const std::optional<std::string_view> asset = font_.asset()) {
      open_asset(*asset, {"Asset"});
    } else {
      take_from(read_default_typeface(defaults.front(), context_), {});
      defaults = defaults.subspan(1);
    }
    for (std::uint32_t index = 0; index < font_.fallbacks().size(); ++index) {
      open_asset(font_.fallbacks()[index], {"Fallbacks", std::to_string(index)});
    }
    for (const DefaultTypeface& typeface : defaults) {
      if (font_.default_fallbacks() && !lacking_.empty()) {
        take_from(read_default_typeface(typeface, context_), {});
      }
    }
  }

  void take_from(const EncodedFile& file, const Place& place) {
    blaming(place, [&] { sources_.push_back({Typeface(file), place}); });
    Source& source = sources_.back();
    std::erase_if(lacking_, [&](char32_t character) {
      const std::uint32_t glyph = source.typeface.glyph_of(character);
      if (glyph != 0) {
        source.images[glyph].characters.push_back(character);
      }
      return glyph != 0;
    });
  }

  template <class Visit>
  void each_image(Visit visit) {
    for (Source& source : sources_) {
      blaming(source.place, [&] {
        for (auto& [index, image] : source.images) {
          visit(source.typeface, index, image);
        }
      });
    }
  }

  void measure(const GlyphShape& shape, Image& image) const {
    const auto em = static_cast<float>(font_.pixels_per_em());
    image.box = field_box(shape.outline, font_.spread());
    image.glyph = {.advance = static_cast<float>(shape.advance),
                   .left = static_cast<float>(image.box.left) / em,
                   .top = static_cast<float>(image.box.top) / em,
                   .width = image.box.width,
                   .height = image.box.height};
  }

  void list_glyphs() {
    each_image([&](const Typeface& /*typeface*/, std::uint32_t /*index*/, const Image& image) {
      for (const char32_t character : image.characters) {
        baked_.glyphs.emplace_back(image.glyph).character = character;
      }
    });
    std::ranges::sort(baked_.glyphs, {}, &draft::Glyph::character);
    baked_.glyph_count = static_cast<std::uint32_t>(baked_.glyphs.size());
  }

  void list_kerning() {
    for (const Source& source : sources_) {
      blaming(source.place, [&] { add_kerning(source); });
    }
    std::ranges::sort(baked_.kerning, {}, [](const draft::KerningPair& pair) {
      return std::pair(pair.first, pair.second);
    });
    baked_.kerning_count = static_cast<std::uint32_t>(baked_.kerning.size());
  }

  void add_kerning(const Source& source) {
    std::vector<std::uint32_t> indices;
    indices.reserve(source.images.size());
    for (const auto& [index, image] : source.images) {
      indices.push_back(index);
    }
    for (const auto& [pair, units] : source.typeface.kerning_among(indices)) {
      const auto advance =
          static_cast<float>(static_cast<double>(units) / source.typeface.units_per_em());
      for (const char32_t first : source.images.at(pair.first).characters) {
        for (const char32_t second : source.images.at(pair.second).characters) {
          baked_.kerning.push_back({.first = first, .second = second, .advance = advance});
        }
        if (baked_.kerning.size() > max_kerning_pairs) {
          fail_as_too_much_kerning(source.typeface.name());
        }
      }
    }
  }

  /// Outlines are read a second time, so that only one is in memory.
  std::vector<std::byte> draw(std::size_t size) {
    std::vector<std::byte> pixels(size);
    const std::size_t stride = baked_.atlas.width;
    each_image([&](const Typeface& typeface, std::uint32_t index, const Image& image) {
      draw_field(typeface.shape_of(index, font_.pixels_per_em()).outline, image.box, font_.spread(),
                 std::span(pixels).subspan(image.glyph.y * stride + image.glyph.x), stride);
    });
    return pixels;
  }

  content::GameDataFont font_;
  BakeContext& context_;
  std::vector<char32_t> lacking_;
  std::deque<Source> sources_;
  draft::BakedFont baked_;
};

void bake_definition(const std::byte* definition, BakeContext& context, RecordWriter& out) {
  write_draft(out, FontBuilder(content::GameDataFont(definition), context).build());
}

}  // namespace

const Baker& font_baker() {
  static constexpr Baker baker{.type = &content::GameDataFont::layout_type,
                               .version = 1,
                               .reads_files = true,
                               .bake = bake_definition};
  return baker;
}

}  // namespace kiln
