// What the sound actors of a world share.
#pragma once

#include <cstdint>

#include "kiln/geometry.h"
#include "memory/hash_map.h"

namespace kiln {

struct SoundScene {
  explicit SoundScene(Allocator& allocator) : sound_turns(allocator) {}

  Vector3 listener;
  std::uint64_t voice_count = 0;
  HashMap<std::uint32_t> sound_turns;  ///< The next of each sequential definition.
};

}  // namespace kiln
