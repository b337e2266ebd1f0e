// Generated from schema/sounds.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "kiln/content/sounds.h"

namespace kiln::draft {

/// A sound that is ready to play or to stream.
struct BakedSound {
  /// How long it lasts.
  float seconds = 0.0F;
  /// How many channels it has.
  std::uint32_t channels = 1;
  /// Frames a second. Unit: Hz.
  std::uint32_t sample_rate = 48000;
  /// How many samples each channel has.
  std::uint32_t frames = 0;
  /// How `Data` is encoded.
  kiln::content::SoundCodec codec = kiln::content::SoundCodec::pcm16;
  /// The samples, or the compressed file.
  kiln::Blob data{};

  static constexpr std::uint32_t block_size = 32;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, seconds);
    visit_field(8, channels);
    visit_field(12, sample_rate);
    visit_field(16, frames);
    visit_field(20, codec);
    visit_field(24, data);
  }
};

/// A sound effect, a line of speech or a piece of music.
struct GameDataSound {
  /// The sound file.
  std::string asset{};
  /// Multiplies its amplitude.
  float volume_factor = 1.0F;
  /// How long it takes to fade in and out.
  float fade_time = 0.0F;
  /// The mixer group in which it plays.
  kiln::content::SoundCategory category = kiln::content::SoundCategory::foley;
  /// Whether it is decoded when it is baked.
  kiln::content::SoundStorage storage = kiln::content::SoundStorage::auto_;
  /// The samples.
  std::optional<kiln::draft::BakedSound> baked = std::nullopt;

  static constexpr std::uint32_t block_size = 32;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, asset);
    visit_field(12, volume_factor);
    visit_field(16, fade_time);
    visit_field(20, category);
    visit_field(24, storage);
    visit_field(28, baked);
  }
};

}  // namespace kiln::draft
// NOLINTEND
