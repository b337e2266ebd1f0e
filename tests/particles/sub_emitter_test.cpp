#include <doctest/doctest.h>

#include <numbers>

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

TEST_CASE("the game fires a slot for one particle or all, and an empty slot emits nothing") {
  Stage stage(R"(a: {Emission: {Bursts: [{Count: 1, Cycles: 3, Interval: 0.1}]}, StartSpeed: 1,
                     SubEmitters: [{System: null}, {Type: Manual, System: b},
                                   {Type: Collision, System: b}, {Type: Trigger, System: b}]},
                 b: {Emission: {Bursts: [{Count: 2}]}})");
  Effects effects = stage.effects;
  stage.run(30);
  REQUIRE(effects.fire_sub_emitter(stage.effect, 0, 0));
  CHECK(stage.state("b").emitted == 0);
  REQUIRE(effects.fire_sub_emitter(stage.effect, 0, 1, 2));
  REQUIRE(stage.state("b").alive == 2);
  CHECK(stage.particles("b")[0].position.y == Approx(0.3));
  CHECK(stage.particles("b")[0].age == 0);
  for (const std::uint32_t slot : {1, 2, 3}) {
    REQUIRE(effects.fire_sub_emitter(stage.effect, 0, slot));
  }
  CHECK(stage.state("b").alive == 2 + 3 * 6);
  CHECK(effects.fire_sub_emitter(stage.effect, 0, 1, 3).code() == ErrorCode::not_found);
  CHECK(effects.fire_sub_emitter(stage.effect, 0, 4).code() == ErrorCode::not_found);
  CHECK(effects.fire_sub_emitter(stage.effect, 2, 0).code() == ErrorCode::not_found);
}

TEST_CASE("children take the properties that their own slot names") {
  Stage stage(
      R"(a: {Emission: {Bursts: [{Count: 1}]}, StartLifetime: 2, StartColor: [0.5, 1, 0, 0.5],
                     StartSize3D: true, StartSizeX: 2, StartSizeY: 3, StartSizeZ: 4,
                     StartRotation3D: true, StartRotationX: 90, StartRotationZ: 30,
                     SizeOverLifetime: {Size: {Curve: [[0, 0], [1, 2]]}},
                     SubEmitters: [{Type: Manual, System: b, Properties: [Color, Size, Rotation, Lifetime]},
                                   {Type: Manual, System: b}]},
                 b: {Emission: {Bursts: [{Count: 1}]}, StartLifetime: 3, StartSize: 5,
                     StartRotation: 60, StartColor: [0.5, 1, 1, 1]})",
      {.transform = {.scale = {2, 2, 2}}});
  stage.run(30);
  REQUIRE(stage.effects.fire_sub_emitter(stage.effect, 0, 0));
  REQUIRE(stage.effects.fire_sub_emitter(stage.effect, 0, 1));
  const Particle heir = stage.particles("b").at(0);
  CHECK(heir.color.r == Approx(0.25));
  CHECK(heir.color.a == Approx(0.5));
  CHECK(heir.size.x == Approx(2 * 5 * 2 * 0.5));
  CHECK(heir.size.z == Approx(2 * 5 * 4 * 0.5));
  CHECK(heir.rotation.x == Approx(std::numbers::pi / 2));
  CHECK(heir.rotation.z == Approx(std::numbers::pi / 2));
  CHECK(heir.lifetime == Approx(3 * 1.5));
  const Particle plain = stage.particles("b").at(1);
  CHECK(plain.color.r == Approx(0.5));
  CHECK(plain.size.z == Approx(10));
  CHECK(plain.rotation.x == 0);
  CHECK(plain.lifetime == 3);
}

TEST_CASE("an inherited duration stretches the child's cycle over its parent's life") {
  Stage stage(R"(a: {Emission: {Bursts: [{Count: 1}]}, StartLifetime: 2,
                     SubEmitters: [{System: b, Properties: [Duration]}]},
                 b: {Duration: 0.1, Loop: false, Emission: {RateOverTime: {Curve: [[0, 0], [1, 100.5]]},
                     Bursts: [{Count: 1, Cycles: 0, Interval: 0.3}]}})");
  stage.run(60);
  CHECK(stage.state("b").emitted == 25 + 4);
  stage.run(90);
  CHECK(stage.state("b").emitted == 100 + 7);
}

/// `a` reaches `d` by two slots and by a diamond, and `b` reaches it too. It has room for one.
constexpr std::string_view shared = R"(
    a: {Position: [1, 0, 0], Emission: {Bursts: [{Count: 1}]},
        SubEmitters: [{System: d}, {System: d}, {System: c}]},
    b: {Position: [2, 0, 0], Emission: {Bursts: [{Count: 1}]}, SubEmitters: [{System: d}]},
    c: {SubEmitters: [{System: d}]},
    d: {MaxParticles: 1, Emission: {Bursts: [{Count: 1}]}})";

TEST_CASE("the update order decides which root reaches a shared child first") {
  using Order = std::vector<std::uint32_t>;
  const Order reversed{3, 1, 3, 0, 2};
  Stage stage(shared, {.update_order = reversed});
  const auto winner = [&] {
    REQUIRE(stage.effects.restart(stage.effect));
    stage.run(6);
    // However often it is listed, its time passes once.
    CHECK(stage.particles("d").at(0).age == Approx(0.1));
    return stage.particles("d").at(0).position.x;
  };
  CHECK(winner() == 2);
  for (const Order& wrong :
       {Order{0, 1, 2, 3}, {0, 1, 2, 3, 3, 3}, {0, 1, 3, 3}, {0, 1, 2, 3, 3, 4}}) {
    CHECK_FALSE(stage.effects.set_update_order(stage.effect, wrong));
    CHECK_FALSE(stage.effects.create("Fx", {.update_order = wrong}));
  }
  CHECK(winner() == 2);
  REQUIRE(stage.effects.set_update_order(stage.effect, Order{0, 1, 2, 3, 3}));
  CHECK(winner() == 1);
  REQUIRE(stage.effects.set_update_order(stage.effect, reversed));
  REQUIRE(stage.effects.set_update_order(stage.effect, {}));
  CHECK(winner() == 1);
}

TEST_CASE("the update order leaves prewarming alone") {
  const std::string_view systems = R"(
      a: {Prewarm: true, Emission: {RateOverTime: 9}, SubEmitters: [{System: c}]},
      b: {Prewarm: true, Emission: {RateOverTime: 7}, SubEmitters: [{System: c}], StartSpeed: 1},
      c: {MaxParticles: 20, StartLifetime: 0.3, Emission: {RateOverTime: 5}})";
  const std::array<std::uint32_t, 4> order{1, 2, 0, 2};
  const Stage plain(systems);
  Stage ordered(systems, {.update_order = order});
  REQUIRE(ordered.effects.set_update_order(ordered.effect, {}));
  CHECK(plain.state("c").alive > 0);
  CHECK(ordered.effects.state_hash() == plain.effects.state_hash());
}

TEST_CASE("a shared child and a delayed deep prewarm are each reported once") {
  const auto reports = [](const std::string& systems, EffectDiagnostic kind) {
    Stage stage(systems);
    stage.run(3);
    REQUIRE(stage.effects.restart(stage.effect));
    stage.run(3);
    CHECK(stage.effects.is_playing(stage.effect));
    return std::ranges::count(stage.effects.events(), kind, &EffectEvent::diagnostic);
  };
  const std::string two_levels = "a: {Prewarm: true, SubEmitters: [{System: b}, {System: b}]}, ";
  const std::string three_levels = two_levels + "b: {SubEmitters: [{System: c}]}, ";
  using enum EffectDiagnostic;
  CHECK(reports(std::string(shared), shared_sub_emitter_order) == 1);
  CHECK(reports(two_levels + "b: {}", shared_sub_emitter_order) == 0);
  CHECK(reports(three_levels + "c: {StartDelay: 1}", delayed_graph_prewarm) == 1);
  CHECK(reports(three_levels + "c: {}", delayed_graph_prewarm) == 0);
  CHECK(reports(two_levels + "b: {StartDelay: 1}", delayed_graph_prewarm) == 0);
}

}  // namespace
}  // namespace kiln::test
