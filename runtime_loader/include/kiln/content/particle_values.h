// Generated from schema/particle_values.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include "kiln/view.h"

namespace kiln::content {

class ParticleValue;
class ParticleRange;
class ParticleCurve;
class ParticleTwoCurves;
class ParticleColor;
class ParticleRandomColor;
class ParticleColorRange;
class ParticleGradient;
class ParticleTwoGradients;

/// A number chosen evenly between two.
class ParticleRange : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The least.
  float (min)() const { return read_field<float>(layout_type, 0, 4); }
  /// The most.
  float (max)() const { return read_field<float>(layout_type, 0, 8); }
};

/// A number that varies with time.
class ParticleCurve : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The number at each time.
  kiln::Curve curve() const { return read_field<kiln::Curve>(layout_type, 0, 4); }
};

/// A number that keeps a chosen place between two curves.
class ParticleTwoCurves : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// One bound.
  kiln::Curve curve_min() const { return read_field<kiln::Curve>(layout_type, 0, 4); }
  /// The other bound.
  kiln::Curve curve_max() const { return read_field<kiln::Curve>(layout_type, 0, 12); }
};

/// A number that may vary by chance, with time, or both. Time runs from 0 to 1.
class ParticleValue : public kiln::Choice {
 public:
  using kiln::Choice::Choice;
  static const kiln::layout::Type layout_type;

  enum class Case : std::uint32_t {
    constant = 0,
    range = 1,
    curve = 2,
    two_curves = 3,
  };
  Case which() const { return static_cast<Case>(held_case()); }
  /// Always the same.
  std::optional<float> constant() const { return read_case<float>(0); }
  /// Chosen between two numbers.
  std::optional<kiln::content::ParticleRange> range() const { return read_case<kiln::content::ParticleRange>(1); }
  /// Read from a curve.
  std::optional<kiln::content::ParticleCurve> curve() const { return read_case<kiln::content::ParticleCurve>(2); }
  /// Chosen between two curves.
  std::optional<kiln::content::ParticleTwoCurves> two_curves() const { return read_case<kiln::content::ParticleTwoCurves>(3); }
};

/// A colour chosen on the line between two.
class ParticleColorRange : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// One end.
  kiln::Color (min)() const { return read_field<kiln::Color>(layout_type, 0, 4); }
  /// The other end.
  kiln::Color (max)() const { return read_field<kiln::Color>(layout_type, 0, 20); }
};

/// A colour that varies with time.
class ParticleGradient : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The colour at each time.
  kiln::Gradient gradient() const { return read_field<kiln::Gradient>(layout_type, 0, 4); }
};

/// A colour that keeps a chosen place between two gradients.
class ParticleTwoGradients : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// One bound.
  kiln::Gradient gradient_min() const { return read_field<kiln::Gradient>(layout_type, 0, 4); }
  /// The other bound.
  kiln::Gradient gradient_max() const { return read_field<kiln::Gradient>(layout_type, 0, 12); }
};

/// A colour chosen from anywhere on a gradient.
class ParticleRandomColor : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The colours to choose from.
  kiln::Gradient random_color() const { return read_field<kiln::Gradient>(layout_type, 0, 4); }
};

/// A colour that may vary by chance, with time, or both. Time runs from 0 to 1.
class ParticleColor : public kiln::Choice {
 public:
  using kiln::Choice::Choice;
  static const kiln::layout::Type layout_type;

  enum class Case : std::uint32_t {
    constant = 0,
    range = 1,
    gradient = 2,
    two_gradients = 3,
    random_color = 4,
  };
  Case which() const { return static_cast<Case>(held_case()); }
  /// Always the same.
  std::optional<kiln::Color> constant() const { return read_case<kiln::Color>(0); }
  /// Chosen between two colours.
  std::optional<kiln::content::ParticleColorRange> range() const { return read_case<kiln::content::ParticleColorRange>(1); }
  /// Read from a gradient.
  std::optional<kiln::content::ParticleGradient> gradient() const { return read_case<kiln::content::ParticleGradient>(2); }
  /// Chosen between two gradients.
  std::optional<kiln::content::ParticleTwoGradients> two_gradients() const { return read_case<kiln::content::ParticleTwoGradients>(3); }
  /// Chosen from anywhere on a gradient.
  std::optional<kiln::content::ParticleRandomColor> random_color() const { return read_case<kiln::content::ParticleRandomColor>(4); }
};

}  // namespace kiln::content
// NOLINTEND
