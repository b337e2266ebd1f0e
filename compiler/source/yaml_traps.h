// Scalars that are valid to libyaml, but are not what their author meant.
#pragma once

#include <optional>

#include "diagnostics/diagnostic.h"

namespace kiln {

/// The error if the quoted scalar `span` has no end of its own, and a later quote closed it.
std::optional<Diagnostic> find_runaway_quote(Span span);

/// The error if the plain scalar `span` has a lookalike where punctuation or a space was meant.
/// Chinese text has these characters by right, so only those among ASCII count.
std::optional<Diagnostic> find_misplaced_lookalike(Span span, bool in_brackets);

}  // namespace kiln
