#include "unity/gradients.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace kiln::unity {
namespace {

/// Unity's `ParticleSystemGradientMode`.
enum class ColorMode : std::uint8_t { color, gradient, two_colors, two_gradients, random_color };

constexpr std::int64_t max_stops = 8;
constexpr double last_stop_time = 65535;
/// Kiln takes a colour with whole channels from here up for a mistake.
constexpr double brightest = 63;

struct Stop {
  double time = 0;
  Rgba color{};
};

/// A gradient has one run of stops for its colour, and another for its alpha.
std::vector<Stop> read_stops(const Property& gradient, std::string_view count,
                             std::string_view time) {
  std::vector<Stop> stops;
  const std::int64_t size = std::clamp<std::int64_t>(gradient[count].integer(2), 1, max_stops);
  for (std::int64_t index = 0; index < size; ++index) {
    const double share = gradient[fmt::format("{}{}", time, index)].number() / last_stop_time;
    stops.push_back({std::round(std::clamp(share, 0.0, 1.0) * 1000) / 1000,
                     read_color(gradient[fmt::format("key{}", index)])});
  }
  std::ranges::stable_sort(stops, {}, &Stop::time);
  return stops;
}

/// The colour just before `time`, or just after it.
Rgba color_near(const std::vector<Stop>& stops, double time, bool after, bool is_stepped) {
  const auto to = after ? std::ranges::upper_bound(stops, time, {}, &Stop::time)
                        : std::ranges::lower_bound(stops, time, {}, &Stop::time);
  if (to == stops.end() || to == stops.begin() || is_stepped) {
    return (to == stops.end() ? stops.back() : *to).color;
  }
  const Stop& from = to[-1];
  const double share = (time - from.time) / (to->time - from.time);
  Rgba color{};
  for (std::size_t channel = 0; channel < color.size(); ++channel) {
    color[channel] = from.color[channel] * (1 - share) + to->color[channel] * share;
  }
  return color;
}

/// One run of keys, at the times of both of Unity's.
Yaml spell_gradient(const Property& gradient) {
  const std::vector<Stop> colors = read_stops(gradient, "m_NumColorKeys", "ctime");
  const std::vector<Stop> alphas = read_stops(gradient, "m_NumAlphaKeys", "atime");
  const std::int64_t mode = gradient["m_Mode"].integer();
  if (mode > 1) {
    gradient["m_Mode"].drop("colours are blended by their channels, not perceptually");
  }
  std::set<double> times;
  for (const auto* stops : {&colors, &alphas}) {
    std::ranges::transform(*stops, std::inserter(times, times.end()), &Stop::time);
  }
  Yaml keys = Yaml::list();
  for (const double time : times) {
    for (const bool after : {false, true}) {
      Rgba color = color_near(colors, time, after, mode == 1);
      color[3] = color_near(alphas, time, after, mode == 1)[3];
      Yaml key = Yaml::list({Yaml::number(time), spell_color(color, gradient)});
      const auto repeats = [&](std::size_t back) {
        return keys.items.size() >= back &&
               keys.items[keys.items.size() - back].items[1].flow() == key.items[1].flow();
      };
      if (after && repeats(1)) {
        continue;
      }
      if (repeats(1) && repeats(2)) {
        keys.items.pop_back();
      }
      keys.items.push_back(std::move(key));
    }
  }
  return keys;
}

/// `{name: keys}`, or the colour itself if it never changes.
Yaml gradient_or_color(std::string_view name, const Yaml& keys) {
  const Yaml& first = keys.items[0].items[1];
  const bool is_plain = std::ranges::all_of(
      keys.items, [&](const Yaml& key) { return key.items[1].flow() == first.flow(); });
  return is_plain ? first : Yaml::mapping().add(name, keys);
}

}  // namespace

Rgba read_color(const Property& property) {
  const std::int64_t packed = property["rgba"].integer(0xffffffff);
  Rgba color{};
  for (std::size_t channel = 0; channel < color.size(); ++channel) {
    const double level = static_cast<double>((packed >> (8 * channel)) & 0xff) / 255;
    color[channel] =
        std::clamp(property[std::string_view("rgba").substr(channel, 1)].number(level), -1e9, 1e9);
  }
  return color;
}

Yaml spell_color(Rgba color, const Property& source) {
  constexpr double half_step = 0.5 / 255;
  const double peak = std::max({color[0], color[1], color[2]});
  if (peak > brightest || std::ranges::min(color) < -half_step || color[3] > 1 + half_step) {
    source.warn(Code::not_carried_over,
                fmt::format("is brought into range: alpha runs from 0 to 1, and the other channels "
                            "from 0 to {}",
                            brightest));
  }
  for (std::size_t channel = 0; channel < 3; ++channel) {
    color[channel] = std::max(color[channel], 0.0) * brightest / std::max(peak, brightest);
  }
  color[3] = std::clamp(color[3], 0.0, 1.0);
  const std::span<double> written = std::span(color).first(color[3] > 1 - half_step ? 3 : 4);
  if (peak >= 1 + half_step) {
    std::ranges::for_each(written, [](double& level) { level = std::round(level * 1000) / 1000; });
    return Yaml::numbers(written);
  }
  std::string digits = "#";
  for (const double level : written) {
    digits += fmt::format("{:02x}", std::lround(level * 255));
  }
  return Yaml::text(digits);
}

Yaml spell_varying_color(const Property& property) {
  const auto color = [&](std::string_view key) {
    return spell_color(read_color(property[key]), property[key]);
  };
  switch (property["minMaxState"].integer()) {
    case static_cast<int>(ColorMode::color):
      break;
    case static_cast<int>(ColorMode::gradient):
      return gradient_or_color("Gradient", spell_gradient(property["maxGradient"]));
    case static_cast<int>(ColorMode::random_color):
      return gradient_or_color("RandomColor", spell_gradient(property["maxGradient"]));
    case static_cast<int>(ColorMode::two_colors): {
      const Yaml low = color("minColor");
      const Yaml high = color("maxColor");
      return low.flow() == high.flow() ? high : Yaml::mapping().add("Min", low).add("Max", high);
    }
    case static_cast<int>(ColorMode::two_gradients): {
      const Yaml low = spell_gradient(property["minGradient"]);
      const Yaml high = spell_gradient(property["maxGradient"]);
      return low.flow() == high.flow()
                 ? gradient_or_color("Gradient", high)
                 : Yaml::mapping().add("GradientMin", low).add("GradientMax", high);
    }
    default:
      property["minMaxState"].drop("Kiln does not know this mode, and takes the colour for plain");
  }
  return color("maxColor");
}

}  // namespace kiln::unity
