// Cameras store a JPEG as the sensor lay, and note in its EXIF data how to turn it for viewing.
#pragma once

#include "bake/encoded_file.h"
#include "bake/texture/image.h"

namespace kiln {

/// `image`, which was decoded from `file`, as a viewer would show it.
Image turn_upright(Image image, const EncodedFile& file);

}  // namespace kiln
