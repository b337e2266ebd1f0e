// Generated from schema/text.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include "kiln/content/actors.h"
#include "kiln/view.h"

namespace kiln::content {

class CharacterRange;
class GameDataFont;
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

/// A typeface.
class GameDataFont : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The font file.
  std::string_view asset() const { return read_field<std::string_view>(layout_type, 0, 4); }
  /// Tried in order for a character that the file lacks.
  kiln::List<kiln::Link<kiln::content::GameDataFont>> fallbacks() const { return read_field<kiln::List<kiln::Link<kiln::content::GameDataFont>>>(layout_type, 0, 12); }
  /// The characters that the game may show with it, besides those that content spells.
  kiln::List<kiln::content::CharacterRange> character_ranges() const { return read_field<kiln::List<kiln::content::CharacterRange>>(layout_type, 0, 20); }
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
};

}  // namespace kiln::content
// NOLINTEND
