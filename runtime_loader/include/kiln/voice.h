// The sounds of a frame.
#pragma once

#include <cstdint>

#include "kiln/content/sounds.h"
#include "kiln/geometry.h"
#include "kiln/handles.h"

namespace kiln {

/// A sound that is playing. One that is no longer listed has ended.
struct Voice {
  std::uint64_t serial = 0;           ///< Names this play from frame to frame; never reused.
  Actor actor;                        ///< Whose it is.
  Id sound;                           ///< The `GameDataSound`.
  content::GameDataSound definition;  ///< That sound's samples and category.
  double time = 0;                    ///< Seconds into the sound.
  bool repeats = false;               ///< At the sound's `LoopEnd` it goes back to `LoopStart`.
  bool is_2d = false;                 ///< It is not to be panned.
  float gain = 1;                     ///< Its amplitude: volumes, fade and distance together.
  float speed = 1;                    ///< Multiplies its sample rate; 0 while it is paused.
  Vector3 position;                   ///< In the world.
  /// How often it has gone back to `LoopStart`, and how often it will have in all: `UINT64_MAX` for
  /// ever. A mixer is never quite at `time`, so it counts its own laps and does not ask `repeats`.
  std::uint64_t laps = 0, total_laps = 0;
};

}  // namespace kiln
