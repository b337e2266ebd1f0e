// Sounds for tests, and their files as libsndfile encodes them.
#pragma once

#include <sndfile.h>

#include <cmath>
#include <cstdint>
#include <cstring>
#include <numbers>
#include <vector>

#include "support/media.h"

namespace kiln::test {

inline constexpr int wav = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
inline constexpr int float_wav = SF_FORMAT_WAV | SF_FORMAT_FLOAT;
inline constexpr int vorbis = SF_FORMAT_OGG | SF_FORMAT_VORBIS;
inline constexpr int opus = SF_FORMAT_OGG | SF_FORMAT_OPUS;
inline constexpr int flac = SF_FORMAT_FLAC | SF_FORMAT_PCM_16;
inline constexpr int mp3 = SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III;

/// A sine wave at half of full scale, in the last of its channels.
inline std::vector<float> tone(std::size_t frames, std::size_t channels = 1) {
  std::vector<float> samples(frames * channels);
  for (std::size_t frame = 0; frame < frames; ++frame) {
    samples[(frame + 1) * channels - 1] =
        static_cast<float>(std::sin(double(frame) * std::numbers::pi / 20) / 2);
  }
  return samples;
}

inline std::string encode(const std::vector<float>& samples, int format, int channels = 1,
                          int sample_rate = 8000, const std::string& title = "") {
  const Sandbox folder;
  SF_INFO info{.samplerate = sample_rate, .channels = channels, .format = format};
  SNDFILE* file = sf_open(folder.path("sound").c_str(), SFM_WRITE, &info);
  REQUIRE(file != nullptr);
  if (!title.empty()) {
    sf_set_string(file, SF_STR_TITLE, title.c_str());
  }
  sf_write_float(file, samples.data(), std::ssize(samples));
  sf_close(file);
  return folder.read("sound");
}

/// A 32-bit number as WAV, Ogg and FLAC comments store it.
inline std::string number(std::size_t value) {
  return {static_cast<char>(value), static_cast<char>(value >> 8U), static_cast<char>(value >> 16U),
          static_cast<char>(value >> 24U)};
}

/// The root-mean-square difference between PCM and the samples that it was made from.
inline double pcm_error(std::span<const std::byte> pcm, const std::vector<float>& samples) {
  REQUIRE(pcm.size() >= samples.size() * 2);
  double sum = 0;
  for (std::size_t index = 0; index < samples.size(); ++index) {
    sum += std::pow(layout::load<std::int16_t>(&pcm[2 * index]) / 32768.0 - samples[index], 2);
  }
  return std::sqrt(sum / double(samples.size()));
}

}  // namespace kiln::test
