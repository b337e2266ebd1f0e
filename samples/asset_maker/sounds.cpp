// Every sound is a function from seconds to a level between -1 and 1.
#include <cstdint>

#include "arena_assets.h"
#include "assets.h"
#include "math/functions.h"

namespace kiln::sample {
namespace {

/// A mono WAV file of 16 bits.
template <class Level>
std::string make_wav(double seconds, Level level_at, std::uint32_t sample_rate = 16000) {
  constexpr std::uint16_t pcm = 1;
  constexpr std::uint16_t channels = 1;
  constexpr std::uint16_t frame_size = 2;
  constexpr std::uint16_t bits = 16;
  const auto frames = static_cast<std::uint32_t>(seconds * sample_rate);
  std::string file = "RIFF";
  append(file, 36 + frames * frame_size);
  file += "WAVEfmt ";
  append(file, std::uint32_t{16}, pcm, channels, sample_rate, sample_rate * frame_size, frame_size,
         bits);
  file += "data";
  append(file, frames * frame_size);
  for (std::uint32_t frame = 0; frame < frames; ++frame) {
    append(file, static_cast<std::int16_t>(32767 * level_at(double(frame) / sample_rate)));
  }
  return file;
}

/// Likewise, fading evenly to silence.
template <class Level>
std::string make_fading_wav(double seconds, Level level_at) {
  return make_wav(seconds, [&](double time) { return (1 - time / seconds) * level_at(time); });
}

double wave(double cycles) {
  return math::sine_cosine_degrees(360 * cycles).sine;
}

/// A string `semitones` above A3, `time` after it was plucked.
double pluck(int semitones, double time, double decay) {
  if (time < 0) {
    return 0;
  }
  const double cycles = 220 * math::power(2, semitones / 12.0) * time;
  const double overtone = 0.35 * math::exponential(-6 * time) * wave(2 * cycles);
  const double attack = 1 - math::exponential(-400 * time);
  return attack * math::exponential(-decay * time) * (wave(cycles) + overtone);
}

}  // namespace

std::string make_clang() {
  struct Partial {
    double hertz;
    double level;
    double decay;  ///< Per second.
  };
  // A free bar rings at 1, 2.76 and 5.40 times its lowest pitch. A near twin of each adds shimmer.
  static constexpr Partial partials[] = {{920, 0.25, 12},  {931, 0.12, 14},  {2539, 0.2, 16},
                                         {2566, 0.12, 20}, {4968, 0.15, 35}, {5031, 0.1, 60}};
  return make_fading_wav(0.4, [](double time) {
    double sum = 0;
    for (const Partial& partial : partials) {
      sum += partial.level * math::exponential(-partial.decay * time) * wave(partial.hertz * time);
    }
    return sum;
  });
}

std::string make_whoosh() {
  Dice dice;
  double air = 0;
  return make_wav(0.25, [&](double time) {
    const double swell = wave(time * 2) * wave(time * 2);
    air += (dice.between(-1, 1) - air) * (0.05 + 0.3 * swell);
    return 0.7 * swell * air;
  });
}

std::string make_splat() {
  return make_fading_wav(0.25, [](double time) {
    const double falling = 90 * time + 28 * (1 - math::exponential(-18 * time));
    return 0.6 * wave(falling + 0.3 * wave(45 * time));
  });
}

std::string make_zap() {
  Dice dice;
  return make_fading_wav(0.45, [&](double time) {
    const double falling = 180 * time + 130 * (1 - math::exponential(-9 * time));
    return 0.35 * wave(falling + 0.5 * wave(70 * time)) + 0.12 * dice.between(-1, 1);
  });
}

std::string make_chime() {
  return make_fading_wav(1.2, [](double time) {
    double sum = 0;
    double start = 0;
    for (const int note : {15, 19, 22, 27, 31}) {
      sum += 0.22 * pluck(note, time - start, 4);
      start += 0.09;
    }
    return sum;
  });
}

std::string make_theme() {
  // A minor, F, C and G, as eight notes each.
  static constexpr int notes[] = {-12, 0, 3, 7,  12, 7,  3, 7, -16, -4, 0, 3, 8,  12, 8,  3,
                                  -9,  3, 7, 10, 15, 10, 7, 3, -14, -2, 2, 5, 10, 14, 10, 5};
  static constexpr int count = std::size(notes);
  static constexpr double beat = 0.25;
  const auto harp = [](double time) {
    const auto latest = static_cast<int>(time / beat);
    double sum = 0;
    // The last notes ring on into the first, so the loop has no seam.
    for (int note = latest - 9; note <= latest; ++note) {
      sum += 0.25 * pluck(notes[(note + count) % count], time - note * beat, 3);
    }
    return sum;
  };
  return make_wav(count * beat, harp, 12000);
}

}  // namespace kiln::sample
