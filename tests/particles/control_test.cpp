// The main module, and what a game does to a playing effect.
#include <doctest/doctest.h>

#include <cmath>
#include <set>

#include "kiln/world.h"
#include "stage.h"
#include "support/sandbox.h"

namespace kiln::test {
namespace {

using doctest::Approx;

const std::string one = "Emission: {Bursts: [{Count: 1}]}";
const std::string sixty = "Emission: {RateOverTime: 60}";
/// Systems, and then the effect's parameters, whose closing brace `effect_with` supplies.
const std::string tuned = R"(a: {StartLifetime: 1, StartSpeed: 1, GravityModifier: 1,
    Emission: {RateOverTime: 60, Bursts: [{Count: 5}]},
    Multipliers: {Emission: Power, StartLifetime: Power, StartSpeed: Power, Gravity: Power,
                  Size: Power, Alpha: Fade}}},
    Parameters: {Fade: 0.5, Power: {Default: 2, Max: 3})";

std::uint32_t index_of(const Stage& stage, std::string_view system) {
  return stage.effects.find_system(stage.effect, system).value();
}

/// The names of the systems that have stopped, each followed by a space.
std::string stops(const Stage& stage) {
  std::string names;
  for (const EffectEvent& event : stage.effects.events()) {
    if (event.kind == EffectEvent::Kind::stopped) {
      names += std::string(event.name) + " ";
    }
  }
  return names;
}

World world_of(const Sandbox& sandbox) {
  Result<World> world = World::create();
  REQUIRE(world->content().mount(sandbox.build().c_str()));
  return std::move(*world);
}

std::vector<Particle> first_particles(World& world) {
  const Effects effects = world.effects();
  std::vector<Particle> found(effects.system(effects.next(), 0).alive);
  effects.read_particles(effects.next(), 0, found);
  return found;
}

TEST_CASE("a delay is chosen from its range for each effect") {
  Stage stage("a: {StartDelay: {Min: 0.2, Max: 0.8}, " + one + "}");
  double sum = 0;
  std::set<float> delays;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    stage.effects.destroy(stage.effect);
    stage.effect = *stage.effects.create("Fx", {.seed = seed});
    stage.run(60);
    const float delay = 1 - stage.particles().at(0).age;
    CHECK(std::abs(delay - 0.5) < 0.3001);
    delays.insert(delay);
    sum += delay;
  }
  CHECK(delays.size() > 190);
  CHECK(std::abs(sum / 200 - 0.5) < 0.04);
}

TEST_CASE("particles in a custom space move with its frame, and not with the emitter") {
  Stage stage(
      "a: {SimulationSpace: Custom, CustomSimulationSpace: ship, StartSpeed: 0, " + one + "}",
      {.transform = {.position = {1, 0, 0}}});
  REQUIRE(stage.effects.set_simulation_space(stage.effect, "ship", {.position = {0, 0, 5}}));
  stage.run(1);
  CHECK(stage.particles().at(0).position.x == Approx(1));
  CHECK(stage.particles().at(0).position.z == Approx(0));
  REQUIRE(stage.effects.set_transform(stage.effect, {.position = {50, 0, 0}}));
  // Half a turn about Y.
  REQUIRE(stage.effects.set_simulation_space(stage.effect, "ship", {{0, 2, 5}, {0, 1, 0, 0}}));
  stage.run(1);
  const Vector3 place = stage.particles().at(0).position;
  CHECK(place.x == Approx(-1));
  CHECK(place.y == Approx(2));
  CHECK(place.z == Approx(10));
  CHECK(stage.effects.set_simulation_space(stage.effect, "boat", {}).code() ==
        ErrorCode::not_found);
}

TEST_CASE("each scaling mode scales its own things, in any space") {
  struct Expected {
    std::string mode;
    float shape, rest;
  };
  for (const std::string space : {"Local", "World"}) {
    for (const Expected& row : {Expected{"Hierarchy", 6, 6}, {"Local", 2, 2}, {"Shape", 6, 1}}) {
      Stage stage("a: {Scale: [2, 2, 2], Position: [0, 0, 1], StartSpeed: 1, " + one +
                      ", Shape: {Type: Box, Scale: [0, 0, 0], Position: [1, 0, 0]}, ScalingMode: " +
                      row.mode + ", SimulationSpace: " + space + "}",
                  {.transform = {.scale = {3, 3, 3}}});
      stage.run(1);
      const Particle particle = stage.particles().at(0);
      CHECK(particle.position.x == Approx(row.shape));
      CHECK(particle.position.z == Approx(3));
      CHECK(particle.velocity.y == Approx(row.rest));
      CHECK(particle.size.x == Approx(row.rest));
    }
  }
}

TEST_CASE("each system has a speed of its own, and its children theirs") {
  Stage stage("a: {SimulationSpeed: 2, " + sixty + "}, b: {SimulationSpeed: 0, " + sixty +
              "}, c: {SimulationSpeed: 2, StartLifetime: 1.01, " + one +
              R"(, SubEmitters: [{Type: Death, System: d}]},
              d: {SimulationSpeed: 0.5, StartSpeed: 0, )" +
              one + "}");
  stage.run(60);
  CHECK(stage.state().emitted == 120);
  CHECK(stage.state("b").emitted == 0);
  CHECK(stage.particles("d").at(0).age == Approx((1 - 0.505) / 2).epsilon(1e-4));
  CHECK(stage.particles("d").at(0).position.y == Approx(5.05).epsilon(1e-4));
}

TEST_CASE("RandomSeed overrides the seed of the effect") {
  const auto direction = [](const std::string& fixed, std::uint64_t seed) {
    Stage stage("a: {Shape: {}, RandomSeed: " + fixed + ", " + one + "}", {.seed = seed});
    stage.run(1);
    return stage.particles().at(0).velocity.x;
  };
  CHECK(direction("4294967295", 1) == direction("4294967295", 2));
  CHECK(direction("4294967295", 1) != direction("65535", 1));
}

TEST_CASE("a ring buffer keeps its newest particles past their lifetime, until it is stopped") {
  Stage stage(R"(a: {RingBufferMode: PauseUntilReplaced, MaxParticles: 70, StartLifetime: 0.1,
                     Loop: false, Duration: 1, Emission: {RateOverTime: 100},
                     SubEmitters: [{Type: Death, System: b}]}, b: {)" +
              one + "}");
  for (int step = 0; step < 120; ++step) {
    stage.run(1);
    CHECK(stage.state().alive == std::min<std::uint64_t>(70, stage.state().emitted));
  }
  CHECK(stage.particles().front().id == 30);
  CHECK(stage.particles().back().id == 99);
  CHECK(stage.particles().front().age == Approx(0.1));
  CHECK(stage.state("b").emitted == 30);
  REQUIRE(stage.effects.stop(stage.effect));
  stage.run(1);
  CHECK(stage.state().alive == 0);
}

TEST_CASE("a ring buffer's age loops within its range") {
  Stage stage(
      "a: {RingBufferMode: LoopUntilReplaced, RingBufferLoopRange: [0.25, 0.755], "
      "StartLifetime: 1, " +
      one + "}");
  for (int step = 1; step < 100; ++step) {
    stage.run(1);
    const double time = step * step_seconds;
    const double age = time < 0.755 ? time : 0.25 + std::fmod(time - 0.25, 0.505);
    CHECK(stage.particles().at(0).age == Approx(age).epsilon(1e-4));
  }
}

TEST_CASE("systems that do not play on awake are started by hand, with or without children") {
  Stage stage("a: {PlayOnAwake: false, " + one + "}, b: {Parent: a, PlayOnAwake: false, " + one +
              "}, c: {Parent: a, TimelineControlled: true, " + one + "}, d: {" + one + "}");
  const auto emitted = [&] {
    stage.run(1);
    std::string counts;
    for (const char* name : {"a", "b", "c", "d"}) {
      counts += std::to_string(stage.state(name).alive);
    }
    return counts;
  };
  CHECK(emitted() == "0001");
  CHECK_FALSE(stage.state().play_on_awake);
  CHECK(stage.state("c").timeline_controlled);
  REQUIRE(stage.effects.play_system(stage.effect, 0, false));
  CHECK(stage.state().alive == 0);
  CHECK(emitted() == "1001");
  REQUIRE(stage.effects.play_system(stage.effect, 0));
  CHECK(emitted() == "2101");
  REQUIRE(stage.effects.play_system(stage.effect, 2));
  CHECK(emitted() == "2111");
  REQUIRE(stage.effects.restart(stage.effect));
  CHECK(emitted() == "0001");
  CHECK(stage.particles("d").at(0).id == 0);

  REQUIRE(stage.effects.set_system_enabled(stage.effect, 1, false));
  REQUIRE(stage.effects.play_system(stage.effect, 0));
  CHECK(emitted() == "1001");
  CHECK(stage.effects.play_system(stage.effect, 4).code() == ErrorCode::not_found);
  REQUIRE(stage.effects.stop(stage.effect));
  CHECK(stage.effects.play_system(stage.effect, 0).code() == ErrorCode::invalid_state);
}

TEST_CASE("a system that is started by hand prewarms alone") {
  Stage stage("a: {PlayOnAwake: false, Prewarm: true, Duration: 1, StartLifetime: 0.505, " + sixty +
              "}, b: {" + one + "}");
  stage.run(6);
  REQUIRE(stage.effects.play_system(stage.effect, 0));
  CHECK(stage.state().alive == 31);
  CHECK(stage.particles("b").at(0).age == Approx(0.1));
  stage.run(6);
  CHECK(stage.particles("b").at(0).age == Approx(0.2));
}

TEST_CASE("Disable and Destroy take a system and its children out until a restart") {
  for (const std::string action : {"Disable", "Destroy"}) {
    Stage stage("a: {Loop: false, Duration: 0.1, StartLifetime: 0.1, StopAction: " + action + ", " +
                one + "}, b: {Parent: a, PlayOnAwake: false, " + one + "}");
    stage.run(30);
    CHECK(stops(stage) == "a ");
    CHECK_FALSE(stage.state("b").enabled);
    CHECK(stage.state("b").destroyed == (action == "Destroy"));
    REQUIRE(stage.effects.play(stage.effect));
    stage.run(1);
    CHECK(stage.state().emitted == 1);
    CHECK(bool(stage.effects.set_system_enabled(stage.effect, 0, true)) == (action == "Disable"));
    CHECK(stage.state("b").enabled == (action == "Disable"));
    REQUIRE(stage.effects.restart(stage.effect));
    stage.run(1);
    CHECK(stage.state().alive == 1);
    CHECK(stage.state("b").enabled);
  }
}

TEST_CASE("`kiln simulate` reports every stop action but None") {
  for (const std::string action : {"None", "Callback", "Disable", "Destroy"}) {
    const Sandbox sandbox(
        effect_with("a: {Loop: false, Duration: 0.1, StopAction: " + action + "}"));
    const Outcome outcome = sandbox.run("simulate", {"Fx", "--time", "1", "--format", "json"});
    REQUIRE(outcome.status == 0);
    CHECK((outcome.out.find("\"stopped\"") != std::string::npos) == (action != "None"));
  }
}

TEST_CASE("a stop event comes once, and does not wait for another user of a shared child") {
  const std::string brief =
      "Loop: false, Duration: 0.1, StartLifetime: 0.1, StopAction: Callback, ";
  Stage stage("a: {" + brief + one +
              ", SubEmitters: [{Type: Death, System: c}, {Type: Death, System: d}]}, " +
              "b: {SubEmitters: [{Type: Death, System: c}]}, c: {" + brief + one + "}, d: {" +
              brief + one +
              "}, e: {Parent: a, Loop: false, Duration: 1}, "
              "f: {Loop: false, Duration: 0.5, StopAction: Disable}");
  stage.run(59);
  CHECK(stops(stage) == "d f ");
  stage.run(200);
  CHECK(stops(stage) == "d f a ");
}

TEST_CASE("a paused effect stands still, and leaves no trail for moves meanwhile") {
  Stage stage("a: {SimulationSpace: World, Emission: {RateOverTime: 60, RateOverDistance: 5}}");
  stage.run(10);
  REQUIRE(stage.effects.set_paused(stage.effect, true));
  REQUIRE(stage.effects.set_transform(stage.effect, {.position = {100, 0, 0}}));
  stage.run(50);
  CHECK(stage.effects.is_paused(stage.effect));
  REQUIRE(stage.effects.set_paused(stage.effect, false));
  stage.run(10);
  CHECK(stage.state().emitted == 20);
  CHECK(stage.effects.time(stage.effect) == Approx(20 * step_seconds));
}

TEST_CASE("emitting by hand bears at once, where the effect is, as far as there is room") {
  Stage stage(
      "a: {MaxParticles: 8, StartLifetime: 0.1, SimulationSpace: World, StopAction: Callback}",
      {.play = false});
  REQUIRE(stage.effects.set_transform(stage.effect, {.position = {4, 0, 0}}));
  REQUIRE(stage.effects.emit_particles(stage.effect, 0, 100));
  REQUIRE(stage.state().alive == 8);
  for (const Particle& particle : stage.particles()) {
    CHECK(particle.position.x == 4);
    CHECK(particle.age == 0);
    CHECK(particle.remaining_lifetime == 0.1F);
  }
  CHECK(stage.effects.is_playing(stage.effect));
  stage.run(3);
  CHECK(stage.particles().at(7).remaining_lifetime == Approx(0.05));
  stage.run(10);
  CHECK(stops(stage) == "a ");
}

TEST_CASE("seeking equals having played there, forwards and back") {
  for (const float speed : {1.0F, 0.3F}) {
    Stage stage(every_module(40));
    REQUIRE(stage.effects.set_speed(stage.effect, speed));
    stage.run(47);
    const std::uint64_t played = stage.effects.state_hash();
    for (const double detour : {0.0, 3.0}) {
      REQUIRE(stage.effects.seek(stage.effect, detour));
      REQUIRE(stage.effects.seek(stage.effect, 47 * step_seconds * speed));
      CHECK(stage.effects.state_hash() == played);
    }
  }
}

TEST_CASE("seeking lands between steps, reports a stop that it passes, and has a limit") {
  Stage stage("a: {Loop: false, Duration: 1, StartLifetime: 1, StopAction: Callback, " + one + "}");
  REQUIRE(stage.effects.seek(stage.effect, 0.123));
  CHECK(stage.particles().at(0).age == Approx(0.123));
  REQUIRE(stage.effects.seek(stage.effect, 5));
  stage.run(3);
  CHECK(stops(stage) == "a ");
  CHECK(stage.effects.seek(stage.effect, NAN).code() == ErrorCode::invalid_argument);
  CHECK(stage.effects.seek(stage.effect, 1e9).code() == ErrorCode::limit_exceeded);
}

TEST_CASE("tint, scale and rate multiply one effect") {
  Stage stage(
      "a: {StartSpeed: 1, ScalingMode: Local, Emission: {RateOverTime: 60}}, "
      "b: {Emission: {Bursts: [{Count: 1, Cycles: 1000, Interval: 0.0001}]}}");
  REQUIRE(stage.effects.set_tint(stage.effect, {1, 0.2F, 0, 0.4F}));
  REQUIRE(stage.effects.set_scale(stage.effect, 3));
  REQUIRE(stage.effects.set_rate(stage.effect, 0.25F));
  stage.run(60);
  CHECK(stage.state().emitted == 15);
  CHECK(stage.state("b").alive == Approx(250).epsilon(0.15));
  const Particle particle = stage.particles().at(0);
  CHECK(particle.color.g == Approx(0.2));
  CHECK(particle.size.x == Approx(3));
  CHECK(particle.velocity.y == Approx(3));
  CHECK(stage.simulator.write_draw_list().instances[0].color == 0x660033ff);
  CHECK(stage.effects.set_tint(stage.effect, {2}).code() == ErrorCode::invalid_argument);
  CHECK(stage.effects.set_scale(stage.effect, NAN).code() == ErrorCode::invalid_argument);
  CHECK(stage.effects.set_rate(stage.effect, -1).code() == ErrorCode::invalid_argument);
}

TEST_CASE("a parameter multiplies each value that names it, within its range") {
  for (const float power : {2.0F, 3.0F}) {
    Stage stage(tuned);
    if (power == 3) {
      REQUIRE(stage.effects.set_parameter(stage.effect, "Power", 50));
    }
    stage.run(30);
    CHECK(stage.state().emitted == static_cast<std::uint64_t>(35 * power));
    const Particle particle = stage.particles().at(0);
    CHECK(particle.lifetime == power);
    CHECK(particle.velocity.y == Approx(power * (1 - 9.81 / 2)));
    CHECK(particle.size.x == power);
    CHECK(particle.color.a == 0.5F);
    CHECK(stage.effects.set_parameter(stage.effect, "Pow", 1).code() == ErrorCode::not_found);
  }
}

TEST_CASE("a misspelt parameter is an error with a suggestion") {
  const Sandbox sandbox(effect_with("a: {Multipliers: {Size: Powr}}}, Parameters: {Power: 1"));
  const std::string said = sandbox.run("check", {"--format", "json"}).out;
  CHECK(said.find("no parameter named `Powr`") != std::string::npos);
  CHECK(said.find("did you mean `Power`?") != std::string::npos);
}

TEST_CASE("a restarted or reused effect shows nothing of its past") {
  Stage stage(every_module(50), {.seed = 1});
  stage.run(1);
  const std::uint64_t fresh = stage.effects.state_hash();
  stage.run(20);
  REQUIRE(stage.effects.set_transform(stage.effect, {.position = {9, 0, 0}}));
  stage.run(1);
  REQUIRE(stage.effects.set_transform(stage.effect, {}));
  REQUIRE(stage.effects.restart(stage.effect));
  stage.run(1);
  CHECK(stage.effects.state_hash() == fresh);
  REQUIRE(stage.effects.set_rate(stage.effect, 9));
  stage.run(20);
  stage.effects.destroy(stage.effect);
  stage.effect = *stage.effects.create("Fx", {.seed = 1});
  CHECK(stage.simulator.write_draw_list().instances.empty());
  stage.run(1);
  CHECK(stage.effects.state_hash() == fresh);
}

TEST_CASE("a fast emitter leaves neither clumps nor gaps, and no burst is lost, in long frames") {
  const Sandbox sandbox(effect_with(R"(a: {SimulationSpace: World, StartSpeed: 0, Duration: 0.05,
      Emission: {RateOverTime: 200, Bursts: [{Time: 0.049, Count: 1}]}})"));
  for (const int frames : {60, 30, 5}) {
    World world = world_of(sandbox);
    const Effect effect = *world.effects().create("Fx");
    for (int frame = 1; frame <= frames; ++frame) {
      const float x = 100 * static_cast<float>(frame) / static_cast<float>(frames);
      REQUIRE(world.effects().set_transform(effect, {.position = {x, 0, 0}}));
      world.step(1.0 / frames);
    }
    const auto particles = first_particles(world);
    CHECK(particles.size() == 220);
    for (const Particle& particle : particles) {
      CHECK(std::abs(particle.position.x - 100 * (1 - particle.age)) < 0.01);
    }
  }
}

TEST_CASE("an actor's effect prewarms where the actor is") {
  const Sandbox sandbox(effect_with(R"(a: {Prewarm: true, SimulationSpace: World, StartSpeed: 0,
      Emission: {RateOverTime: 10, RateOverDistance: 10}})") +
                        R"(
Smoke: {Type: GameDataActorParticle, Particle: Fx}
Hearth: {Type: GameDataUnit, ActorArray: [Smoke]}
)");
  World world = world_of(sandbox);
  REQUIRE(world.actors().spawn("Hearth", {.transform = {.position = {40, 0, 0}}}));
  world.step(2 * step_seconds);
  const auto particles = first_particles(world);
  CHECK(particles.size() == 50);
  for (const Particle& particle : particles) {
    CHECK(particle.position.x == 40);
  }
}

TEST_CASE("every instruction set gives the same state under control") {
  for (const int count : {1, 7, 8, 9, 17, 257}) {
    Stage stage(
        R"(a: {RingBufferMode: LoopUntilReplaced, RingBufferLoopRange: [0.2, 1], MaxParticles: 300,
        StartLifetime: {Min: 0, Max: 0.2}, SimulationSpeed: 1.5, Shape: {}, ScalingMode: Shape,
        SimulationSpace: Custom, CustomSimulationSpace: ship, StartSize: {Min: 1, Max: 2},
        Multipliers: {StartSpeed: P, StartLifetime: P}, Duration: 0.1,
        SubEmitters: [{Type: Manual, System: b, Properties: [Color, Size, Rotation, Lifetime]},
                      {Type: Death, System: b}],
        Emission: {Bursts: [{Count: )" +
        std::to_string(count) + "}]}}, b: {" + one + "}}, Parameters: {P: 2");
    REQUIRE(stage.effects.set_simulation_space(stage.effect, "ship", {.position = {1, 2, 3}}));
    std::set<std::uint64_t> hashes;
    using enum InstructionSet;
    for (const InstructionSet set : {scalar, sse4, avx2, avx512, neon}) {
      if (stage.effects.set_instruction_set(set)) {
        REQUIRE(stage.effects.seek(stage.effect, 0.5));
        REQUIRE(stage.effects.emit_particles(stage.effect, 0, 3));
        REQUIRE(stage.effects.fire_sub_emitter(stage.effect, index_of(stage, "a"), 0));
        stage.run(5);
        hashes.insert(stage.effects.state_hash());
      }
    }
    CHECK(stage.state("b").alive > 0);
    CHECK(hashes.size() == 1);
  }
}

}  // namespace
}  // namespace kiln::test
