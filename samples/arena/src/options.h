// The command line.
#pragma once

#include <charconv>
#include <cmath>
#include <span>
#include <string>

#include "viewer.h"

namespace arena {

inline constexpr const char* options_help = R"(usage: arena [PACK [ID]] [OPTION...]

Plays the game, from its own pack or from PACK. With an ID, it plays that definition of any pack.

  --size WxH              Of the window; 1280x720 by default
  --seed N                Of the world
  --script                Obeys the standard input, and not the keyboard and the clock
With an ID:
  --camera X,Y,Z          Where the camera stands; by default it frames the subject
  --look-at X,Y,Z         What it looks at from there
  --fov DEGREES           From the bottom of the view to its top
  --background '#RRGGBB'  The colour behind all else
)";

struct Options {
  std::string pack;      ///< Empty for the game's own.
  ViewerOptions viewer;  ///< With no id, the game plays.
  glm::ivec2 size{1280, 720};
  std::uint64_t seed = 0;
  bool script = false;
  bool help = false;
};

kiln::Result<Options> read_options(std::span<char* const> arguments);

/// Whether all of `text` is a finite number.
template <class Number, class... Base>
bool read_number(std::string_view text, Number& number, Base... base) {
  const auto [end, error] =
      std::from_chars(text.data(), text.data() + text.size(), number, base...);
  return error == std::errc() && end == text.data() + text.size() && std::isfinite(number);
}

}  // namespace arena
