#include <cstdint>

#include "assets.h"
#include "math/functions.h"

namespace kiln::sample {
namespace {

constexpr std::uint32_t sample_rate = 16000;
constexpr std::uint32_t frames = sample_rate * 2 / 5;

struct Partial {
  double hertz;
  double level;
  double decay;  ///< Per second.
};

/// A free bar rings at 1, 2.76 and 5.40 times its lowest pitch. A near twin of each adds shimmer.
constexpr Partial partials[] = {{920, 0.25, 12},  {931, 0.12, 14},  {2539, 0.2, 16},
                                {2566, 0.12, 20}, {4968, 0.15, 35}, {5031, 0.1, 60}};

double ring(double seconds) {
  double sum = 0;
  for (const Partial& partial : partials) {
    sum += partial.level * math::exponential(-partial.decay * seconds) *
           math::sine_cosine_degrees(360 * partial.hertz * seconds).sine;
  }
  return sum;
}

}  // namespace

std::string make_clang() {
  constexpr std::uint16_t pcm = 1;
  constexpr std::uint16_t channels = 1;
  constexpr std::uint16_t frame_size = 2;
  constexpr std::uint16_t bits = 16;
  std::string file = "RIFF";
  append(file, 36 + frames * frame_size);
  file += "WAVEfmt ";
  append(file, std::uint32_t{16}, pcm, channels, sample_rate, sample_rate * frame_size, frame_size,
         bits);
  file += "data";
  append(file, frames * frame_size);
  for (std::uint32_t frame = 0; frame < frames; ++frame) {
    const double fade_out = 1 - double(frame) / frames;
    append(file, static_cast<std::int16_t>(32767 * fade_out * ring(double(frame) / sample_rate)));
  }
  return file;
}

}  // namespace kiln::sample
