// Reads WAV, Ogg (Vorbis and Opus), FLAC and MP3 files, by their content rather than their names.
#pragma once

#include <cstdint>
#include <vector>

#include "bake/encoded_file.h"
#include "kiln/content/sounds.h"

namespace kiln {

struct DecodedSound {
  std::uint32_t channels = 0;
  std::uint32_t sample_rate = 0;
  std::uint32_t frames = 0;
  /// `pcm16` if `samples` holds the sound; otherwise the codec of the file, which stands for it.
  content::SoundCodec codec = content::SoundCodec::pcm16;
  std::vector<std::byte> samples;  ///< Interleaved, with the channels in WAV's order.
  float peak = 0;                  ///< The largest magnitude before clipping; 1 is full scale.
  bool is_lossy = false;           ///< A lossy codec overshoots what it was given.
};

/// Decodes the whole file, to prove it sound, but keeps the samples of a compressed one only if it
/// lasts no more than `seconds_to_keep`. Throws a `BakeProblem` if the file is damaged, empty,
/// beyond a limit or in another format.
DecodedSound decode_sound(const EncodedFile& file, double seconds_to_keep);

}  // namespace kiln
