// Generated from schema/text.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "kiln/content/text.h"
#include "kiln/content/textures.h"
#include "pack/generated/textures_draft.h"

namespace kiln::draft {

/// A run of Unicode code points, such as 0x20 to 0x7e.
struct CharacterRange {
  /// The first of them.
  std::uint32_t first{};
  /// The last of them.
  std::uint32_t last{};

  static constexpr std::uint32_t block_size = 12;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, first);
    visit_field(8, last);
  }
};

/// How to draw one character. Lengths are in ems from the pen on the baseline, with +Y up.
struct Glyph {
  /// Its Unicode code point.
  std::uint32_t character = 0;
  /// How far the pen then moves to the right. Unit: em.
  float advance = 0.0F;
  /// The left edge of its quad. Unit: em.
  float left = 0.0F;
  /// The top edge of its quad. Unit: em.
  float top = 0.0F;
  /// The left edge of its image in the atlas. Unit: px.
  std::uint32_t x = 0;
  /// The top edge of its image, from the atlas's top. Unit: px.
  std::uint32_t y = 0;
  /// The width of its image; 0 if it has no ink. Unit: px.
  std::uint32_t width = 0;
  /// The height of its image; 0 if it has no ink. Unit: px.
  std::uint32_t height = 0;

  static constexpr std::uint32_t block_size = 36;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, character);
    visit_field(8, advance);
    visit_field(12, left);
    visit_field(16, top);
    visit_field(20, x);
    visit_field(24, y);
    visit_field(28, width);
    visit_field(32, height);
  }
};

/// Two characters that stand closer or further apart than their advances say.
struct KerningPair {
  /// The code point on the left.
  std::uint32_t first = 0;
  /// The code point on the right.
  std::uint32_t second = 0;
  /// What to add to the first one's advance. Unit: em.
  float advance = 0.0F;

  static constexpr std::uint32_t block_size = 16;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, first);
    visit_field(8, second);
    visit_field(12, advance);
  }
};

/// A signed distance field of each character, and what it takes to lay them out.
struct BakedFont {
  /// How many characters it has.
  std::uint32_t glyph_count = 0;
  /// How many kerning pairs it has.
  std::uint32_t kerning_count = 0;
  /// How far a line reaches above its baseline. Unit: em.
  float ascent = 0.0F;
  /// How far a line reaches below its baseline. Unit: em.
  float descent = 0.0F;
  /// From baseline to baseline. Unit: em.
  float line_height = 1.0F;
  /// One `R8` level. The outline lies at 0.5, and the inside above it.
  kiln::draft::BakedTexture atlas{};
  /// In order of character.
  std::vector<kiln::draft::Glyph> glyphs{};
  /// What to draw for any other character.
  kiln::draft::Glyph missing_glyph{};
  /// In order of `First`, then `Second`.
  std::vector<kiln::draft::KerningPair> kerning{};

  static constexpr std::uint32_t block_size = 48;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, glyph_count);
    visit_field(8, kerning_count);
    visit_field(12, ascent);
    visit_field(16, descent);
    visit_field(20, line_height);
    visit_field(24, atlas);
    visit_field(28, glyphs);
    visit_field(36, missing_glyph);
    visit_field(40, kerning);
  }
};

/// A typeface.
struct GameDataFont {
  /// The TTF or OTF file; unset, the default typefaces.
  std::optional<std::string> asset = std::nullopt;
  /// Font files, tried in order for a character that it lacks.
  std::vector<std::string> fallbacks{};
  /// Whether the default typefaces are tried after all of those.
  bool default_fallbacks = true;
  /// Characters that the game may show with it. Kiln adds those of the texts that use it.
  std::string characters{};
  /// Further characters that the game may show with it.
  std::vector<kiln::draft::CharacterRange> character_ranges{kiln::draft::CharacterRange{.first = 32, .last = 126, }, };
  /// The size of an em in the atlas. Unit: px.
  std::uint32_t pixels_per_em = 48;
  /// How far from the outline the distance field reaches 0 and 1. Unit: px.
  std::uint32_t spread = 4;
  /// The glyphs.
  std::optional<kiln::draft::BakedFont> baked = std::nullopt;

  static constexpr std::uint32_t block_size = 48;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, asset);
    visit_field(8, fallbacks);
    visit_field(16, default_fallbacks);
    visit_field(20, characters);
    visit_field(28, character_ranges);
    visit_field(36, pixels_per_em);
    visit_field(40, spread);
    visit_field(44, baked);
  }
};

/// What Kiln chose for a text.
struct BakedText {
  /// Its `Font`, or else the project's default one.
  kiln::Link<kiln::content::GameDataFont> font{};

  static constexpr std::uint32_t block_size = 20;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, font);
  }
};

}  // namespace kiln::draft
// NOLINTEND
