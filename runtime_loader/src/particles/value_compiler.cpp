#include "particles/value_compiler.h"

#include <algorithm>
#include <type_traits>

namespace kiln::particles {
namespace {

/// Keys nearer than this make a step, and numbers are cut to this size, so no coefficient
/// overflows.
constexpr double narrowest_segment = 1e-6;
constexpr double largest_number = 1e9;

using Polynomial = std::array<double, 4>;

double bounded(double number) {
  return std::clamp(number, -largest_number, largest_number);
}

double level(const CurveKey& key, std::size_t /*channel*/, double scale) {
  return key.value * scale;
}

/// `scale` dims red, green and blue.
double level(const GradientKey& key, std::size_t channel, double scale) {
  const std::array channels{key.color.r * scale, key.color.g * scale, key.color.b * scale,
                            double{key.color.a}};
  return std::clamp(channels[channel], 0.0, 1.0);
}

/// The segment from one key to the next, in the time since the first.
template <class Key>
Polynomial join(const Key& from, const Key& to, std::size_t channel, double scale) {
  const double start = level(from, channel, scale);
  const double width = bounded(to.time) - bounded(from.time);
  if (width < narrowest_segment) {
    return {start};
  }
  const double slope = (level(to, channel, scale) - start) / width;
  if constexpr (std::is_same_v<Key, CurveKey>) {
    if (from.has_tangents != 0 || to.has_tangents != 0) {
      const double out = from.has_tangents != 0 ? bounded(from.out_tangent) * scale : slope;
      const double in = to.has_tangents != 0 ? bounded(to.in_tangent) * scale : slope;
      return {start, out, (3 * slope - 2 * out - in) / width,
              (out + in - 2 * slope) / (width * width)};
    }
  }
  return {start, slope};
}

bool is_smooth(Curve keys) {
  return std::ranges::any_of(keys, [](const CurveKey& key) { return key.has_tangents != 0; });
}
bool is_smooth(Gradient /*keys*/) {
  return false;
}

bool is_flat(Curve keys) {
  return std::ranges::all_of(keys, [&](const CurveKey& key) {
    return key.value == keys[0].value && key.in_tangent == 0 && key.out_tangent == 0;
  });
}

double upper_bound(Curve keys) {
  double most = 0;
  for (std::size_t index = 0; index < keys.size(); ++index) {
    const CurveKey& key = keys[index];
    const double before = key.time - keys[index == 0 ? 0 : index - 1].time;
    const double after = keys[std::min(index + 1, keys.size() - 1)].time - key.time;
    most = std::max({most, double{key.value}, key.value - key.in_tangent * before / 3,
                     key.value + key.out_tangent * after / 3});
  }
  return most;
}

float peak(Color color) {
  return std::max({1.0F, color.r, color.g, color.b});
}

float peak(Gradient keys) {
  float most = 1;
  for (const GradientKey& key : keys) {
    most = std::max(most, peak(key.color));
  }
  return most;
}

float peak(content::ParticleColor written) {
  if (const auto range = written.range()) {
    return std::max(peak(range->min()), peak(range->max()));
  }
  if (const auto one = written.gradient()) {
    return peak(one->gradient());
  }
  if (const auto two = written.two_gradients()) {
    return std::max(peak(two->gradient_min()), peak(two->gradient_max()));
  }
  if (const auto any = written.random_color()) {
    return peak(any->random_color());
  }
  return peak(written.constant().value_or(Color{}));
}

std::array<float, 4> dimmed(Color color, double scale) {
  std::array<float, 4> channels{};
  for (std::size_t channel = 0; channel < channels.size(); ++channel) {
    channels[channel] = static_cast<float>(level(GradientKey{0, color}, channel, scale));
  }
  return channels;
}

template <std::size_t Channels>
Varying<Channels> between(std::array<float, Channels> low, std::array<float, Channels> high) {
  return {low == high ? Variation::constant : Variation::range, low, high};
}

}  // namespace

template <class Key>
Track ValueCompiler::track(std::span<const Key> keys, double scale) {
  constexpr std::size_t channels = std::is_same_v<Key, CurveKey> ? 1 : 4;
  too_many_keys_ |= keys.size() > max_keys;
  keys = keys.first(std::min<std::size_t>(keys.size(), max_keys));

  // Clamping time covers both ends, unless there is a step there: that needs a level segment.
  const std::size_t last = keys.size() - 1;
  const auto steps_after = [&](std::size_t key) {
    return bounded(keys[key + 1].time) - bounded(keys[key].time) < narrowest_segment;
  };
  const std::size_t segments = last == 0 || steps_after(last - 1) ? last + 1 : last;
  const std::size_t terms = is_smooth(keys) ? 4 : 2;
  const std::size_t table = numbers_->size();
  if (!numbers_->resize(table + segments * (1 + channels * terms))) {
    out_of_memory_ = true;
    return {};
  }
  float* rows = numbers_->data() + table;
  for (std::size_t segment = 0; segment < segments; ++segment) {
    const Key& from = keys[segment];
    const bool opens_with_step = segment == 0 && last > 0 && steps_after(0);
    rows[segment] = static_cast<float>(bounded(from.time) - (opens_with_step ? 1 : 0));
    for (std::size_t channel = 0; channel < channels; ++channel) {
      const Polynomial piece = join(from, keys[std::min(segment + 1, last)], channel, scale);
      for (std::size_t term = 0; term < terms; ++term) {
        rows[(1 + channel * terms + term) * segments + segment] = static_cast<float>(piece[term]);
      }
    }
  }
  return {static_cast<std::uint32_t>(table), static_cast<std::uint32_t>(segments),
          static_cast<std::uint32_t>(terms - 1), static_cast<float>(bounded(keys[last].time))};
}

Value ValueCompiler::value(content::ParticleValue written, double scale) {
  const auto scaled = [&](float number) { return std::array{static_cast<float>(number * scale)}; };
  if (const auto range = written.range()) {
    return between(scaled(range->min()), scaled(range->max()));
  }
  if (const auto two = written.two_curves()) {
    return {Variation::two_tracks,
            {},
            {},
            track(two->curve_min(), scale),
            track(two->curve_max(), scale)};
  }
  const auto one = written.curve();
  if (one && !is_flat(one->curve())) {
    return {Variation::track, {}, {}, track(one->curve(), scale)};
  }
  const float constant = one ? one->curve()[0].value : written.constant().value_or(0);
  return between(scaled(constant), scaled(constant));
}

Value ValueCompiler::curve(Curve keys) {
  return {Variation::track, {}, {}, track(keys, 1)};
}

Tint ValueCompiler::tint(content::ParticleColor written, float& brightness) {
  const double most = bounded(peak(written));
  brightness *= static_cast<float>(most);
  const double scale = 1 / most;
  if (const auto range = written.range()) {
    return between(dimmed(range->min(), scale), dimmed(range->max(), scale));
  }
  if (const auto one = written.gradient()) {
    return {Variation::track, {}, {}, track(one->gradient(), scale)};
  }
  if (const auto two = written.two_gradients()) {
    return {Variation::two_tracks,
            {},
            {},
            track(two->gradient_min(), scale),
            track(two->gradient_max(), scale)};
  }
  if (const auto any = written.random_color()) {
    return {Variation::random_place, {}, {}, track(any->random_color(), scale)};
  }
  const auto constant = dimmed(written.constant().value_or(Color{}), scale);
  return between(constant, constant);
}

double upper_bound(content::ParticleValue written) {
  if (const auto range = written.range()) {
    return range->max();
  }
  if (const auto one = written.curve()) {
    return upper_bound(one->curve());
  }
  if (const auto two = written.two_curves()) {
    return std::max(upper_bound(two->curve_min()), upper_bound(two->curve_max()));
  }
  return written.constant().value_or(0);
}

}  // namespace kiln::particles
