// Transcendental functions that give the same bits on every machine. The C library's do not, so
// these use only the arithmetic that IEEE 754 fixes. Each is good to about 1e-14.
#pragma once

#include <numbers>

namespace kiln::math {

inline constexpr double pi = std::numbers::pi;
inline constexpr double radians_per_degree = pi / 180;

struct SineCosine {
  double sine;
  double cosine;
};

/// Exact at every multiple of 90 degrees.
SineCosine sine_cosine_degrees(double degrees);
SineCosine sine_cosine(double radians);
/// The angle of (x, y), from -pi to pi; 0 at the origin.
double arc_tangent(double y, double x);
/// `cosine` is clamped to -1..1.
double arc_cosine(double cosine);
double exponential(double x);
/// The natural logarithm of a positive number.
double logarithm(double x);
/// `base` must not be negative. Zero to the power zero is one.
double power(double base, double exponent);

}  // namespace kiln::math
