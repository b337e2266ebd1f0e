#include "math/functions.h"

#include <algorithm>
#include <cmath>

namespace kiln::math {
namespace {

/// The series x + s x^3 / 3 + x^5 / 5 + s x^7 / 7 ..., which is atan for s = -1 and atanh for 1.
double odd_series(double x, double sign) {
  const double square = sign * x * x;
  double sum = 0;
  for (int odd = 23; odd >= 1; odd -= 2) {
    sum = sum * square + 1.0 / odd;
  }
  return sum * x;
}

}  // namespace

SineCosine sine_cosine_degrees(double degrees) {
  if (!std::isfinite(degrees)) {
    return {0, 1};
  }
  const double turn = std::fmod(degrees, 360.0);
  const double quarters = std::floor(turn / 90 + 0.5);
  const double x = (turn - quarters * 90) * radians_per_degree;
  double sine = 1;
  double cosine = 1;
  for (int term = 16; term >= 2; term -= 2) {
    sine = 1 - sine * x * x * (1.0 / (term * (term + 1)));
    cosine = 1 - cosine * x * x * (1.0 / (term * (term - 1)));
  }
  sine *= x;
  switch (static_cast<int>(quarters + 4) % 4) {
    case 0:
      return {sine, cosine};
    case 1:
      return {cosine, -sine};
    case 2:
      return {-sine, -cosine};
    default:
      return {-cosine, sine};
  }
}

SineCosine sine_cosine(double radians) {
  return sine_cosine_degrees(radians / radians_per_degree);
}

double arc_tangent(double y, double x) {
  const double larger = std::max(std::abs(x), std::abs(y));
  if (larger == 0) {
    return 0;
  }
  double slope = std::min(std::abs(x), std::abs(y)) / larger;
  // Halving the angle twice brings it to where the series converges quickly.
  slope /= 1 + std::sqrt(1 + slope * slope);
  slope /= 1 + std::sqrt(1 + slope * slope);
  double angle = 4 * odd_series(slope, -1);
  angle = std::abs(y) > std::abs(x) ? pi / 2 - angle : angle;
  angle = x < 0 ? pi - angle : angle;
  return y < 0 ? -angle : angle;
}

double arc_cosine(double cosine) {
  const double x = std::clamp(cosine, -1.0, 1.0);
  return arc_tangent(std::sqrt((1 - x) * (1 + x)), x);
}

double exponential(double x) {
  if (std::isnan(x)) {
    return x;
  }
  const double bounded = std::clamp(x, -800.0, 800.0);
  const double doublings = std::floor(bounded / std::numbers::ln2 + 0.5);
  const double rest = bounded - doublings * std::numbers::ln2;
  double sum = 1;
  for (int term = 14; term >= 1; --term) {
    sum = 1 + sum * rest * (1.0 / term);
  }
  return std::ldexp(sum, static_cast<int>(doublings));
}

double logarithm(double x) {
  int doublings = 0;
  double rest = std::frexp(x, &doublings);
  if (rest < std::numbers::sqrt2 / 2) {
    rest *= 2;
    --doublings;
  }
  return 2 * odd_series((rest - 1) / (rest + 1), 1) + doublings * std::numbers::ln2;
}

double power(double base, double exponent) {
  if (base == 0) {
    return exponent == 0 ? 1 : 0;
  }
  return exponential(exponent * logarithm(base));
}

}  // namespace kiln::math
