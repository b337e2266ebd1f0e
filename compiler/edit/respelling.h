// Writes one name in place of another, quoted as its file's format needs.
#pragma once

#include <string_view>

#include "diagnostics/diagnostic.h"

namespace kiln {

/// `span` is a scalar that reads as `from`. Its anchor, its tag and its kind of quotes stay.
Fix respell(Span span, std::string_view from, std::string_view to);

}  // namespace kiln
