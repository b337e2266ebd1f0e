// Generated from schema/sounds.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include "kiln/view.h"

namespace kiln::content {

enum class SoundCategory : std::uint32_t;
extern const kiln::layout::Type layout_of_SoundCategory;
enum class SoundCodec : std::uint32_t;
extern const kiln::layout::Type layout_of_SoundCodec;
enum class SoundStorage : std::uint32_t;
extern const kiln::layout::Type layout_of_SoundStorage;
class BakedSound;
class GameDataSound;

/// The group of the host's mixer in which a sound plays.
enum class SoundCategory : std::uint32_t {
  ui = 0,
  ambient = 1,
  music = 2,
  cutscene = 3,
  dialogue = 4,
  alert = 5,
  movement = 6,
  foley = 7,
  doodad = 8,
  combat = 9,
  message = 10,
  voice = 11,
};

/// How the bytes of a baked sound are encoded.
enum class SoundCodec : std::uint32_t {
  /// Signed 16-bit little-endian samples, interleaved by channel, with no header.
  pcm16 = 0,
  /// A whole Ogg Vorbis file.
  vorbis = 1,
  /// A whole Ogg Opus file.
  opus = 2,
  /// A whole FLAC file.
  flac = 3,
  /// A whole MP3 file.
  mp3 = 4,
};

/// Whether a compressed sound is decoded when it is baked. An uncompressed one is always PCM.
enum class SoundStorage : std::uint32_t {
  /// Decoded if it lasts 5 seconds or less.
  auto_ = 0,
  /// PCM, which costs space but no time to play.
  decoded = 1,
  /// The file's own bytes, for the host to stream.
  compressed = 2,
};

/// A sound that is ready to play or to stream.
class BakedSound : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// How long it lasts.
  float seconds() const { return read_field<float>(layout_type, 0, 4); }
  /// How many channels it has.
  std::uint32_t channels() const { return read_field<std::uint32_t>(layout_type, 0, 8); }
  /// Frames a second. Unit: Hz.
  std::uint32_t sample_rate() const { return read_field<std::uint32_t>(layout_type, 0, 12); }
  /// How many samples each channel has.
  std::uint32_t frames() const { return read_field<std::uint32_t>(layout_type, 0, 16); }
  /// The first frame of the part that repeats.
  std::uint32_t loop_start() const { return read_field<std::uint32_t>(layout_type, 0, 20); }
  /// The frame after the last one that repeats.
  std::uint32_t loop_end() const { return read_field<std::uint32_t>(layout_type, 0, 24); }
  /// How `Data` is encoded.
  kiln::content::SoundCodec codec() const { return read_field<kiln::content::SoundCodec>(layout_type, 0, 28); }
  /// The samples, or the compressed file.
  kiln::Blob data() const { return read_field<kiln::Blob>(layout_type, 0, 32); }
};

/// A sound effect, a line of speech or a piece of music.
class GameDataSound : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The sound file.
  std::string_view asset() const { return read_field<std::string_view>(layout_type, 0, 4); }
  /// Multiplies its amplitude.
  float volume_factor() const { return read_field<float>(layout_type, 0, 12); }
  /// How long it takes to fade in and out.
  float fade_time() const { return read_field<float>(layout_type, 0, 16); }
  /// The mixer group in which it plays.
  kiln::content::SoundCategory category() const { return read_field<kiln::content::SoundCategory>(layout_type, 0, 20); }
  /// Whether it is decoded when it is baked.
  kiln::content::SoundStorage storage() const { return read_field<kiln::content::SoundStorage>(layout_type, 0, 24); }
  /// Where the part that repeats begins, in place of the file's own mark.
  std::optional<float> loop_start() const { return read_field<std::optional<float>>(layout_type, 0, 28); }
  /// Where the part that repeats ends, in place of the file's own mark.
  std::optional<float> loop_end() const { return read_field<std::optional<float>>(layout_type, 0, 32); }
  /// LoopStart as the first frame that repeats.
  std::optional<std::uint32_t> loop_start_frame() const { return read_field<std::optional<std::uint32_t>>(layout_type, 0, 36); }
  /// LoopEnd as the frame after the last one that repeats.
  std::optional<std::uint32_t> loop_end_frame() const { return read_field<std::optional<std::uint32_t>>(layout_type, 0, 40); }
  /// The samples.
  std::optional<kiln::content::BakedSound> baked() const { return read_field<std::optional<kiln::content::BakedSound>>(layout_type, 0, 44); }
};

}  // namespace kiln::content
// NOLINTEND
