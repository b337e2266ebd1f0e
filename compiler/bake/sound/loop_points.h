// The part of a sound that repeats: from its definition, or else from the marks in its file.
#pragma once

#include <cstdint>

#include "bake/baker.h"
#include "bake/sound/decode_sound.h"

namespace kiln {

/// In frames. `end` is the frame after the last one that repeats.
struct LoopPoints {
  std::uint32_t start = 0;
  std::uint32_t end = 0;
};

/// The whole sound if nothing says otherwise. `file` must have been decoded to `sound`. Throws a
/// `BakeProblem` if a mark cannot be read, or the loop is empty or lies outside the sound.
LoopPoints find_loop_points(content::GameDataSound definition, const EncodedFile& file,
                            const DecodedSound& sound, BakeContext& context);

}  // namespace kiln
