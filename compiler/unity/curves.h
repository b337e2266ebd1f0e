// Unity's numbers that vary by chance or with time, and their shortest spelling in Kiln.
#pragma once

#include <vector>

#include "unity/property.h"
#include "unity/yaml_draft.h"

namespace kiln::unity {

/// A key of a Hermite curve. All four are finite.
struct Key {
  double time = 0;
  double value = 0;
  double in = 0;
  double out = 0;
};

/// One key or more, in order, with times from 0 to 1. Two at one time make a step.
using Keys = std::vector<Key>;

/// A number that is chosen between two curves. They may be equal, and they may be flat.
struct Varying {
  Keys low;
  Keys high;

  static Varying between(double low, double high) { return {{{0, low}}, {{0, high}}}; }
  static Varying constant(double value) { return between(value, value); }

  /// The extremes of its keys.
  double least() const;
  double most() const;
  bool is_constant() const;
  bool is_zero() const { return is_constant() && most() == 0; }

  Varying times(double factor) const;
  Varying clamped(double min, double max) const;
};

/// A `MinMaxCurve` of any version, or the plain number that was once in its place.
Varying read_varying(const Property& property, double otherwise = 0);

/// As a `Curve`: tangents only where a segment is not straight.
Yaml spell_curve(const Keys& keys);
/// As a `ParticleValue`.
Yaml spell_varying(const Varying& value);

}  // namespace kiln::unity
