// Lays a preview's pictures out on one image.
#pragma once

#include <string_view>

#include "preview/preview.h"

namespace kiln {

/// The note, and the grid's step: "clip Run, grid 10 cm".
std::string caption_of(const Preview& preview);

/// The pictures in rows, each with its time, below a line with `title` and the caption. With 0
/// `columns`, the sheet is a little wider than high. Throws `UsageError` if it would be too large.
Image contact_sheet(const Preview& preview, std::string_view title, std::uint32_t columns = 0);

}  // namespace kiln
