#include "mixer.h"

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace arena {
namespace {

/// A voice is a step or so old when it is first listed. One this young starts from its beginning,
/// so that its attack is heard.
constexpr double young_seconds = 0.05;

/// Equally loud from any side.
glm::vec2 gain_of(const kiln::Voice& voice, const kiln::Viewpoint& ears) {
  if (voice.is_2d) {
    return glm::vec2(voice.gain);
  }
  const glm::vec3 way = direction_of(to_glm(voice.position) - to_glm(ears.position));
  const float right = glm::dot(way, to_glm(ears.rotation) * glm::vec3(1, 0, 0));
  return voice.gain * glm::sqrt(glm::max(glm::vec2(1 - right, 1 + right), 0.0F));
}

}  // namespace

void Mixer::mix(std::span<const kiln::Voice> voices, const kiln::Viewpoint& ears,
                std::span<glm::vec2> out) {
  std::erase_if(channels_, [&](const auto& entry) {
    return std::ranges::find(voices, entry.first, &kiln::Voice::serial) == voices.end();
  });
  std::ranges::fill(out, glm::vec2(0));
  for (const kiln::Voice& voice : voices) {
    const kiln::content::BakedSound sound = *voice.definition.baked();
    if (sound.codec() != kiln::content::SoundCodec::pcm16) {
      if (refused_.insert(voice.sound.hash).second) {
        std::fprintf(stderr,
                     "arena: `%.*s` is compressed, and so silent: give it `Storage: Decoded`\n",
                     static_cast<int>(voice.sound.name.size()), voice.sound.name.data());
      }
      continue;
    }
    const glm::vec2 gain = gain_of(voice, ears);
    const bool is_young = voice.laps == 0 && voice.time < young_seconds;
    const Channel fresh{is_young ? 0 : voice.time * sound.sample_rate(), voice.laps, gain};
    add(voice, gain, channels_.try_emplace(voice.serial, fresh).first->second, out);
  }
  for (glm::vec2& sample : out) {
    sample = glm::clamp(sample, -1.0F, 1.0F);
  }
}

void Mixer::add(const kiln::Voice& voice, glm::vec2 gain, Channel& channel,
                std::span<glm::vec2> out) {
  const kiln::content::BakedSound sound = *voice.definition.baked();
  const auto* samples = reinterpret_cast<const std::int16_t*>(content_.blob(sound.data()).data());
  const std::size_t channels = sound.channels();
  const std::size_t frames = sound.frames();
  const std::size_t loop_start = sound.loop_start();
  const std::size_t loop_end = sound.loop_end();
  const auto repeats = [&] { return channel.laps < voice.total_laps; };
  const auto at = [&](std::size_t frame) {
    frame = frame == loop_end && repeats() ? loop_start : frame;
    if (frame >= frames) {
      return glm::vec2(0);
    }
    const std::int16_t* left = samples + frame * channels;
    return glm::vec2(left[0], left[channels > 1 ? 1 : 0]) / 32768.0F;
  };
  const double pace = double{voice.speed} * sound.sample_rate() / sample_rate;
  for (std::size_t index = 0; index < out.size() && pace > 0; ++index) {
    for (; channel.frame >= loop_end && repeats(); ++channel.laps) {
      channel.frame -= loop_end - loop_start;
    }
    // The gain glides to its new value, since a jump would click.
    channel.gain += (gain - channel.gain) / static_cast<float>(out.size() - index);
    const auto frame = static_cast<std::size_t>(channel.frame);
    out[index] += channel.gain *
                  glm::mix(at(frame), at(frame + 1), static_cast<float>(channel.frame - frame));
    channel.frame += pace;
  }
}

}  // namespace arena
