// Marks a model's sockets on a finished picture.
#pragma once

#include "preview/camera.h"
#include "preview/lettering.h"
#include "preview/performance.h"

namespace kiln::preview {

/// Throws `ContentError` if no model has one of `names`.
void require_sockets(Performance& performance, std::span<const std::string> names);

/// Draws the X, Y and Z of each socket in red, green and blue, over whatever hides it; or of those
/// in `names`, if there are any. Each is named where there is room, written ones first.
void mark_sockets(Performance& performance, std::span<const std::string> names,
                  const Camera& camera, Lettering& lettering, Image& image);

}  // namespace kiln::preview
