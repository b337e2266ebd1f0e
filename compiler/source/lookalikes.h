// Characters that look like a format's punctuation or spaces but are not. They come from Chinese
// and Japanese keyboards, and from text that is pasted out of a web page or a document.
#pragma once

#include <string_view>

#include "diagnostics/diagnostic.h"

namespace kiln {

struct Lookalike {
  std::string_view spelling;
  std::string_view name;   ///< For a message: "a full-width colon".
  std::string_view meant;  ///< The ASCII that it stands for.

  /// Whether it shows as a gap, or not at all.
  bool is_invisible() const { return meant.find_first_not_of(' ') == std::string_view::npos; }
};

/// The lookalike that `text` starts with; null if there is none.
const Lookalike* lookalike_at(std::string_view text);

/// The error for the lookalike at `offset`, with its fix.
Diagnostic describe_lookalike(const SourceFile& file, std::size_t offset);

}  // namespace kiln
