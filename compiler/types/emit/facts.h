// What hover text and reference pages say about a member, beside its doc.
#pragma once

#include <string>

#include "types/schema.h"

namespace kiln {

/// Markdown that shows `text` as it is, on one line. What stands in backticks stays code.
std::string markdown_text(std::string_view text);

/// Markdown that shows `text` as code.
std::string markdown_code(std::string_view text);

/// A field's default as content would write it. Empty if it has none.
std::string default_text(const Member& field);

/// The member's doc, unit, range and conditions, as sentences of Markdown. `range` is the one that
/// applies, which it may have inherited.
std::string describe_member(const Member& member, const Range& range);

}  // namespace kiln
