// What a snapshot keeps of a frame's draw lists.
#pragma once

#include <cstdint>
#include <optional>

#include "kiln/content.h"
#include "kiln/frame.h"

namespace kiln {

/// The box around all that is drawn, morph targets aside; nothing for an empty frame.
std::optional<Bounds> bounds_of_frame(const Frame& frame, Content content);

/// A hash of what is drawn and sounded. It covers what the state's hash does not, such as a colour
/// over a lifetime, which is worked out only for drawing.
std::uint64_t hash_frame(const Frame& frame);

}  // namespace kiln
