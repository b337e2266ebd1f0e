// Pictures as an animated GIF file.
#pragma once

#include <span>
#include <string>

#include "preview/preview.h"

namespace kiln {

/// The file's bytes. It loops, and shows each picture for `interval` seconds. The pictures are of
/// one size, and there is at least one. Their alpha is ignored.
std::string encode_gif(std::span<const PreviewPicture> pictures, double interval);

}  // namespace kiln
