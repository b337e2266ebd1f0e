// `--script`: plays by commands from the standard input, as fast as it can, and the same each time.
#pragma once

#include "engine.h"

namespace arena {

inline constexpr const char* script_help =
    R"(Each command of a script is a line, and is answered by `ok`:
  hold KEY, release KEY   Presses a key, such as W or Space
  wait SECONDS            Plays that long, and prints the world's events
  report                  Prints the entities, texts, voices and pools
  screenshot FILE         Draws the frame, and saves it as a PNG
  listen                  Waits until all the sound so far has been played
)";

/// Stops at the first command that fails.
kiln::Status run_script(Engine& engine);

}  // namespace arena
