#include "math/functions.h"

#include <doctest/doctest.h>

#include "math/transform.h"
#include "support/random.h"

namespace kiln {
namespace {

TEST_CASE("the functions agree with the C library") {
  test::Random random(2);
  for (int round = 0; round < 2000; ++round) {
    const double x = random.between(-20, 20);
    const double y = random.between(-20, 20);
    REQUIRE(std::abs(math::sine_cosine(x).sine - std::sin(x)) < 1e-13);
    REQUIRE(std::abs(math::sine_cosine(x).cosine - std::cos(x)) < 1e-13);
    REQUIRE(std::abs(math::arc_tangent(y, x) - std::atan2(y, x)) < 1e-13);
    REQUIRE(std::abs(math::arc_cosine(x / 20) - std::acos(x / 20)) < 1e-13);
    REQUIRE(std::abs(math::exponential(x) / std::exp(x) - 1) < 1e-13);
    REQUIRE(std::abs(math::logarithm(std::abs(x)) - std::log(std::abs(x))) < 1e-13);
    REQUIRE(std::abs(math::power(std::abs(x), y / 5) / std::pow(std::abs(x), y / 5) - 1) < 1e-13);
  }
}

TEST_CASE("right angles are exact") {
  CHECK(math::sine_cosine_degrees(90).cosine == 0);
  CHECK(math::sine_cosine_degrees(-270).sine == 1);
  CHECK(math::sine_cosine_degrees(540).cosine == -1);
}

TEST_CASE("Euler angles turn about X, then Y, then Z") {
  // +Y goes to +Z about X, then to +X about Y, then to +Y about Z.
  CHECK(length(rotate(from_euler_degrees({90, 90, 0}), {0, 1, 0}) - Vector3{1, 0, 0}) < 1e-6F);
  CHECK(length(rotate(from_euler_degrees({90, 90, 90}), {0, 1, 0}) - Vector3{0, 1, 0}) < 1e-6F);
}

TEST_CASE("a matrix can be taken apart and inverted, mirrored or not") {
  test::Random random(3);
  const auto vector = [&](double low, double high) {
    const auto part = [&] { return static_cast<float>(random.between(low, high)); };
    return Vector3{part(), part(), part()};
  };
  for (int round = 0; round < 500; ++round) {
    const Vector3 scale = vector(0.5, 2) * Vector3{1, random.chance() ? -1.0F : 1.0F, 1};
    const Matrix matrix = to_matrix({vector(-5, 5), from_euler_degrees(vector(-180, 180)), scale});
    const Vector3 point = vector(-1, 1);
    const Vector3 moved = transform_point(matrix, point);
    REQUIRE(length(transform_point(to_matrix(to_transform(matrix)), point) - moved) < 1e-4F);
    REQUIRE(length(transform_point(*inverse(matrix), moved) - point) < 1e-4F);
  }
  CHECK_FALSE(inverse(to_matrix({.scale = {1, 0, 1}})).has_value());
}

}  // namespace
}  // namespace kiln
