// Reads pair kerning from a font's `GPOS` or `kern` table. FreeType reads no `GPOS`, and a shaper
// answers for one text at a time, whereas a bake needs every pair.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <utility>

#include "bake/encoded_file.h"

namespace kiln {

inline constexpr std::size_t max_kerning_pairs = 2'000'000;

/// Throws a `BakeProblem` that says that the font file `name` exceeds that.
[[noreturn]] void fail_as_too_much_kerning(std::string_view name);

/// What to add to the first glyph's advance before the second, in the font's units.
using GlyphKerning = std::map<std::pair<std::uint32_t, std::uint32_t>, std::int64_t>;

/// The pairs among `glyphs`, which ascend. Nothing if the table has no `kern` feature.
/// `table` bears the font's name. Throws a `BakeProblem` if it is damaged or has too many pairs.
std::optional<GlyphKerning> read_gpos_kerning(const EncodedFile& table,
                                              std::span<const std::uint32_t> glyphs);

/// The same for the older table, in Microsoft's layout or Apple's. It may be empty.
GlyphKerning read_kern_table(const EncodedFile& table, std::span<const std::uint32_t> glyphs);

}  // namespace kiln
