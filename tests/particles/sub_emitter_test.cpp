#include <doctest/doctest.h>

#include <cmath>

#include "stage.h"

namespace kiln::test {
namespace {

using doctest::Approx;

TEST_CASE("a death fires the bursts where and when it happens, in any space") {
  for (const std::string space : {"World", "Local"}) {
    Stage stage("puff: {Position: [3, 0, 0], StartSpeed: 0, SimulationSpace: " + space + R"(,
                        Emission: {RateOverTime: 100, Bursts: [{Count: 3}]}},
                 a: {StartLifetime: 0.505, StartSpeed: 10, Emission: {Bursts: [{Count: 2}]},
                     SubEmitters: [{Type: Death, System: puff}]})",
                {.transform = {.position = {1, 0, 0}}});
    stage.run(30);
    CHECK(stage.state("puff").emitted == 0);
    stage.run(1);
    REQUIRE(stage.state("puff").alive == 6);
    for (const Particle& particle : stage.particles("puff")) {
      CHECK(particle.position.x == Approx(1));
      CHECK(particle.position.y == Approx(5.05));
      CHECK(particle.age == Approx(31 * step_seconds - 0.505));
    }
  }
}

TEST_CASE("a hit, and a death by it, fire at the contact") {
  for (const std::string type : {"Collision", "Death"}) {
    Stage stage(R"(b: {StartSpeed: 0, Emission: {Bursts: [{Count: 4}]}},
                   a: {StartSpeed: -100, Emission: {Bursts: [{Count: 1}]},
                       Collision: {Planes: [{Position: [0, -2, 0]}], RadiusScale: 0, LifetimeLoss: 1},
                       SubEmitters: [{System: b, Type: )" +
                type + "}]}");
    stage.run(2);
    CHECK(stage.state().alive == 0);
    REQUIRE(stage.state("b").alive == 4);
    CHECK(stage.particles("b")[0].position.y == Approx(-2).epsilon(1e-4));
  }
}

TEST_CASE("each particle runs a Birth sub-emitter on its own clock while it lives") {
  Stage stage(R"(a: {Loop: false, Duration: 1, StartLifetime: 1.05, StartSpeed: 1,
                     Emission: {Bursts: [{Count: 1, Cycles: 2, Interval: 0.37}]},
                     SubEmitters: [{Type: Birth, System: b}]},
                 b: {StartSpeed: 0, Emission: {RateOverTime: 10, RateOverDistance: 2,
                                               Bursts: [{Count: 1}]}})");
  stage.run(120);
  CHECK(stage.state("b").emitted == 2 * (10 + 2 + 1));
  for (const Particle& particle : stage.particles("b")) {
    CHECK(particle.position.y * 10 == Approx(std::round(particle.position.y * 10)).epsilon(1e-3));
  }
}

TEST_CASE("a chain of particles that die at once plays out in one step") {
  Stage stage(
      R"(a: {StartLifetime: 0, Emission: {Bursts: [{Count: 2}]}, SubEmitters: [{Type: Death, System: b}]},
                 b: {StartLifetime: 0, Emission: {Bursts: [{Count: 3}]}, SubEmitters: [{Type: Death, System: c}]},
                 c: {Emission: {Bursts: [{Count: 4}]}})");
  stage.run(1);
  CHECK(stage.state("c").alive == 24);
}

TEST_CASE("EmitProbability is a chance for each particle") {
  Stage stage(R"(a: {StartLifetime: 0.1, Emission: {Bursts: [{Count: 1000}]},
                     SubEmitters: [{Type: Death, System: b, EmitProbability: 0.3}]},
                 b: {Emission: {Bursts: [{Count: 1}]}})");
  stage.run(10);
  CHECK(stage.state("b").alive == Approx(300).epsilon(0.15));
}

}  // namespace
}  // namespace kiln::test
