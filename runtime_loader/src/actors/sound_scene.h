// What the sound actors of a world share.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "kiln/geometry.h"
#include "kiln/voice.h"
#include "memory/hash_map.h"

namespace kiln {

struct ActorKind;

/// Plays a `GameDataSound` by itself: once, as an actor with default fields would.
extern const ActorKind bare_sound_kind;

struct SoundScene {
  /// What the actors of one definition share.
  struct Tally {
    std::uint32_t turn = 0;  ///< The next of its sounds, if it is sequential.
    std::uint32_t sounding = 0;
  };
  /// A voice of this frame whose definition has a `MaxAudibleCount`.
  struct Rival {
    std::uint64_t definition = 0;
    double loudness = 0;
    std::uint64_t serial = 0;
    std::uint32_t most_audible = 0;
    std::size_t voice = 0;  ///< Its index in the frame.
  };
  static constexpr std::size_t categories =
      static_cast<std::size_t>(content::SoundCategory::voice) + 1;

  explicit SoundScene(Allocator& allocator);

  /// Null for a category that does not exist.
  float* volume_of(content::SoundCategory category);
  /// Ends a frame: of each definition's rivals, only the loudest, and then the oldest, are heard.
  void silence_extras(std::span<Voice> voices);

  Vector3 listener;
  std::uint64_t voice_count = 0;
  std::array<float, categories> volumes{};
  HashMap<Tally> tallies;  ///< By the definition's id.
  Array<Rival> rivals;     ///< It has room for all that there can be.
};

}  // namespace kiln
