#include <doctest/doctest.h>

#include <cmath>

#include "math/functions.h"
#include "math/transform.h"
#include "stage.h"

namespace kiln::test {
namespace {

using doctest::Approx;

std::string single(const std::string& fields) {
  return "a: {Emission: {Bursts: [{Count: 1}]}, " + fields + "}";
}

Particle after(int steps, const std::string& fields, const Transform& transform = {}) {
  Stage stage(single(fields), {.transform = transform});
  stage.run(steps);
  return stage.particles().at(0);
}

TEST_CASE("gravity changes the velocity before the position moves, and is the world's") {
  for (const std::string space : {"World", "Local"}) {
    const Particle particle =
        after(60, "StartSpeed: 0, GravityModifier: 2, SimulationSpace: " + space,
              {.rotation = from_euler_degrees({40, 0, 90}), .scale = {3, 3, 3}});
    CHECK(particle.velocity.y == Approx(-19.62));
    CHECK(particle.position.y == Approx(-19.62 * 61 / 120));
    CHECK(particle.position.x == Approx(0).epsilon(1e-4));
  }
}

TEST_CASE("local particles follow their emitter, and world ones stay") {
  for (const bool local : {true, false}) {
    Stage stage(single(local ? "SimulationSpace: Local" : "SimulationSpace: World"));
    stage.run(1);
    REQUIRE(stage.effects.set_transform(stage.effect, {.position = {4, 0, 0}}));
    stage.run(1);
    CHECK(stage.particles().at(0).position.x == (local ? 4 : 0));
  }
}

TEST_CASE("a system is placed under its parent, and scale reaches speed and size") {
  Stage stage(single("Parent: top, Position: [1, 0, 0], StartSpeed: 1") +
              ", top: {Position: [0, 0, 5], Rotation: [0, 90, 0], Scale: [2, 2, 2]}");
  stage.run(60);
  const Particle particle = stage.particles().at(0);
  CHECK(particle.position.z == Approx(3));
  CHECK(particle.position.y == Approx(2));
  CHECK(particle.size.x == Approx(2));
}

TEST_CASE("the limit dampens the excess by the power of thirty times the step") {
  CHECK(after(1, "StartSpeed: 10, LimitVelocityOverLifetime: {Limit: 0.12, Dampen: 0.26}")
            .velocity.y == Approx(0.12 + 9.88 * std::sqrt(0.74)));
}

TEST_CASE("drag subtracts speed down to zero") {
  const std::string drag = "StartSpeed: 4, StartSize: 2, LimitVelocityOverLifetime: {Drag: 3";
  CHECK(after(30, drag + "}").velocity.y == Approx(2.5));
  CHECK(after(120, drag + "}").velocity.y == 0);
  CHECK(after(1, drag + ", MultiplyDragByParticleSize: true}").velocity.y ==
        Approx(4 - 3 * math::pi * 4 / 60));
  CHECK(after(1, drag + ", MultiplyDragByParticleVelocity: true}").velocity.y ==
        Approx(4 - 3.0 * 16 / 60));
}

TEST_CASE("rotation over lifetime is an angular velocity") {
  CHECK(after(60, "StartRotation: 90, RotationOverLifetime: {Z: 45}").rotation.z ==
        Approx(135 * math::radians_per_degree));
}

TEST_CASE("noise moves particles at about its strength, and leaves their velocity alone") {
  Stage stage(R"(a: {StartSpeed: 0, Emission: {Bursts: [{Count: 1000}]},
                     Shape: {Type: Sphere, Radius: 100}, Noise: {Strength: 3, Frequency: 0.5}})");
  stage.run(1);
  const auto before = stage.particles();
  stage.run(1);
  double squares = 0;
  for (const Particle& particle : stage.particles()) {
    CHECK(length(particle.velocity) == 0);
    squares += std::pow(length(particle.position - before[particle.id].position) * 60, 2);
  }
  CHECK(std::sqrt(squares / 1000) == Approx(3 / 0.5).epsilon(0.1));
}

TEST_CASE("noise is smooth, and has no divergence") {
  // A restart keeps the field, and a step of one second moves a particle by the flow where it is.
  constexpr float gap = 0.004F;
  Stage stage(single("StartSpeed: 0, SimulationSpace: World, Noise: {Frequency: 1}"));
  const auto flow_at = [&](Vector3 point) {
    REQUIRE(stage.effects.teleport(stage.effect, {.position = point}));
    REQUIRE(stage.effects.restart(stage.effect));
    stage.simulator.step(1);
    return stage.particles().at(0).position - point;
  };
  for (int probe = 0; probe < 200; ++probe) {
    const Vector3 point = Vector3{0.031F, -0.017F, 0.011F} * static_cast<float>(probe - 100);
    const auto slope = [&](Vector3 axis) {
      return (flow_at(point + axis * gap) - flow_at(point - axis * gap)) / (2 * gap);
    };
    CHECK(length(slope({1, 0, 0})) < 40);
    CHECK(std::abs(slope({1, 0, 0}).x + slope({0, 1, 0}).y + slope({0, 0, 1}).z) < 0.02);
  }
}

TEST_CASE("a bounce reflects, dampens, and uses the rest of the step") {
  // The surface of a particle of size 1 meets the plane after 0.5 m, half-way through the step.
  const Particle particle = after(1, R"(StartSpeed: -60, StartLifetime: 10, Collision:
      {Planes: [{Position: [0, -1, 0]}], Bounce: 0.5, Dampen: 0.2, LifetimeLoss: 0.25})");
  CHECK(particle.velocity.y == Approx(24));
  CHECK(particle.position.y == Approx(-0.5 + 24.0 / 120));
  CHECK(particle.age == Approx(2.5 + step_seconds));
}

TEST_CASE("in world space, a plane stays where it is however its system is placed") {
  const Particle particle = after(1, R"(StartSpeed: -9000, SimulationSpace: World, Collision:
      {Planes: [{Position: [0, -1, 0]}], Bounce: 0, RadiusScale: 0})",
                                  {.position = {0, 10, 0}});
  CHECK(particle.position.y == Approx(-1).epsilon(1e-3));
}

TEST_CASE("no speed passes through a plane, which can move with its system") {
  const Particle particle = after(1, R"(StartSpeed: 9000, SimulationSpace: World, Collision:
      {Planes: [{Position: [0, 1, 0], Normal: [0, -5, 0], FollowSystem: true}],
       Bounce: 0, RadiusScale: 0})",
                                  {.position = {0, 10, 0}});
  CHECK(particle.position.y == Approx(11).epsilon(1e-4));
}

TEST_CASE("a hit kills particles that leave it too slowly or too fast") {
  for (const std::string limit : {"MinKillSpeed: 6", "MaxKillSpeed: 4", "MinKillSpeed: 4"}) {
    Stage stage(
        single("StartSpeed: -5, Collision: {Planes: [{Position: [0, -1, 0]}], " + limit + "}"));
    stage.run(30);
    CHECK(stage.state().alive == (limit == "MinKillSpeed: 4" ? 1 : 0));
  }
}

TEST_CASE("zero speed, size and scale give no NaN") {
  const Particle particle = after(10, R"(StartSpeed: 0, StartSize: 0, GravityModifier: 1, Noise: {},
      Shape: {Type: Sphere, Radius: 0}, LimitVelocityOverLifetime: {Limit: 0, Dampen: 1, Drag: 1},
      Collision: {Planes: [{}]})",
                                  {.scale = {0, 0, 0}});
  CHECK(is_finite(particle.position));
  CHECK(is_finite(particle.velocity));
}

TEST_CASE("particles that only fall and spin get the same bits in one pass as stage by stage") {
  for (const std::string spin : {"0", "90", "{Min: -170, Max: 170}"}) {
    for (const std::string more :
         {"", "GravityModifier: 1,", "GravityModifier: -2, Rotation: [20, 0, 50],"}) {
      CAPTURE(spin + more);
      const std::string system =
          "a: {StartLifetime: {Min: 0.2, Max: 1}, Shape: {Type: Sphere}, "
          "Emission: {RateOverTime: 700}, RotationOverLifetime: {Z: " +
          spin + "}, " + more;
      Stage one_pass(system + "}", {.seed = 1});
      // A plane that is never reached makes each stage run by itself.
      Stage staged(system + "Collision: {Planes: [{Position: [0, -1000, 0]}]}}", {.seed = 1});
      one_pass.run(70);
      staged.run(70);
      CHECK(one_pass.state().alive > 256);
      CHECK(one_pass.effects.state_hash() == staged.effects.state_hash());
    }
  }
}

}  // namespace
}  // namespace kiln::test
