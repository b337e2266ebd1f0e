// Assets so small that baking one costs little, and that a random change hits what matters.
#pragma once

#include "fuzz/targets/input.h"

namespace kiln::fuzz {

/// What the seeds' content names. The samples' images and sounds have tiny stand-ins.
const Parts& shared_assets();

/// A file in each format of image, sound, font and model that Kiln reads a part of by itself.
Parts asset_specimens();

}  // namespace kiln::fuzz
