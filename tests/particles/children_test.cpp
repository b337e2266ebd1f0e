// Where and when children are born if their parents are carried, stirred, stopped or flattened.
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "stage.h"

namespace kiln::test {
namespace {

using doctest::Approx;

const std::string one_child = "Emission: {Bursts: [{Count: 1}]}";

/// One particle `a`, which sets off `c`.
std::string family(const std::string& parent, const std::string& type, const std::string& child) {
  return "a: {" + one_child + ", " + parent + ", SubEmitters: [{System: c, Type: " + type +
         "}]}, c: {StartSpeed: 0, " + child + "}";
}

std::string floor_at(const std::string& height, const std::string& response) {
  return "Collision: {Planes: [{Position: [0, " + height + ", 0]}], RadiusScale: 0, " + response +
         "}";
}

/// Moves the effect along X at 60 m/s.
void carry(Stage& stage, int steps) {
  for (int step = 1; step <= steps; ++step) {
    REQUIRE(
        stage.effects.set_transform(stage.effect, {.position = {static_cast<float>(step), 0, 0}}));
    stage.run(1);
  }
}

TEST_CASE("a Local parent spreads World children along the effect's way") {
  for (const std::string rate : {"RateOverTime: 240", "RateOverDistance: 4"}) {
    Stage stage(
        family("StartSpeed: 0", "Birth", "SimulationSpace: World, Emission: {" + rate + "}"));
    carry(stage, 2);
    REQUIRE(stage.state("c").alive == 8);
    double x = 0;
    for (const Particle& child : stage.particles("c")) {
      x += 0.25;
      CHECK(child.position.x == Approx(x));
    }
  }
}

TEST_CASE("Local children stay with a Local parent") {
  Stage stage(
      family("StartSpeed: 0", "Birth", "Emission: {RateOverTime: 240, RateOverDistance: 4}"));
  carry(stage, 2);
  CHECK(stage.state("c").alive == 8);
  for (const Particle& child : stage.particles("c")) {
    CHECK(child.position.x == Approx(2));
  }
}

TEST_CASE("children inherit the velocity at which a Local parent is carried") {
  for (const std::string mode : {"Initial", "Current"}) {
    Stage stage(family(
        "StartSpeed: 0", "Birth",
        one_child + ", SimulationSpace: World, InheritVelocity: {Curve: 0.5, Mode: " + mode + "}"));
    carry(stage, 4);
    CHECK(stage.particles("c").at(0).position.x == Approx(2));
  }
}

TEST_CASE("a carried parent hits and dies where the effect then was") {
  for (const std::string type : {"Collision", "Death"}) {
    Stage stage(family("StartSpeed: -60, " + floor_at("-1.5", "LifetimeLoss: 1"), type,
                       one_child + ", SimulationSpace: World"));
    carry(stage, 2);
    CHECK(stage.particles("c").at(0).position.x == Approx(1.5));
  }
}

TEST_CASE("Birth children follow their parent to the floor, and up again if it lives") {
  for (const bool dies : {true, false}) {
    Stage stage(
        family("StartSpeed: -20, " + floor_at("-1.3", dies ? "LifetimeLoss: 1" : "Bounce: 1"),
               "Birth", "Emission: {RateOverDistance: 10}"));
    stage.run(6);
    REQUIRE(stage.state("c").alive == (dies ? 13 : 20));
    double way = 0;
    for (const Particle& child : stage.particles("c")) {
      way += 0.1;
      CHECK(child.position.y == Approx(std::abs(way - 1.3) - 1.3).epsilon(1e-4));
    }
  }
}

TEST_CASE("a parent that only noise moves emits by distance") {
  Stage stage(
      family("StartSpeed: 0, Noise: {Strength: 2}", "Birth", "Emission: {RateOverDistance: 100}"));
  Vector3 last;
  double way = 0;
  for (int step = 0; step < 60; ++step) {
    stage.run(1);
    const Vector3 now = stage.particles().at(0).position;
    way += std::hypot(now.x - last.x, now.y - last.y, now.z - last.z);
    last = now;
  }
  REQUIRE(way > 0.1);
  CHECK(std::abs(stage.state("c").alive - way * 100) <= 1);
}

TEST_CASE("those that noise carries into a plane hit it") {
  const std::string drifting =
      R"(a: {Loop: false, StartSpeed: 0, Emission: {Bursts: [{Count: 200}]},
      Shape: {Type: Rectangle, Scale: [20, 1, 20]}, Noise: {Strength: 2})";
  Stage open(drifting + "}");
  Stage floored(drifting + ", " + floor_at("-0.1", "LifetimeLoss: 1") + "}");
  std::array<bool, 200> sank{};
  for (int step = 0; step < 30; ++step) {
    open.run(1);
    floored.run(1);
    std::size_t index = 0;
    for (const Particle& particle : open.particles()) {
      sank.at(index++) |= particle.position.y < -0.1F;
    }
  }
  const auto spared = std::ranges::count(sank, false);
  REQUIRE(spared < 180);
  CHECK(floored.state().alive == spared);
}

TEST_CASE("a death just short of a plane stays where it was") {
  Stage stage(family("StartSpeed: -60, StartLifetime: 0.02, " + floor_at("-1.5", "Bounce: 1"),
                     "Death", one_child));
  stage.run(2);
  CHECK(stage.particles("c").at(0).position.y == Approx(-1.2));
}

TEST_CASE("a system that is scaled flat keeps its other axes") {
  Stage falling("a: {" + one_child +
                ", Scale: [1, 1, 0], Rotation: [0, 0, 90], GravityModifier: 1, StartSpeed: 0}");
  falling.run(60);
  CHECK(falling.particles().at(0).position.x == Approx(0));
  CHECK(falling.particles().at(0).position.y == Approx(-9.81 / 2 * 61 / 60));

  const std::string flat = "Scale: [1, 0, 1], Position: [5, 5, 5], ";
  Stage stage(family(flat + "StartSpeed: 0", "Birth", flat + one_child));
  stage.run(1);
  const Vector3 place = stage.particles("c").at(0).position;
  CHECK(place.x == Approx(5));
  CHECK(place.y == Approx(5));
  CHECK(place.z == Approx(5));
}

}  // namespace
}  // namespace kiln::test
