// What becomes of live effects when the packs change.
#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "kiln/effect_builder.h"
#include "kiln/particle_services.h"
#include "kiln/simple_services.h"
#include "reloading.h"

namespace kiln::test {
namespace {

std::string spray(const std::string& fields, const std::string& more = "") {
  return "Fx: {Type: GameDataParticle, Systems: {a: {Duration: 1, StartLifetime: 0.5, " + fields +
         "}}}\n" + more;
}
constexpr const char* steady = "Emission: {RateOverTime: 60},";

/// It has a name of every sort that an effect views in its pack.
std::string ornate(const std::string& blend, const std::string& more = "") {
  return "Look: {Type: GameDataMaterial, Blend: " + blend + "}\n" + R"(
Fx:
  Type: GameDataParticle
  Parameters: {Power: {Default: 1}}
  Systems:
    a:
      Emission: {RateOverTime: 60}
      Shape: {Type: SkinnedMesh, Mesh: Figure}
      Renderer: {RenderMode: Mesh, Meshes: [Figure], Material: Look, TrailMaterial: Look}
      Trails: {}
      Lights: {Ratio: 1, Light: lamp}
      Trigger: {Colliders: [door], Enter: Callback}
      Multipliers: {Size: Power}
)" + more;
}

TEST_CASE("an unchanged effect goes on untouched, and keeps no view of the old pack") {
  Reloading game(ornate("Additive"));
  const Effect effect = game.effect("Fx");
  game.run(10);
  REQUIRE(game.effects.emit_particles(effect, 0, 5));
  REQUIRE(game.effects.set_transform(effect, {.position = {4, 0, 0}}));
  game.run(10);
  game.effect("Fx");
  game.run(1);
  const std::uint64_t hash = game.effects.state_hash();
  const std::size_t events = game.effects.events().size();
  REQUIRE(events > 0);

  game.edit(ornate("Alpha", "Other: {Extends: Drip}"));
  CHECK(game.effects.state_hash() == hash);
  REQUIRE(game.effects.events().size() == events);
  for (const EffectEvent& event : game.effects.events()) {
    CHECK((event.definition.name == "Fx" && event.name == "a"));
    CHECK((event.slot == "door" || event.slot == "lamp"));
  }
  game.run(10);
  const ParticleDrawList list = game.world.frame().particles;
  REQUIRE((list.batches.size() == 1 && list.strips.batches.size() == 1 && !list.lights.empty()));
  CHECK(list.batches[0].material.name == "Look");
  CHECK(list.batches[0].mesh.model.name == "Figure");
  CHECK(list.strips.batches[0].material.name == "Look");
  CHECK(list.lights[0].slot.name == "lamp");
  CHECK(game.effects.definition(effect).name == "Fx");
  CHECK(game.effects.set_parameter(effect, "Power", 0.5F));
  CHECK(game.effects.services().bind_collider("door", nullptr));
  CHECK(std::string(game.effects.set_shape_pose(effect, "Figure", std::array{Matrix{}}).message())
            .starts_with("the model `Figure`"));
}

/// Has many of the things that a game can set. The edit adds a system before the others.
std::string machine(bool edited) {
  return std::string(
             "Look: {Type: GameDataMaterial}\nFx:\n  Type: GameDataParticle\n  Parameters: {") +
         (edited ? "Unset: {Default: 0.25}, Power: {Max: 3}"
                 : "Power: {Max: 1}, Unset: {Default: 1}") +
         "}\n  Systems:\n" + (edited ? "    added: {Emission: {RateOverTime: 9}}\n" : "") + R"(
    main: {Emission: {RateOverTime: 40}, Multipliers: {StartSpeed: Power, Size: Unset},
           SimulationSpace: Custom, CustomSimulationSpace: deck, Shape: {Type: Sphere},
           ExternalForces: {}, Trails: {}, Renderer: {TrailMaterial: Look}}
    off: {Emission: {RateOverTime: 40}}
    late: {Emission: {RateOverTime: 40}, TimelineControlled: true}
    bolt: {Emission: {Bursts: [{Count: 1}]}, Beam: {}, Renderer: {Material: Look}}
)";
}

Effect operate(Reloading& game, ParticleForceField& field) {
  Effects effects = game.effects;
  const Effect effect =
      game.effect("Fx", {.transform = {{1, 2, 3}}, .seed = 7, .max_trail_points = 50});
  const auto system = [&](const char* name) { return effects.find_system(effect, name).value(); };
  REQUIRE(effects.set_speed(effect, 1.5F));
  REQUIRE(effects.set_tint(effect, {1, 0.5F, 0, 1}));
  REQUIRE(effects.set_scale(effect, 2));
  REQUIRE(effects.set_rate(effect, 0.75F));
  REQUIRE(effects.set_parameter(effect, "Power", 2));
  REQUIRE(effects.set_simulation_space(effect, "deck", {.position = {0, 9, 0}}));
  REQUIRE(effects.set_beam_points(effect, {}, Vector3{5, 5, 5}));
  REQUIRE(effects.set_system_enabled(effect, system("off"), false));
  REQUIRE(effects.services(effect).bind_force_field("", &field));
  game.run(10);
  REQUIRE(effects.play_system(effect, system("late")));
  game.run(20);
  REQUIRE(effects.stop(effect));
  game.run(5);
  REQUIRE(effects.set_paused(effect, true));
  return effect;
}

TEST_CASE("an edited effect is as if it had always played the new definition, with its settings") {
  DirectionalField gust({3, 0, 0});
  Reloading edited(machine(false));
  Reloading fresh(machine(true));
  const Effect effect = operate(edited, gust);
  const Effect expected = operate(fresh, gust);
  edited.edit(machine(true));
  CHECK(edited.effects.count() == 1);
  CHECK(edited.effects.system(effect, 3).alive > 0);
  CHECK(edited.effects.state_hash() == fresh.effects.state_hash());
  REQUIRE(edited.effects.set_paused(effect, false));
  REQUIRE(fresh.effects.set_paused(expected, false));
  edited.run(10);
  fresh.run(10);
  CHECK(edited.effects.state_hash() == fresh.effects.state_hash());
}

TEST_CASE("an update order follows its systems' names, and is dropped when it no longer fits") {
  const auto systems = [](const std::string& list) {
    return "Fx: {Type: GameDataParticle, Systems: {" + list + "}}";
  };
  Reloading edited(systems("a: {}, b: {}"));
  Reloading fresh(systems("b: {}, a: {}"));
  edited.effect("Fx", {.seed = 1, .update_order = std::array{0U, 1U}});
  const Effect expected = fresh.effect("Fx", {.seed = 1, .update_order = std::array{1U, 0U}});
  edited.edit(systems("b: {}, a: {}"));
  CHECK(edited.effects.state_hash() == fresh.effects.state_hash());
  REQUIRE(fresh.effects.set_update_order(expected, {}));
  edited.edit(systems("b: {}"));
  fresh.edit(systems("b: {}"));
  CHECK(edited.effects.state_hash() == fresh.effects.state_hash());
}

TEST_CASE("an effect replays when the model that it emits from changes") {
  const std::string effect =
      spray(std::string(steady) + "StartSpeed: 0, Shape: {Type: Mesh, Mesh: Own}");
  Reloading game(effect + "Own: {Extends: Figure}");
  game.effect("Fx");
  game.run(10);
  game.edit(effect + "Own: {Extends: Figure, AssetLayerScale: 10}");
  const std::span<const ParticleInstance> shown = game.world.frame().particles.instances;
  CHECK(shown.size() == 10);
  CHECK(
      std::ranges::all_of(shown, [](const ParticleInstance& one) { return one.position.x >= 10; }));
}

TEST_CASE("an effect that is too old to replay in full has its first and its latest particles") {
  const auto content = [](const char* rate) {
    return std::string(
               "Fx: {Type: GameDataParticle, Systems: {lasting: {Loop: false, StartLifetime: 9999, "
               "Emission: {Bursts: [{Count: 3}]}}, brief: {MaxParticles: 200000, StartLifetime: "
               "0.5, "
               "Emission: {RateOverTime: ") +
           rate + "}}}}";
  };
  Reloading game(content("1"));
  const Effect effect = game.effect("Fx");
  REQUIRE(game.effects.seek(effect, 20));
  game.edit(content("60"));
  CHECK(game.effects.time(effect) == doctest::Approx(20));
  CHECK(game.effects.system(effect, 0).alive == 3);
  CHECK(game.effects.system(effect, 1).alive == doctest::Approx(30).epsilon(0.05));
  // One a step, and 40 million over its capacity is 198 steps.
  CHECK(game.effects.system(effect, 1).emitted == 198);
}

TEST_CASE("a stop is reported once, whichever side of the reload it falls on") {
  const auto once = [](const char* lifetime) {
    return std::string(
               "Fx: {Type: GameDataParticle, Systems: {a: {Loop: false, Duration: 0.1, "
               "StopAction: Callback, Emission: {Bursts: [{Count: 1}]}, StartLifetime: ") +
           lifetime + "}}}";
  };
  Reloading game(once("1"));
  const Effect finished = game.effect("Fx");
  game.run(70);
  const Effect waiting = game.effect("Fx", {.play = false});
  const Effect cut_short = game.effect("Fx", {.destroy_when_finished = true});
  game.run(30);
  game.edit(once("0.2"));
  game.run(1);
  REQUIRE(game.effects.events().size() == 1);
  CHECK(game.effects.events()[0].effect == cut_short);
  CHECK_FALSE(game.effects.exists(cut_short));

  game.edit(once("9"));
  REQUIRE(game.effects.events().size() == 1);
  CHECK(game.effects.events()[0].name == "a");
  game.run(1);
  CHECK(game.effects.events().empty());
  CHECK((game.effects.exists(finished) && game.effects.exists(waiting)));
  CHECK(game.world.frame().particles.instances.empty());
}

TEST_CASE("an effect whose definition has gone, or is no longer one, is destroyed") {
  Reloading game(spray(steady, "Twin: {Extends: Drip}"));
  const Effect removed = game.effect("Fx");
  const Effect retyped = game.effect("Twin");
  const Effect kept = game.effect("Drip");
  game.run(5);
  game.edit("Twin: {Extends: Beep}");
  CHECK_FALSE(game.effects.exists(removed));
  CHECK_FALSE(game.effects.exists(retyped));
  CHECK(game.effects.create("Fx").code() == ErrorCode::not_found);
  CHECK(game.effects.system(kept, 0).alive == 5);
  game.unmount();
  game.run(1);
  CHECK(game.effects.count() == 0);
  CHECK(game.world.frame().particles.batches.empty());
}

TEST_CASE(
    "an effect built in code follows what it links to, and can be made again once that is back") {
  Reloading game("Look: {Type: GameDataMaterial}");
  draft::GameDataParticle built;
  draft::ParticleSystem& system = draft::add_system(built, "a");
  system.emission.emplace().rate_over_time = draft::constant(60);
  system.renderer->material = "Look";
  REQUIRE(game.effects.define("Coded", built));
  const Effect effect = game.effect("Coded");
  game.run(5);
  game.edit("Look: {Type: GameDataMaterial, Blend: Additive}");
  CHECK(game.world.frame().particles.batches[0].material.name == "Look");
  game.edit("Other: {Extends: Drip}");
  CHECK_FALSE(game.effects.exists(effect));
  CHECK_FALSE(game.effects.create("Coded"));
  game.edit("Look: {Type: GameDataMaterial}");
  game.effect("Coded");
  game.run(5);
  CHECK(game.world.frame().particles.batches[0].material.name == "Look");
}

TEST_CASE("reloading again and again takes no more memory") {
  Reloading game(spray(steady));
  game.effect("Fx");
  std::vector<std::size_t> held;
  for (const char* speed : {"1", "2", "1", "2"}) {
    game.run(5);
    game.edit(spray(std::string(steady) + "StartSpeed: " + speed));
    held.push_back(game.allocator.bytes_held);
  }
  CHECK(held[1] == held[3]);
}

TEST_CASE("a reload that is refused memory leaves each effect as it was, replayed or destroyed") {
  const ScenarioProject before(machine(false));
  const ScenarioProject after(machine(true));
  const std::array paths{before.build(), after.build()};
  int destroyed = 0;
  bool replayed = false;
  for (std::size_t allowed = 0; !replayed; ++allowed) {
    RationedAllocator allocator;
    World world = std::move(*World::create({.allocator = &allocator}));
    REQUIRE(world.content().mount(paths[0].c_str()));
    const Effect effect = *world.effects().create("Fx");
    world.step(0.05);
    allocator.allowed = allocator.allocations + allowed;
    const Status mounted = world.content().mount(paths[1].c_str());
    const std::uint32_t systems = world.effects().system_count(effect);
    CHECK((mounted ? systems == 0 || systems == 5 : systems == 4));
    CHECK(world.effects().count() == (systems > 0 ? 1 : 0));
    destroyed += systems == 0 ? 1 : 0;
    replayed = systems == 5;
    world.step(0.05);
    CHECK(world.frame().particles.instances.empty() == (systems == 0));
  }
  CHECK(destroyed > 3);
}

}  // namespace
}  // namespace kiln::test
