#include <doctest/doctest.h>

#include <cmath>

#include "math/functions.h"
#include "math/vector.h"
#include "stage.h"

namespace kiln::test {
namespace {

using doctest::Approx;

/// Particles of speed 1, taken back to where they were born.
std::vector<Particle> born_in(const std::string& shape) {
  Stage stage(
      "a: {MaxParticles: 4000, StartSpeed: 1, Emission: {Bursts: [{Count: 4000}]}, Shape: " +
      shape + "}");
  stage.run(1);
  std::vector<Particle> particles = stage.particles();
  REQUIRE(particles.size() == 4000);
  for (Particle& particle : particles) {
    particle.position = particle.position - particle.velocity * particle.age;
  }
  return particles;
}

template <class Test>
double share(const std::vector<Particle>& particles, Test test) {
  const auto passes = [&](const Particle& p) { return test(p.position, p.velocity); };
  return static_cast<double>(std::ranges::count_if(particles, passes)) / particles.size();
}

Approx about(double expected) {
  return Approx(expected).epsilon(0.02);
}
bool near(double a, double b) {
  return std::abs(a - b) < 1e-4;
}
float from_axis(Vector3 a) {
  return std::hypot(a.x, a.z);
}

TEST_CASE("a cone is even by area, and spreads with the distance from its axis") {
  const auto cone = born_in("{Type: Cone, Angle: 30, Radius: 2}");
  CHECK(share(cone, [](Vector3 p, Vector3) { return from_axis(p) < 1; }) == about(0.25));
  CHECK(share(cone, [](Vector3 p, Vector3) { return p.x > 0 && p.z > 0; }) == about(0.25));
  CHECK(share(cone, [](Vector3 p, Vector3 v) {
          const double slope = std::tan(30 * math::radians_per_degree) / 2;
          return near(p.y, 0) && near(length(v), 1) && near(v.x / v.y, p.x * slope);
        }) == 1);
}

TEST_CASE("a cone's volume reaches its length") {
  const auto cone = born_in("{Type: ConeVolume, Angle: 0, Length: 4}");
  CHECK(share(cone, [](Vector3 p, Vector3) { return p.y < 4.001; }) == 1);
  CHECK(share(cone, [](Vector3 p, Vector3) { return p.y > 3; }) == about(0.25));
}

TEST_CASE("a sphere is even by volume, and its shell has thickness 0") {
  const auto ball = born_in("{Type: Sphere, Radius: 2}");
  CHECK(share(ball, [](Vector3 p, Vector3) { return length(p) < 1; }) == about(0.125));
  CHECK(share(ball, [](Vector3, Vector3 v) { return v.y > 0.5; }) == about(0.25));
  CHECK(share(born_in("{Type: Hemisphere, Radius: 2, RadiusThickness: 0}"),
              [](Vector3 p, Vector3 v) { return near(dot(p, v), 2) && v.y >= 0; }) == 1);
}

TEST_CASE("an arc runs from +X towards -Z") {
  CHECK(share(born_in("{Type: Circle, Arc: 90, RadiusThickness: 0}"), [](Vector3 p, Vector3 v) {
          return near(length(p), 1) && v.x >= 0 && v.z <= 0 && v.y == 0;
        }) == 1);
}

TEST_CASE("boxes, rectangles and edges take the shape's transform") {
  const auto box = born_in("{Type: Box, Scale: [2, 4, 0], Position: [10, 0, 0]}");
  CHECK(share(box, [](Vector3 p, Vector3 v) {
          return std::abs(p.x - 10) <= 1 && std::abs(p.y) < 2.001 && p.z == 0 && near(v.y, 1);
        }) == 1);
  CHECK(share(box, [](Vector3 p, Vector3) { return p.y > 1; }) == about(0.25));
  CHECK(share(born_in("{Type: Rectangle, Rotation: [90, 0, 0]}"),
              [](Vector3 p, Vector3 v) { return near(p.z, 0) && near(v.z, 1); }) == 1);
  CHECK(share(born_in("{Type: SingleSidedEdge, Radius: 4}"),
              [](Vector3 p, Vector3) { return p.x > 2 && p.z == 0; }) == about(0.25));
}

}  // namespace
}  // namespace kiln::test
