// Turns a frame's voices into stereo samples. It runs on the game's thread, so it can read the
// packs in place and needs no lock.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <span>

#include "kiln/content.h"
#include "kiln/viewpoint.h"
#include "kiln/voice.h"
#include "space.h"

namespace arena {

class Mixer {
 public:
  static constexpr int sample_rate = 48000;

  explicit Mixer(kiln::Content content) : content_(content) {}

  /// Fills `out` with what comes next, as it is heard at `ears`.
  void mix(std::span<const kiln::Voice> voices, const kiln::Viewpoint& ears,
           std::span<glm::vec2> out);

 private:
  /// How far a voice has been mixed.
  struct Channel {
    double frame;  ///< Of its sound.
    std::uint64_t laps;
    glm::vec2 gain;  ///< Left and right.
  };

  void add(const kiln::Voice& voice, glm::vec2 gain, Channel& channel, std::span<glm::vec2> out);

  kiln::Content content_;
  std::map<std::uint64_t, Channel> channels_;  ///< By serial.
  std::set<std::uint64_t> refused_;            ///< Sounds that have had their warning.
};

}  // namespace arena
