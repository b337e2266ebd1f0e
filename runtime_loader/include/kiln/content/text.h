// Generated from schema/text.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include "kiln/content/actors.h"
#include "kiln/content/textures.h"
#include "kiln/view.h"

namespace kiln::content {

class CharacterRange;
class Glyph;
class KerningPair;
class BakedFont;
class GameDataFont;
class BakedText;
enum class TextHorizontalAlignment : std::uint32_t;
extern const kiln::layout::Type layout_of_TextHorizontalAlignment;
enum class TextVerticalAlignment : std::uint32_t;
extern const kiln::layout::Type layout_of_TextVerticalAlignment;
class GameDataActorText;

/// A run of Unicode code points, such as 0x20 to 0x7e.
class CharacterRange : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The first of them.
  std::uint32_t first() const { return read_field<std::uint32_t>(layout_type, 0, 4); }
  /// The last of them.
  std::uint32_t last() const { return read_field<std::uint32_t>(layout_type, 0, 8); }
};

/// How to draw one character. Lengths are in ems from the pen on the baseline, with +Y up.
class Glyph : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Its Unicode code point.
  std::uint32_t character() const { return read_field<std::uint32_t>(layout_type, 0, 4); }
  /// How far the pen then moves to the right. Unit: em.
  float advance() const { return read_field<float>(layout_type, 0, 8); }
  /// The left edge of its quad. Unit: em.
  float left() const { return read_field<float>(layout_type, 0, 12); }
  /// The top edge of its quad. Unit: em.
  float top() const { return read_field<float>(layout_type, 0, 16); }
  /// The left edge of its image in the atlas. Unit: px.
  std::uint32_t x() const { return read_field<std::uint32_t>(layout_type, 0, 20); }
  /// The top edge of its image, from the atlas's top. Unit: px.
  std::uint32_t y() const { return read_field<std::uint32_t>(layout_type, 0, 24); }
  /// The width of its image; 0 if it has no ink. Unit: px.
  std::uint32_t width() const { return read_field<std::uint32_t>(layout_type, 0, 28); }
  /// The height of its image; 0 if it has no ink. Unit: px.
  std::uint32_t height() const { return read_field<std::uint32_t>(layout_type, 0, 32); }
};

/// Two characters that stand closer or further apart than their advances say.
class KerningPair : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The code point on the left.
  std::uint32_t first() const { return read_field<std::uint32_t>(layout_type, 0, 4); }
  /// The code point on the right.
  std::uint32_t second() const { return read_field<std::uint32_t>(layout_type, 0, 8); }
  /// What to add to the first one's advance. Unit: em.
  float advance() const { return read_field<float>(layout_type, 0, 12); }
};

/// A signed distance field of each character, and what it takes to lay them out.
class BakedFont : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// How many characters it has.
  std::uint32_t glyph_count() const { return read_field<std::uint32_t>(layout_type, 0, 4); }
  /// How many kerning pairs it has.
  std::uint32_t kerning_count() const { return read_field<std::uint32_t>(layout_type, 0, 8); }
  /// How far a line reaches above its baseline. Unit: em.
  float ascent() const { return read_field<float>(layout_type, 0, 12); }
  /// How far a line reaches below its baseline. Unit: em.
  float descent() const { return read_field<float>(layout_type, 0, 16); }
  /// From baseline to baseline. Unit: em.
  float line_height() const { return read_field<float>(layout_type, 0, 20); }
  /// One `R8` level. The outline lies at 0.5, and the inside above it.
  kiln::content::BakedTexture atlas() const { return read_field<kiln::content::BakedTexture>(layout_type, 0, 24); }
  /// In order of character.
  kiln::List<kiln::content::Glyph> glyphs() const { return read_field<kiln::List<kiln::content::Glyph>>(layout_type, 0, 28); }
  /// What to draw for any other character.
  kiln::content::Glyph missing_glyph() const { return read_field<kiln::content::Glyph>(layout_type, 0, 36); }
  /// In order of `First`, then `Second`.
  kiln::List<kiln::content::KerningPair> kerning() const { return read_field<kiln::List<kiln::content::KerningPair>>(layout_type, 0, 40); }
};

/// A typeface.
class GameDataFont : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The TTF or OTF file; unset, the default typefaces.
  std::optional<std::string_view> asset() const { return read_field<std::optional<std::string_view>>(layout_type, 0, 4); }
  /// Font files, tried in order for a character that it lacks.
  kiln::List<std::string_view> fallbacks() const { return read_field<kiln::List<std::string_view>>(layout_type, 0, 8); }
  /// Whether the default typefaces are tried after all of those.
  bool default_fallbacks() const { return read_field<bool>(layout_type, 0, 16); }
  /// Characters that the game may show with it. Kiln adds those of the texts that use it.
  std::string_view characters() const { return read_field<std::string_view>(layout_type, 0, 20); }
  /// Further characters that the game may show with it.
  kiln::List<kiln::content::CharacterRange> character_ranges() const { return read_field<kiln::List<kiln::content::CharacterRange>>(layout_type, 0, 28); }
  /// The size of an em in the atlas. Unit: px.
  std::uint32_t pixels_per_em() const { return read_field<std::uint32_t>(layout_type, 0, 36); }
  /// How far from the outline the distance field reaches 0 and 1. Unit: px.
  std::uint32_t spread() const { return read_field<std::uint32_t>(layout_type, 0, 40); }
  /// The glyphs.
  std::optional<kiln::content::BakedFont> baked() const { return read_field<std::optional<kiln::content::BakedFont>>(layout_type, 0, 44); }
};

/// What Kiln chose for a text.
class BakedText : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Its `Font`, or else the project's default one.
  kiln::Link<kiln::content::GameDataFont> font() const { return read_field<kiln::Link<kiln::content::GameDataFont>>(layout_type, 0, 4); }
};

/// Which side of each line stands at the actor's position.
enum class TextHorizontalAlignment : std::uint32_t {
  left = 0,
  center = 1,
  right = 2,
};

/// Which side of the whole text stands at the actor's position.
enum class TextVerticalAlignment : std::uint32_t {
  top = 0,
  center = 1,
  bottom = 2,
};

/// Shows text in the world.
class GameDataActorText : public kiln::content::GameDataActor {
 public:
  using kiln::content::GameDataActor::GameDataActor;
  static const kiln::layout::Type layout_type;

  /// The typeface; unset, the default one.
  std::optional<kiln::Link<kiln::content::GameDataFont>> font() const { return read_field<std::optional<kiln::Link<kiln::content::GameDataFont>>>(layout_type, 2, 4); }
  /// The height of an em. Unit: cm.
  float font_size() const { return read_field<float>(layout_type, 2, 8); }
  /// What it says until the game sets another text.
  std::string_view text() const { return read_field<std::string_view>(layout_type, 2, 12); }
  /// The colour of its glyphs.
  kiln::Color color() const { return read_field<kiln::Color>(layout_type, 2, 20); }
  /// The width at which lines break; unset, they never do. Unit: cm.
  std::optional<float> wrap_width() const { return read_field<std::optional<float>>(layout_type, 2, 36); }
  /// How lines align.
  kiln::content::TextHorizontalAlignment horizontal_alignment() const { return read_field<kiln::content::TextHorizontalAlignment>(layout_type, 2, 40); }
  /// How the whole aligns.
  kiln::content::TextVerticalAlignment vertical_alignment() const { return read_field<kiln::content::TextVerticalAlignment>(layout_type, 2, 44); }
  /// The font to draw with.
  std::optional<kiln::content::BakedText> baked() const { return read_field<std::optional<kiln::content::BakedText>>(layout_type, 2, 48); }
};

}  // namespace kiln::content
// NOLINTEND
