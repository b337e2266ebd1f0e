// Lays text out in lines of glyph quads.
#pragma once

#include <string_view>

#include "kiln/content/text.h"
#include "kiln/text_draw.h"
#include "kiln/texts.h"
#include "memory/array.h"

namespace kiln {

/// Replaces `quads`, which has room for one a character, with those of `text`. `font` is prepared,
/// and `style` gives the size, the wrapping and the alignments. A stray byte is U+FFFD.
TextMetrics lay_out_text(std::string_view text, content::GameDataFont font,
                         content::GameDataActorText style, Array<GlyphQuad>& quads);

}  // namespace kiln
