#include <doctest/doctest.h>

#include "stage.h"

namespace kiln::test {
namespace {

using doctest::Approx;

TEST_CASE("a rate keeps its fractions, and each birth is aged by its share of the step") {
  Stage stage("a: {StartSpeed: 2, Emission: {RateOverTime: 7}}");
  stage.run(180);
  const auto particles = stage.particles();
  REQUIRE(particles.size() == 21);
  for (const Particle& particle : particles) {
    const double age = 3 - (particle.id + 1) / 7.0;
    CHECK(particle.age == Approx(age).epsilon(1e-4));
    CHECK(particle.position.y == Approx(2 * age).epsilon(1e-4));
  }
}

TEST_CASE("emission does not depend on the length of the step") {
  for (const int steps : {2, 7, 120, 1001}) {
    Stage stage(R"(a: {Duration: 0.5, Emission: {RateOverTime: 50,
                   Bursts: [{Time: 0, Count: 30}, {Time: 0.1, Count: 1, Cycles: 0, Interval: 0.004}]}})");
    for (int step = 0; step < steps; ++step) {
      stage.simulator.step(2.0 / steps);
    }
    CHECK(stage.state().emitted == 100 + 4 * (30 + 100));
  }
}

TEST_CASE("a rate's curve runs over the cycle") {
  Stage stage(
      "a: {Duration: 1, Loop: false, Emission: {RateOverTime: {Curve: [[0, 0], [1, 200]]}}}");
  stage.run(30);
  CHECK(stage.state().emitted == 25);
  stage.run(90);
  CHECK(stage.state().emitted == 100);
}

TEST_CASE("a start value's curve is read at the moment of birth") {
  Stage stage(
      "a: {Duration: 1, StartSize: {Curve: [[0, 0], [1, 10]]}, Emission: {RateOverTime: 100}}");
  stage.run(50);
  REQUIRE(stage.state().alive == 83);
  for (const Particle& particle : stage.particles()) {
    CHECK(particle.size.x == Approx((particle.id + 1) / 10.0));
  }
}

TEST_CASE("probability decides a whole burst") {
  Stage stage(R"(a: {StartLifetime: 0.01,
                     Emission: {Bursts: [{Count: 10, Cycles: 0, Interval: 0.005, Probability: 0.25}]}})");
  stage.run(300);
  CHECK(stage.state().emitted % 10 == 0);
  CHECK(static_cast<double>(stage.state().emitted) == Approx(2500).epsilon(0.2));
}

TEST_CASE("a full system refills in the step in which particles die") {
  Stage stage("a: {MaxParticles: 50, StartLifetime: 0.2, Emission: {RateOverTime: 100000}}");
  for (int step = 0; step < 60; ++step) {
    stage.run(1);
    CHECK(stage.state().alive == 50);
  }
  CHECK(stage.state().emitted > 200);
}

TEST_CASE("births by distance lie evenly along the path, and a teleport leaves none") {
  Stage stage("a: {SimulationSpace: World, StartSpeed: 0, Emission: {RateOverDistance: 2}}");
  REQUIRE(stage.effects.set_transform(stage.effect, {.position = {10, 0, 0}}));
  stage.run(2);
  REQUIRE(stage.effects.teleport(stage.effect, {.position = {500, 0, 0}}));
  stage.run(2);
  REQUIRE(stage.state().emitted == 20);
  for (const Particle& particle : stage.particles()) {
    CHECK(particle.position.x == Approx((particle.id + 1) * 0.5));
  }
}

TEST_CASE("a delay puts off the first cycle") {
  Stage stage("a: {StartDelay: 0.5, Emission: {RateOverTime: 60, Bursts: [{Count: 5}]}}");
  stage.run(30);
  CHECK(stage.state().emitted == 0);
  stage.run(1);
  CHECK(stage.state().emitted == 6);
}

TEST_CASE("prewarming covers the longest life, happens in place, and leaves other systems alone") {
  const Stage stage(R"(a: {Prewarm: true, Duration: 1, StartLifetime: 2.505, StartSpeed: 0,
                           SimulationSpace: World, Emission: {RateOverTime: 100}},
                       b: {Emission: {RateOverTime: 100, Bursts: [{Count: 5}]}})",
                    {.transform = {.position = {7, 0, 0}}});
  CHECK(stage.state().alive == 251);
  CHECK(stage.particles().at(0).position.x == 7);
  CHECK(stage.state("b").emitted == 0);
}

TEST_CASE("time keeps its precision for hours") {
  Stage stage(
      "a: {Duration: 0.5, StartLifetime: 0.1, Emission: {RateOverTime: 3, Bursts: [{Count: 1}]}}");
  stage.run(3 * 3600 * 60);
  CHECK(stage.state().emitted == 3 * 3600 * 5);
}

}  // namespace
}  // namespace kiln::test
