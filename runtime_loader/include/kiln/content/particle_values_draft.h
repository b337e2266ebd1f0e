// Generated from schema/particle_values.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "kiln/content/particle_values.h"

namespace kiln::draft {

/// A number chosen evenly between two.
struct ParticleRange {
  /// The least.
  float min{};
  /// The most.
  float max{};

  static constexpr std::uint32_t block_size = 12;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, min);
    visit_field(8, max);
  }
};

/// A number that varies with time.
struct ParticleCurve {
  /// The number at each time.
  std::vector<kiln::CurveKey> curve{};

  static constexpr std::uint32_t block_size = 12;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, curve);
  }
};

/// A number that keeps a chosen place between two curves.
struct ParticleTwoCurves {
  /// One bound.
  std::vector<kiln::CurveKey> curve_min{};
  /// The other bound.
  std::vector<kiln::CurveKey> curve_max{};

  static constexpr std::uint32_t block_size = 20;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, curve_min);
    visit_field(12, curve_max);
  }
};

/// A number that may vary by chance, with time, or both. Time runs from 0 to 1.
struct ParticleValue {
  using Held = std::variant<float, kiln::draft::ParticleRange, kiln::draft::ParticleCurve, kiln::draft::ParticleTwoCurves>;
  Held held;

  static constexpr std::uint32_t case_numbers[] = {0, 1, 2, 3};
};

/// A colour chosen on the line between two.
struct ParticleColorRange {
  /// One end.
  kiln::Color min{};
  /// The other end.
  kiln::Color max{};

  static constexpr std::uint32_t block_size = 36;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, min);
    visit_field(20, max);
  }
};

/// A colour that varies with time.
struct ParticleGradient {
  /// The colour at each time.
  std::vector<kiln::GradientKey> gradient{};

  static constexpr std::uint32_t block_size = 12;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, gradient);
  }
};

/// A colour that keeps a chosen place between two gradients.
struct ParticleTwoGradients {
  /// One bound.
  std::vector<kiln::GradientKey> gradient_min{};
  /// The other bound.
  std::vector<kiln::GradientKey> gradient_max{};

  static constexpr std::uint32_t block_size = 20;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, gradient_min);
    visit_field(12, gradient_max);
  }
};

/// A colour chosen from anywhere on a gradient.
struct ParticleRandomColor {
  /// The colours to choose from.
  std::vector<kiln::GradientKey> random_color{};

  static constexpr std::uint32_t block_size = 12;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, random_color);
  }
};

/// A colour that may vary by chance, with time, or both. Time runs from 0 to 1.
struct ParticleColor {
  using Held = std::variant<kiln::Color, kiln::draft::ParticleColorRange, kiln::draft::ParticleGradient, kiln::draft::ParticleTwoGradients, kiln::draft::ParticleRandomColor>;
  Held held;

  static constexpr std::uint32_t case_numbers[] = {0, 1, 2, 3, 4};
};

}  // namespace kiln::draft
// NOLINTEND
