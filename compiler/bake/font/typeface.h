// One font file, read with FreeType: its characters, metrics and outlines as they were designed.
// No hinting or scaling of FreeType's is used, so its version does not show in the result.
#pragma once

#include <memory>

#include "bake/encoded_file.h"
#include "bake/font/distance_field.h"
#include "bake/font/kerning.h"

struct FT_LibraryRec_;
struct FT_FaceRec_;

namespace kiln {

/// In ems.
struct LineMetrics {
  double ascent = 0;
  double descent = 0;
  double line_height = 0;
};

struct GlyphShape {
  double advance = 0;  ///< In ems.
  Outline outline;
};

/// Every member throws a `BakeProblem` if the file is not a sound font.
class Typeface {
 public:
  /// The file's bytes and name must outlive this. Of a collection, it is the first font.
  explicit Typeface(const EncodedFile& file);

  /// 0, the glyph that stands for missing ones, if the font lacks the character.
  std::uint32_t glyph_of(char32_t character) const;
  /// The spacing of lines.
  LineMetrics line_metrics() const;
  /// The outline is in pixels.
  GlyphShape shape_of(std::uint32_t glyph, std::uint32_t pixels_per_em) const;
  /// The kerning among `glyphs`, which ascend, in the font's units.
  GlyphKerning kerning_among(std::span<const std::uint32_t> glyphs) const;
  /// How many of the font's units make an em.
  double units_per_em() const;
  /// What messages call the file.
  std::string_view name() const { return file_.name; }

 private:
  /// Empty if there is no such table.
  std::span<const std::byte> table(std::string_view tag) const;

  EncodedFile file_;
  std::vector<EncodedFile> tables_;  ///< Each is named by its tag.
  /// Closing the library closes the face.
  std::unique_ptr<FT_LibraryRec_, int (*)(FT_LibraryRec_*)> library_;
  FT_FaceRec_* face_ = nullptr;
};

}  // namespace kiln
