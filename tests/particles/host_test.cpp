// What a game may rely on in what it reads from an effect, and is told of it.
#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <numbers>

#include "kiln/simple_services.h"
#include "math/transform.h"
#include "prefabs/prefab_game.h"
#include "strip_stage.h"
#include "support/scenario.h"

namespace kiln::test {
namespace {

using doctest::Approx;

TEST_CASE("a snapshot is a copy, in the world but for its rotation") {
  Stage stage(R"(a: {StartSpeed: 1, StartLifetime: 3, StartRotation3D: true, StartRotationX: 90,
                     StartRotationZ: 45, Emission: {Bursts: [{Count: 1}]}})",
              {.transform = {{5, 0, 0}, from_euler_degrees({0, 0, -90}), {2, 2, 2}}});
  stage.run(60);
  const std::uint64_t before = stage.effects.state_hash();
  Particle particle;
  REQUIRE(stage.effects.read_particles(stage.effect, 0, {&particle, 1}) == 1);
  check_near(particle.position, {7, 0, 0});
  check_near(particle.velocity, {2, 0, 0});
  check_near(particle.size, {2, 2, 2});
  check_near(particle.rotation, Vector3{0.5F, 0, 0.25F} * std::numbers::pi_v<float>);
  check_near({particle.age, particle.lifetime, particle.remaining_lifetime}, {1, 3, 2});
  particle = {};
  CHECK(stage.effects.state_hash() == before);
}

TEST_CASE("an id stays with its particle while others die, and then names none") {
  Stage stage(R"(a: {StartLifetime: {Min: 0.1, Max: 1}, Emission: {Bursts: [{Count: 100}]},
                     SubEmitters: [{System: null}]})");
  stage.run(1);
  const std::vector<Particle> born = stage.particles();
  stage.run(30);
  const std::vector<Particle> left = stage.particles();
  REQUIRE((left.size() > 20 && left.size() < 80));
  for (const Particle& particle : left) {
    CHECK(particle.lifetime == born.at(particle.id).lifetime);
  }
  for (const Particle& particle : born) {
    CHECK(bool(stage.effects.fire_sub_emitter(stage.effect, 0, 0, particle.id)) ==
          (std::ranges::count(left, particle.id, &Particle::id) == 1));
  }
}

TEST_CASE("starting a system by hand turns its time back, and leaves its particles' alone") {
  Stage stage("a: {Emission: {Bursts: [{Time: 0.1, Count: 1}, {Time: 0.5, Count: 10}]}}");
  stage.run(20);
  REQUIRE(stage.effects.play_system(stage.effect, 0));
  stage.run(20);
  REQUIRE(stage.state().alive == 2);
  CHECK(stage.particles()[0].age == Approx(40 * step_seconds - 0.1));
  CHECK(stage.particles()[1].age == Approx(20 * step_seconds - 0.1));
}

TEST_CASE("a new update order holds from the next step, with no restart") {
  // In each step both roots emit into `c`, which has room for one.
  const std::string root =
      "StartSpeed: 0, Emission: {Bursts: [{Count: 1}]}, SubEmitters: [{System: c}]}, ";
  Stage stage("a: {Position: [1, 0, 0], " + root + "b: {Position: [2, 0, 0], " + root +
              "c: {MaxParticles: 1, StartLifetime: 0.016, StartSpeed: 0, "
              "Emission: {Bursts: [{Time: 0.01, Count: 1}]}, Duration: 0.0166667}");
  const auto winner = [&] {
    stage.run(1);
    return stage.particles("c").at(0).position.x;
  };
  // By default the old particles of the later system move first.
  stage.run(1);
  CHECK(winner() == 2);
  REQUIRE(stage.effects.set_update_order(stage.effect, std::array<std::uint32_t, 4>{2, 0, 2, 1}));
  CHECK(stage.particles("c").at(0).position.x == 2);
  CHECK(winner() == 1);
  REQUIRE(stage.effects.set_update_order(stage.effect, {}));
  CHECK(winner() == 2);
}

TEST_CASE("a trail has its own material and vertices, and its points count after a death") {
  StripStage stage(R"(a: {Loop: false, StartLifetime: 0.5, Emission: {Bursts: [{Count: 1}]},
      Trails: {DieWithParticles: false}, Renderer: {Material: Smoke, TrailMaterial: Glow}})");
  stage.run(20);
  const ParticleDrawList list = stage.simulator.write_draw_list();
  REQUIRE((list.batches.size() == 1 && list.strips.batches.size() == 1));
  CHECK(list.batches[0].material == Id("Smoke"));
  CHECK(list.instances.size() == 1);
  CHECK(list.strips.batches[0].material == Id("Glow"));
  stage.run(15);
  CHECK(stage.effects.system(stage.effect, 0).alive == 0);
  CHECK(stage.effects.trail_points(stage.effect) > 5);
}

TEST_CASE("a plane faces the +Y of its system, with no service") {
  Stage stage(R"(a: {Rotation: [0, 0, -90], SimulationSpace: World, StartSpeed: -3, StartSize: 0,
      Emission: {Bursts: [{Count: 1}]},
      Collision: {Planes: [{Position: [0, -1.01, 0], FollowSystem: true}]}})");
  stage.run(60);
  check_near(stage.particles().at(0).position, {0.98F, 0, 0});
  CHECK(stage.effects.events().empty());
}

TEST_CASE("collision, trigger and stop events name their system and particle") {
  Stage stage(R"(idle: {}, a: {Loop: false, Duration: 0.2, StartLifetime: 0.09, StartSize: 0,
      StopAction: Callback, Emission: {Bursts: [{Count: 1, Cycles: 2, Interval: 0.1}]},
      Trigger: {Colliders: [zone], Inside: Ignore, Enter: Callback},
      Collision: {SendCollisionMessages: true,
                  Planes: [{Position: [0, 0.3, 0], Normal: [0, -1, 0]}]}})");
  SphereCollider zone({}, 9);
  REQUIRE(stage.effects.services().bind_collider("zone", &zone));
  stage.run(30);
  using enum EffectEvent::Kind;
  std::vector<std::pair<EffectEvent::Kind, std::uint32_t>> told;
  for (const EffectEvent& event : stage.effects.events()) {
    CHECK((event.system == 1 && event.name == "a" && event.effect == stage.effect));
    told.emplace_back(event.kind, event.particle);
  }
  const decltype(told) expected{
      {enter, 0}, {collision, 0}, {enter, 1}, {collision, 1}, {stopped, 0}};
  CHECK((told == expected));
}

TEST_CASE("an effect's entity hears of a stop that destroys, and again after a restart") {
  PrefabGame game(effect_with("a: {Loop: false, Duration: 0.1, StopAction: Destroy}") +
                  "Chimney: {Type: GameDataPrefab, Root: {Behaviours: {Note: {}}}}\n");
  const Entity chimney = game.place("Chimney");
  game.journal.take();
  game.journal.wanted = "stopped";
  Effects effects = game.world.effects();
  REQUIRE(effects.create("Fx"));
  const Effect smoke = must(effects.create("Fx", {.entity = chimney}));
  for (int round = 0; round < 2; ++round) {
    game.world.step(0.25);
    CHECK(game.journal.take() == "stopped:Chimney");
    CHECK(effects.system(smoke, 0).destroyed);
    CHECK(std::ranges::count(effects.events(), chimney, &EffectEvent::entity) == 1);
    REQUIRE(effects.restart(smoke));
  }
}

}  // namespace
}  // namespace kiln::test
