#include <doctest/doctest.h>

#include <cmath>
#include <functional>

#include "particles/random.h"
#include "stage.h"

namespace kiln::test {
namespace {

using doctest::Approx;

/// Checks a size curve against `expected`, as it is drawn and as it is read, at many ages.
void check_curve(const std::string& keys, const std::function<double(double)>& expected) {
  Stage stage(
      "a: {StartLifetime: 1, Emission: {RateOverTime: 97}, SizeOverLifetime: {Size: {Curve: " +
      keys + "}}}");
  stage.run(70);
  const auto instances = stage.simulator.write_draw_list().instances;
  REQUIRE(instances.size() == 97);
  for (const ParticleInstance& instance : instances) {
    CHECK(instance.size == Approx(expected(instance.progress)));
  }
  for (const Particle& particle : stage.particles()) {
    CHECK(particle.size.x == Approx(expected(particle.age)));
  }
}

TEST_CASE("keys are joined by lines, and the ends are held") {
  check_curve("[[0.2, 1], [0.6, 3]]", [](double t) { return std::clamp(5 * t, 1.0, 3.0); });
  check_curve("[[0.5, 2]]", [](double) { return 2.0; });
}

TEST_CASE("tangents make a Hermite segment") {
  check_curve("[[0, 0, 0, 0], [0.5, 0.125, 0.75, 0.75], [1, 1, 3, 3]]",
              [](double t) { return t * t * t; });
}

TEST_CASE("two keys at one time make a step, at the ends too") {
  check_curve("[[0.25, 1], [0.25, 2], [0.5, 2], [0.5, 3], [0.75, 3], [0.75, 4]]",
              [](double t) { return 1 + std::floor(t * 4); });
}

TEST_CASE("a curve is exact with fewer segments than a vector has lanes, or as many, or more") {
  for (const int segments : {4, 5, 8, 10, 16, 20, 40}) {
    CAPTURE(segments);
    std::string keys = "[";
    for (int key = 0; key <= segments; ++key) {
      keys += "[" + std::to_string(1.0 * key / segments) + ", " + std::to_string(key % 2) + "],";
    }
    check_curve(keys + "]", [=](double t) { return 1 - std::abs(std::fmod(t * segments, 2) - 1); });
  }
}

TEST_CASE("a particle keeps its place between two curves") {
  Stage stage(R"(a: {StartLifetime: 2, Emission: {Bursts: [{Count: 20}]},
      SizeOverLifetime: {Size: {CurveMin: [[0, 0], [1, 2]], CurveMax: [[0, 0], [1, 4]]}}})");
  stage.run(30);
  const auto early = stage.particles();
  stage.run(30);
  CHECK(early.at(0).size.x != early.at(1).size.x);
  for (const Particle& particle : stage.particles()) {
    CHECK(particle.size.x == Approx(2 * early[particle.id].size.x));
    CHECK(std::abs(particle.size.x - 1.5) <= 0.5001);
  }
}

TEST_CASE(
    "colour over lifetime multiplies the start colour, and brightness carries what passes 1") {
  Stage stage(R"(a: {StartLifetime: 1, StartColor: [4, 2, 1, 0.8], Emission: {Bursts: [{Count: 1}]},
      ColorOverLifetime: {Color: {Gradient: [[0, [1, 1, 1, 1]], [1, [1, 0, 1, 0]]]}}})");
  stage.run(15);
  const Color color = stage.particles().at(0).color;
  CHECK(color.r == Approx(4));
  CHECK(color.g == Approx(1.5));
  CHECK(color.a == Approx(0.6));
  const ParticleBatch batch = stage.simulator.write_draw_list().batches[0];
  CHECK(batch.brightness == 4);
  CHECK(batch.instances[0].color == 0x994060ff);
}

TEST_CASE("a seed gives back its particle's id") {
  for (std::uint32_t id = 1; id != 0; id <<= 1U) {
    CHECK(particles::unscramble(particles::scramble(id * 0x9e3779b9)) == id * 0x9e3779b9);
  }
}

TEST_CASE("random numbers of different purposes are independent") {
  using particles::Purpose;
  constexpr std::uint32_t purposes = static_cast<std::uint32_t>(Purpose::probability) + 1;
  for (std::uint32_t first = 0; first < purposes; ++first) {
    for (std::uint32_t second = 0; second < first; ++second) {
      std::array<int, 64> cells{};
      for (std::uint32_t id = 0; id < 3200; ++id) {
        const auto eighth = [&](std::uint32_t purpose) {
          return static_cast<int>(8 * chance(particles::scramble(id), Purpose{purpose}));
        };
        ++cells[eighth(first) * 8 + eighth(second)];
      }
      double chi_squared = 0;
      for (const int count : cells) {
        chi_squared += (count - 50) * (count - 50) / 50.0;
      }
      CHECK(chi_squared < 125);  // With 63 degrees of freedom, 1 in 200,000 lies above.
    }
  }
}

}  // namespace
}  // namespace kiln::test
