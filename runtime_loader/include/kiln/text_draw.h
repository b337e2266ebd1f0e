// The text of a frame.
#pragma once

#include "kiln/handles.h"

namespace kiln {

/// A text in the world.
struct TextDraw {
  Actor actor;  ///< Whose it is.
};

}  // namespace kiln
