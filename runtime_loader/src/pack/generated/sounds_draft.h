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
  /// The first frame of the part that repeats.
  std::uint32_t loop_start = 0;
  /// The frame after the last one that repeats.
  std::uint32_t loop_end = 0;
  /// How `Data` is encoded.
  kiln::content::SoundCodec codec = kiln::content::SoundCodec::pcm16;
  /// The samples, or the compressed file.
  kiln::Blob data{};

  static constexpr std::uint32_t block_size = 40;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, seconds);
    visit_field(8, channels);
    visit_field(12, sample_rate);
    visit_field(16, frames);
    visit_field(20, loop_start);
    visit_field(24, loop_end);
    visit_field(28, codec);
    visit_field(32, data);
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
  /// Where the part that repeats begins, in place of the file's own mark.
  std::optional<float> loop_start = std::nullopt;
  /// Where the part that repeats ends, in place of the file's own mark.
  std::optional<float> loop_end = std::nullopt;
  /// LoopStart as the first frame that repeats.
  std::optional<std::uint32_t> loop_start_frame = std::nullopt;
  /// LoopEnd as the frame after the last one that repeats.
  std::optional<std::uint32_t> loop_end_frame = std::nullopt;
  /// The samples.
  std::optional<kiln::draft::BakedSound> baked = std::nullopt;

  static constexpr std::uint32_t block_size = 48;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, asset);
    visit_field(12, volume_factor);
    visit_field(16, fade_time);
    visit_field(20, category);
    visit_field(24, storage);
    visit_field(28, loop_start);
    visit_field(32, loop_end);
    visit_field(36, loop_start_frame);
    visit_field(40, loop_end_frame);
    visit_field(44, baked);
  }
};

}  // namespace kiln::draft
// NOLINTEND
