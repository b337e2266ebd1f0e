// Makes an image's smaller levels. Each pixel is the mean of the area that it covers, so a level
// is as bright and as opaque as the image, whatever its size.
#pragma once

#include <vector>

#include "bake/texture/image.h"
#include "kiln/content/textures.h"

namespace kiln {

/// The levels after `image`, each half the size of the last (rounded down), to one pixel.
/// Colours are averaged in linear light and weighted by alpha, so that what is invisible does not
/// tint what is not. The channels of `ColorSpace::linear` data are averaged each on its own.
std::vector<Image> make_mips(const Image& image, content::ColorSpace space);

}  // namespace kiln
