#include "unity/curves.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace kiln::unity {
namespace {

/// Unity's `ParticleSystemCurveMode`.
enum class CurveMode : std::uint8_t { constant, curve, two_curves, two_constants };

/// Stands for infinity, and is above every field's range.
constexpr double huge = 1e12;
/// The weight of a tangent that has none.
constexpr double plain_weight = 1.0 / 3;
/// How many straight pieces stand for a segment with weighted tangents.
constexpr int weighted_pieces = 12;

double finite(double number) {
  return std::clamp(number, -huge, huge);
}

/// A key as Unity has it. An infinite slope makes a step.
struct StoredKey : Key {
  double in_weight = plain_weight;
  double out_weight = plain_weight;
};

StoredKey read_key(const Property& key) {
  const std::int64_t weighted = key["weightedMode"].integer();
  const auto weight = [&](std::int64_t bit, std::string_view name) {
    return (weighted & bit) != 0 ? std::clamp(key[name].number(plain_weight), 0.0, 1.0)
                                 : plain_weight;
  };
  return {{finite(key["time"].number()), finite(key["value"].number()), key["inSlope"].number(),
           key["outSlope"].number()},
          weight(1, "inWeight"),
          weight(2, "outWeight")};
}

double chord(const Key& from, const Key& to) {
  return to.time - from.time > 1e-9 ? (to.value - from.value) / (to.time - from.time) : 0;
}

/// Adds a key that a straight line leads to.
void add_corner(Keys& keys, double time, double value) {
  Key key{std::max(time, keys.back().time), value};
  key.in = keys.back().out = chord(keys.back(), key);
  keys.push_back(key);
}

/// Continues `keys`, which end at `from`, to `to`.
void add_segment(Keys& keys, const StoredKey& from, const StoredKey& to) {
  const double width = to.time - from.time;
  if (std::abs(from.out) >= huge || std::abs(to.in) >= huge) {
    if (from.value != to.value) {
      add_corner(keys, to.time, from.value);
    }
    add_corner(keys, to.time, to.value);
  } else if (std::abs(from.out_weight - plain_weight) + std::abs(to.in_weight - plain_weight) >
             1e-3) {
    const double lead = from.out_weight * width;
    const double lag = to.in_weight * width;
    for (int piece = 1; piece <= weighted_pieces; ++piece) {
      const double t = static_cast<double>(piece) / weighted_pieces;
      const double s = 1 - t;
      const auto bezier = [&](double a, double b, double c, double d) {
        return s * s * s * a + 3 * s * t * (s * b + t * c) + t * t * t * d;
      };
      add_corner(
          keys, bezier(from.time, from.time + lead, to.time - lag, to.time),
          bezier(from.value, from.value + from.out * lead, to.value - to.in * lag, to.value));
    }
  } else {
    keys.back().out = from.out;
    keys.push_back({std::max(to.time, keys.back().time), to.value, to.in});
  }
}

/// The key that would lie on the curve at `time` without changing it.
Key key_at(const Keys& keys, double time) {
  const auto to = std::ranges::upper_bound(keys, time, {}, &Key::time);
  if (to == keys.begin() || to == keys.end()) {
    return {time, (to == keys.begin() ? keys.front() : keys.back()).value};
  }
  const Key& from = to[-1];
  const double t = (time - from.time) / (to->time - from.time);
  const double square = 3 * chord(from, *to) - 2 * from.out - to->in;
  const double cube = from.out + to->in - 2 * chord(from, *to);
  const double slope = from.out + t * (2 * square + 3 * t * cube);
  return {time, from.value + (time - from.time) * (from.out + t * (square + t * cube)), slope,
          slope};
}

/// The part of a curve from 0 to 1, which is all that is ever read.
Keys cropped(const Keys& keys) {
  Keys inside;
  if (keys.front().time < 0) {
    inside.push_back(key_at(keys, 0));
  }
  std::ranges::copy_if(keys, std::back_inserter(inside),
                       [](const Key& key) { return key.time >= 0 && key.time <= 1; });
  if (keys.back().time > 1) {
    inside.push_back(key_at(keys, 1));
  }
  return inside;
}

Keys read_curve(const Property& curve) {
  std::vector<StoredKey> stored;
  for (const Property& key : curve["m_Curve"].items()) {
    stored.push_back(read_key(key));
  }
  if (stored.empty()) {
    return {Key{}};
  }
  std::ranges::stable_sort(stored, {}, &Key::time);
  constexpr std::int64_t clamps = 2;
  for (const auto& [wrap, gap] : {std::pair(curve["m_PreInfinity"], stored.front().time),
                                  std::pair(curve["m_PostInfinity"], 1 - stored.back().time)}) {
    if (stored.size() > 1 && gap > 0.01 && wrap.integer(clamps) < clamps) {
      wrap.drop("a curve does not repeat, but keeps the value of its nearest key");
    }
  }
  Keys keys{{stored[0].time, stored[0].value}};
  for (std::size_t index = 1; index < stored.size(); ++index) {
    add_segment(keys, stored[index - 1], stored[index]);
  }
  return cropped(keys);
}

/// Whether the segment that ends at `keys[index]` strays from a line by enough to be seen.
bool is_bent(const Keys& keys, std::size_t index) {
  if (index == 0 || index >= keys.size()) {
    return false;
  }
  const Key& from = keys[index - 1];
  const Key& to = keys[index];
  const double straying = std::abs(from.out - chord(from, to)) + std::abs(to.in - chord(from, to));
  return straying * (to.time - from.time) > 1e-3 * (std::abs(from.value) + std::abs(to.value));
}

bool is_level(const Keys& keys) {
  for (std::size_t index = 1; index < keys.size(); ++index) {
    if (keys[index].value != keys[0].value || is_bent(keys, index)) {
      return false;
    }
  }
  return true;
}

template <class Change>
Varying with_each_key(Varying value, Change change) {
  std::ranges::for_each(value.low, change);
  std::ranges::for_each(value.high, change);
  return value;
}

/// To four digits, which is more than a hand can drag a key to.
double coarse(double number) {
  double scale = 1;
  while (std::abs(number) * scale < 1000 && scale < 1e8) {
    scale *= 10;
  }
  return std::round(number * scale) / scale;
}

}  // namespace

double Varying::least() const {
  return std::min(std::ranges::min(low, {}, &Key::value).value,
                  std::ranges::min(high, {}, &Key::value).value);
}

double Varying::most() const {
  return -times(-1).least();
}

bool Varying::is_constant() const {
  return is_level(low) && is_level(high) && low[0].value == high[0].value;
}

Varying Varying::times(double factor) const {
  return with_each_key(*this, [&](Key& key) {
    key = {key.time, finite(key.value * factor), finite(key.in * factor), finite(key.out * factor)};
  });
}

Varying Varying::clamped(double min, double max) const {
  return with_each_key(*this, [&](Key& key) { key.value = std::clamp(key.value, min, max); });
}

Varying read_varying(const Property& property, double otherwise) {
  if (!property || !property.node()->is_mapping()) {
    return Varying::constant(finite(property.number(otherwise)));
  }
  const double scalar = finite(property["scalar"].number(otherwise));
  const Property state = property["minMaxState"];
  const auto curves = [&](std::string_view low) {
    return Varying{read_curve(property[low]), read_curve(property["maxCurve"])}.times(scalar);
  };
  switch (state.integer()) {
    case static_cast<int>(CurveMode::constant):
      break;
    case static_cast<int>(CurveMode::curve):
      return curves("maxCurve");
    case static_cast<int>(CurveMode::two_curves):
      return curves("minCurve");
    case static_cast<int>(CurveMode::two_constants): {
      if (const Property low = property["minScalar"]) {
        return Varying::between(finite(low.number()), scalar);
      }
      // Before Unity 5.6, the two were the first keys of the curves.
      const Varying both = curves("minCurve");
      return Varying::between(both.low[0].value, both.high[0].value);
    }
    default:
      state.drop("Kiln does not know this mode, and takes the value for a constant");
  }
  return Varying::constant(scalar);
}

Yaml spell_curve(const Keys& keys) {
  Yaml curve = Yaml::list();
  for (std::size_t index = 0; index < keys.size(); ++index) {
    const Key& key = keys[index];
    // A slope that no segment uses reads best as a copy of the other.
    const std::array parts{std::round(key.time * 1e4) / 1e4, coarse(key.value),
                           coarse(index == 0 ? key.out : key.in),
                           coarse(index + 1 == keys.size() ? key.in : key.out)};
    const bool has_tangents = is_bent(keys, index) || is_bent(keys, index + 1);
    curve.items.push_back(Yaml::numbers(std::span(parts).first(has_tangents ? 4 : 2)));
  }
  return curve;
}

Yaml spell_varying(const Varying& value) {
  if (is_level(value.low) && is_level(value.high)) {
    const Yaml least = Yaml::number(value.least());
    const Yaml most = Yaml::number(value.most());
    return least.spelling == most.spelling ? most
                                           : Yaml::mapping().add("Min", least).add("Max", most);
  }
  const Yaml low = spell_curve(value.low);
  const Yaml high = spell_curve(value.high);
  return low.flow() == high.flow() ? Yaml::mapping().add("Curve", high)
                                   : Yaml::mapping().add("CurveMin", low).add("CurveMax", high);
}

}  // namespace kiln::unity
