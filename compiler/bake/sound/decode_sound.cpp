#include "bake/sound/decode_sound.h"

#include <fmt/core.h>
#include <sndfile.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <memory>
#include <mutex>

#include "bake/baker.h"
#include "bake/sound/container.h"

namespace kiln {
namespace {

using content::SoundCodec;

constexpr int max_channels = 8;
constexpr int min_sample_rate = 1000;
constexpr int max_sample_rate = 384000;
/// Three hours of stereo at 48 kHz.
constexpr std::int64_t max_samples = std::int64_t{1} << 30;

/// Lets libsndfile read from memory.
struct Cursor {
  std::span<const std::byte> bytes;
  sf_count_t position = 0;

  static sf_count_t size(void* user) { return std::ssize(static_cast<Cursor*>(user)->bytes); }
  static sf_count_t tell(void* user) { return static_cast<Cursor*>(user)->position; }
  static sf_count_t seek(sf_count_t offset, int whence, void* user) {
    const sf_count_t origin = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? tell(user) : size(user);
    return static_cast<Cursor*>(user)->position = origin + std::clamp(offset, -origin, size(user));
  }
  static sf_count_t read(void* into, sf_count_t wanted, void* user) {
    Cursor& cursor = *static_cast<Cursor*>(user);
    const sf_count_t count = std::min(wanted, size(user) - cursor.position);
    if (count <= 0) {
      return 0;
    }
    std::memcpy(into, &cursor.bytes[cursor.position], count);
    cursor.position += count;
    return count;
  }
};

using Decoder = std::unique_ptr<SNDFILE, int (*)(SNDFILE*)>;

Decoder open_decoder(const EncodedFile& file, Cursor& cursor, SF_INFO& info) {
  // libsndfile keeps the reason for a failed open in a global.
  static std::mutex opening;
  const std::lock_guard lock(opening);
  SF_VIRTUAL_IO callbacks{Cursor::size, Cursor::seek, Cursor::read, nullptr, Cursor::tell};
  Decoder decoder(sf_open_virtual(&callbacks, SFM_READ, &info, &cursor), sf_close);
  if (!decoder) {
    file.fail_as_damaged(fmt::format("its header cannot be read ({})", sf_strerror(nullptr)));
  }
  return decoder;
}

void check_limits(const EncodedFile& file, const SF_INFO& info) {
  if (info.channels > max_channels) {
    file.fail_as_over_limit(
        fmt::format("has {} channels, and a sound may have {}", info.channels, max_channels),
        "mix it down");
  }
  if (info.samplerate < min_sample_rate || info.samplerate > max_sample_rate) {
    file.fail_as_over_limit(fmt::format("is sampled at {} Hz, which is outside {} to {} Hz",
                                        info.samplerate, min_sample_rate, max_sample_rate),
                            "resample it, to 48000 Hz for instance");
  }
}

void check_length(const EncodedFile& file, const SF_INFO& info, sf_count_t frames) {
  if (frames > max_samples / info.channels) {
    file.fail_as_over_limit(fmt::format("has more than the {} samples allowed", max_samples),
                            "split it into several sounds");
  }
}

/// The codec in which a host could stream the file; `pcm16` if there is none.
SoundCodec codec_of(const SF_INFO& info) {
  switch (info.format & SF_FORMAT_TYPEMASK) {
    case SF_FORMAT_OGG:
      return (info.format & SF_FORMAT_SUBMASK) == SF_FORMAT_OPUS ? SoundCodec::opus
                                                                 : SoundCodec::vorbis;
    case SF_FORMAT_FLAC:
      return SoundCodec::flac;
    case SF_FORMAT_MPEG:
      return SoundCodec::mp3;
    default:
      return SoundCodec::pcm16;
  }
}

using ChannelOrder = std::array<int, max_channels>;

/// For each channel in WAV's order, which of the file's it is.
ChannelOrder channel_order(const SF_INFO& info) {
  constexpr ChannelOrder ogg_orders[max_channels] = {{0},
                                                     {0, 1},
                                                     {0, 2, 1},
                                                     {0, 1, 2, 3},
                                                     {0, 2, 1, 3, 4},
                                                     {0, 2, 1, 5, 3, 4},
                                                     {0, 2, 1, 6, 5, 3, 4},
                                                     {0, 2, 1, 7, 5, 6, 3, 4}};
  const bool is_ogg = (info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG;
  return is_ogg ? ogg_orders[info.channels - 1] : ChannelOrder{0, 1, 2, 3, 4, 5, 6, 7};
}

/// ADPCM comes in whole blocks, and libsndfile would play the padding of the last as a gap or a
/// click. The `fact` chunk has the true length, unless it is off by more than a block.
std::optional<std::uint32_t> unpadded_frames(const EncodedFile& file, const SF_INFO& info) {
  const int encoding = info.format & SF_FORMAT_SUBMASK;
  const std::optional<EncodedFile> format = find_wav_chunk(file, "fmt ");
  const std::optional<EncodedFile> fact = find_wav_chunk(file, "fact");
  if ((encoding != SF_FORMAT_IMA_ADPCM && encoding != SF_FORMAT_MS_ADPCM) || !format || !fact) {
    return std::nullopt;
  }
  const std::uint32_t frames = fact->little_endian(0, 4);
  const std::uint32_t block_frames = format->little_endian(18, 2);
  const bool is_likely = frames > 0 && frames < info.frames && info.frames - frames < block_frames;
  return is_likely ? std::optional(frames) : std::nullopt;
}

float measure_peak(const EncodedFile& file, std::span<const float> samples) {
  float peak = 0;
  for (const float sample : samples) {
    if (!std::isfinite(sample)) {
      file.fail_as_damaged("it has a sample that is not a finite number");
    }
    peak = std::max(peak, std::abs(sample));
  }
  return peak;
}

void append_pcm(std::span<const float> samples, const SF_INFO& info, std::vector<std::byte>& out) {
  const ChannelOrder order = channel_order(info);
  std::size_t at = out.size();
  out.resize(at + samples.size() * sizeof(std::int16_t));
  for (std::size_t frame = 0; frame < samples.size(); frame += info.channels) {
    for (int channel = 0; channel < info.channels; ++channel) {
      const float scaled = std::clamp(samples[frame + order[channel]] * 32768, -32768.F, 32767.F);
      const auto sample = static_cast<std::int16_t>(std::lrint(scaled));
      std::memcpy(&out[at], &sample, sizeof sample);
      at += sizeof sample;
    }
  }
}

}  // namespace

DecodedSound decode_sound(const EncodedFile& file, double seconds_to_keep) {
  const std::optional<std::int64_t> counted_frames = check_sound_container(file);
  Cursor cursor{file.bytes};
  SF_INFO info{};
  const Decoder decoder = open_decoder(file, cursor, info);
  check_limits(file, info);
  const sf_count_t stated_frames =
      counted_frames.value_or(info.frames == SF_COUNT_MAX ? 0 : info.frames);
  check_length(file, info, stated_frames);
  if (stated_frames > info.frames) {
    // libsndfile would stop at its guess of the length.
    throw BakeProblem{
        Code::unsupported_asset,
        fmt::format("`{}` is an MP3 of varying bit rate with no length tag", file.name),
        "export it again, or convert it to Ogg Vorbis"};
  }

  const SoundCodec codec = codec_of(info);
  DecodedSound sound{.channels = static_cast<std::uint32_t>(info.channels),
                     .sample_rate = static_cast<std::uint32_t>(info.samplerate),
                     .is_lossy = codec != SoundCodec::pcm16 && codec != SoundCodec::flac};
  // Read as floats: libsndfile does not scale a float file that is read as integers.
  constexpr sf_count_t batch_frames = 4096;
  std::vector<float> batch(batch_frames * info.channels);
  while (const sf_count_t count = sf_readf_float(decoder.get(), batch.data(), batch_frames)) {
    const auto samples = std::span(batch).first(count * info.channels);
    sound.frames += count;
    check_length(file, info, sound.frames);
    sound.peak = std::max(sound.peak, measure_peak(file, samples));
    if (codec == SoundCodec::pcm16 || sound.frames <= seconds_to_keep * info.samplerate) {
      append_pcm(samples, info, sound.samples);
    } else {
      sound.codec = codec;
      sound.samples.clear();
    }
  }
  if (sound.frames < stated_frames) {
    file.fail_as_damaged(
        fmt::format("only {} of its {} frames can be decoded", sound.frames, stated_frames));
  }
  if (sound.frames == 0) {
    file.fail_as_damaged("it has no samples");
  }
  if (const std::optional<std::uint32_t> frames = unpadded_frames(file, info)) {
    sound.frames = *frames;
    sound.samples.resize(sizeof(std::int16_t) * sound.frames * sound.channels);
  }
  return sound;
}

}  // namespace kiln
