#include <doctest/doctest.h>

#include <cmath>

#include "stage.h"

namespace kiln::test {
namespace {

using doctest::Approx;

constexpr std::string_view stream =
    "a: {StartLifetime: 0.5, StopAction: Callback, Shape: {}, Emission: {RateOverTime: 60}}";

TEST_CASE("stopping drains or clears, and says so once") {
  for (const StopMode mode : {StopMode::drain, StopMode::clear}) {
    Stage stage(stream);
    stage.run(20);
    REQUIRE(stage.effects.stop(stage.effect, mode));
    stage.run(5);
    CHECK(stage.state().alive == (mode == StopMode::drain ? 20 : 0));
    CHECK(stage.effects.is_playing(stage.effect) == (mode == StopMode::drain));
    stage.run(60);
    CHECK(stage.state().emitted == 20);
    CHECK_FALSE(stage.effects.is_playing(stage.effect));
    REQUIRE(stage.effects.events().size() == 1);
    CHECK(stage.effects.events()[0].name == "a");
  }
}

TEST_CASE("a system stops after its duration, its particles and its descendants") {
  Stage stage(R"(a: {Loop: false, Duration: 0.2, StartLifetime: 0.49, StopAction: Callback,
                     Emission: {Bursts: [{Count: 1}]}, SubEmitters: [{Type: Death, System: b}]},
                 b: {StartLifetime: 0.5, Emission: {Bursts: [{Count: 1}]}},
                 c: {Loop: false, Duration: 0.25, StopAction: Callback},
                 d: {Parent: c, Loop: false, Duration: 0.5})",
              {.destroy_when_finished = true});
  stage.run(120);
  const auto events = stage.effects.events();
  REQUIRE(events.size() == 2);
  CHECK(events[0].name == "c");
  CHECK(events[0].time == Approx(0.5));
  CHECK(events[1].name == "a");
  CHECK(events[1].time == Approx(1));
  CHECK_FALSE(stage.effects.exists(stage.effect));
}

TEST_CASE("playing keeps particles, and restarting repeats the first play") {
  Stage stage(stream, {.play = false});
  stage.run(10);
  CHECK(stage.state().emitted == 0);
  REQUIRE(stage.effects.play(stage.effect));
  stage.run(10);
  const std::uint64_t first = stage.effects.state_hash();
  REQUIRE(stage.effects.play(stage.effect));
  stage.run(10);
  CHECK(stage.state().alive == 20);
  REQUIRE(stage.effects.restart(stage.effect));
  CHECK(stage.simulator.write_draw_list().instances.empty());
  stage.run(10);
  CHECK(stage.effects.state_hash() == first);
}

TEST_CASE("speed scales time, and zero pauses") {
  Stage stage(stream);
  REQUIRE(stage.effects.set_speed(stage.effect, 2));
  stage.run(10);
  REQUIRE(stage.effects.set_speed(stage.effect, 0));
  stage.run(100);
  CHECK(stage.state().alive == 20);
}

TEST_CASE("effects differ unless they share a seed") {
  const auto direction = [](const EffectOptions& options) {
    Stage stage(stream, options);
    stage.run(1);
    return stage.particles().at(0).velocity.x;
  };
  CHECK(direction({.seed = 5}) == direction({.seed = 5}));
  CHECK(direction({.seed = 5}) != direction({.seed = 6}));

  Stage stage(stream);
  const Effect other = *stage.effects.create("Fx");
  stage.run(2);
  const auto instances = stage.simulator.write_draw_list().instances;
  CHECK(instances[0].position.x != instances[2].position.x);
  CHECK(stage.effects.next(stage.effects.next()) == other);
}

TEST_CASE("bad arguments and stale handles are refused") {
  Stage stage(stream);
  Effects effects = stage.effects;
  CHECK(effects.create("Nothing").code() == ErrorCode::not_found);
  CHECK(effects.set_speed(stage.effect, NAN).code() == ErrorCode::invalid_argument);
  CHECK(effects.teleport(stage.effect, {.position = {INFINITY, 0, 0}}).code() ==
        ErrorCode::invalid_argument);
  CHECK(effects.set_transform(stage.effect, {.rotation = {NAN}}).code() ==
        ErrorCode::invalid_argument);
  effects.destroy(stage.effect);
  REQUIRE(effects.create("Fx"));
  CHECK(effects.play(stage.effect).code() == ErrorCode::stale_handle);
  CHECK(effects.system(stage.effect, 0).name.empty());
  CHECK(effects.count() == 1);
}

TEST_CASE("the draw list holds what the snapshots hold") {
  Stage stage(every_module(70), {.transform = {.position = {1, 2, 3}, .scale = {2, 2, 2}}});
  stage.run(20);
  const ParticleDrawList list = stage.simulator.write_draw_list();
  // The last two systems are drawn alike.
  REQUIRE(list.batches.size() == 2);
  REQUIRE(list.instances.size() ==
          stage.state("a").alive + stage.state("b").alive + stage.state("c").alive);
  const ParticleInstance* next = list.instances.data();
  for (std::uint32_t system = 0; system < 3; ++system) {
    const ParticleBatch& batch = list.batches[std::min(system, 1U)];
    std::vector<Particle> particles(1000);
    const std::size_t count = stage.effects.read_particles(stage.effect, system, particles);
    REQUIRE(count > 0);
    for (std::size_t index = 0; index < count; ++index) {
      const ParticleInstance& drawn = *next++;
      const Particle& read = particles[index];
      CHECK(drawn.position.x == Approx(read.position.x));
      CHECK(drawn.position.z == Approx(read.position.z));
      CHECK(drawn.size == Approx(read.size.x));
      CHECK(drawn.rotation == read.rotation.z);
      CHECK(std::abs((drawn.color >> 8U & 255U) - read.color.g / batch.brightness * 255) < 0.51);
      CHECK(std::abs((drawn.color >> 24U) - read.color.a * 255) < 0.51);
    }
  }
}

TEST_CASE("a batch names its material, and a renderer that is off draws nothing") {
  BakedContent content("Look: {Type: GameDataMaterial}\n" + effect_with(R"(
      a: {Emission: {Bursts: [{Count: 2}]}, Renderer: {Enabled: false}},
      b: {Emission: {Bursts: [{Count: 3}]}, Renderer: {Material: Look}})"));
  particles::Simulator simulator(system_allocator(), content.catalog);
  CHECK(simulator.effects().create("Look").code() == ErrorCode::wrong_type);
  REQUIRE(simulator.effects().create("Fx"));
  simulator.step(step_seconds);
  const ParticleDrawList list = simulator.write_draw_list();
  // Creating more must not take the frame's list away.
  for (int more = 0; more < 10; ++more) {
    REQUIRE(simulator.effects().create("Fx"));
  }
  REQUIRE(list.batches.size() == 1);
  CHECK(list.batches[0].material == Id("Look"));
  CHECK(list.instances.size() == 3);
  CHECK(list.instances[2].size == 1);
}

TEST_CASE("frames, and playing an effect again, allocate nothing") {
  Stage stage(every_module(100));
  const std::size_t before = stage.allocator.allocations;
  for (int frame = 0; frame < 60; ++frame) {
    stage.run(1);
    CHECK_FALSE(stage.simulator.write_draw_list().instances.empty());
  }
  stage.effects.destroy(stage.effect);
  REQUIRE(stage.effects.create("Fx"));
  CHECK(stage.allocator.allocations == before);
}

TEST_CASE("a plain particle takes 40 bytes besides its instance record") {
  const Stage plain("a: {MaxParticles: 100000, Renderer: {Enabled: false}, GravityModifier: 1}");
  CHECK(plain.allocator.bytes_held < 41 * 100000);
  // Noise bends the way, so drawing between steps needs the last position too.
  const Stage stirred("a: {MaxParticles: 100000, Renderer: {Enabled: false}, Noise: {}}");
  CHECK(stirred.allocator.bytes_held < 53 * 100000);
}

TEST_CASE("each refused allocation is an error that leaves the simulator usable") {
  BakedContent content(effect_with(stream));
  for (std::size_t allowed = 0;; ++allowed) {
    RationedAllocator allocator;
    allocator.allowed = allowed;
    particles::Simulator simulator(allocator, content.catalog);
    const Result<Effect> first = simulator.effects().create("Fx");
    if (first) {
      break;
    }
    CHECK(first.code() == ErrorCode::out_of_memory);
    allocator.allowed = SIZE_MAX;
    REQUIRE(simulator.effects().create("Fx"));
    simulator.step(step_seconds);
    CHECK(simulator.write_draw_list().instances.size() == 1);
  }
}

}  // namespace
}  // namespace kiln::test
