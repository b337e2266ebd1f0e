#include <doctest/doctest.h>

#include "stage.h"

namespace kiln::test {
namespace {

/// Effects that emit one particle a step, which stays within a metre and lives for a second.
struct Scene {
  explicit Scene(const std::string& culling, const std::string& system = "")
      : content("Fx: {Type: GameDataParticle, Culling: {" + culling +
                "}, Systems: {a: {Duration: 1, StartLifetime: 1, StartSpeed: 1, StartSize: 0.1, "
                "SimulationSpace: World, Emission: {RateOverTime: 60}, " +
                system + "}}}\nMinor: {Extends: Fx, Culling: {Priority: -1}}") {
    look_from({0, 0, 10});
  }

  void look_from(Vector3 position) {
    REQUIRE(effects.set_viewpoint(Viewpoint{.position = position, .field_of_view = 90, .aspect = 1})
                .code() == ErrorCode::none);
  }
  /// How many `effect` emits in this many steps.
  std::uint64_t emits(int steps) {
    const std::uint64_t before = effects.system(effect, 0).emitted;
    for (int step = 0; step < steps; ++step) {
      simulator.step(step_seconds);
    }
    return effects.system(effect, 0).emitted - before;
  }
  std::size_t drawn() { return simulator.write_draw_list().instances.size(); }

  BakedContent content;
  particles::Simulator simulator{system_allocator(), content.catalog};
  Effects effects = simulator.effects();
  Effect effect = *effects.create("Fx");
};

TEST_CASE(
    "a looping effect pauses once its radius leaves the view, and is drawn as soon as it is back") {
  Scene scene("Radius: 2");
  // The view's edge is at 45 degrees, so a sphere of radius 2 leaves it 2.83 m further along X.
  scene.look_from({12.7F, 0, 10});
  CHECK(scene.emits(30) == 30);
  scene.look_from({12.9F, 0, 10});
  CHECK(scene.emits(30) == 0);
  CHECK(scene.drawn() == 0);
  scene.look_from({0, 0, 10});
  CHECK(scene.drawn() == 30);
  CHECK(scene.emits(10) == 10);
}

TEST_CASE("a paused beam wakes when the game moves its points into view") {
  for (const char* culling : {"", "Radius: 2"}) {
    Scene scene(culling, "Renderer: {}, Beam: {}");
    scene.look_from({0, 0, -10});
    scene.emits(130);
    REQUIRE(scene.effects.set_beam_points(scene.effect, {}, Vector3{0, 0, 3}));
    CHECK(scene.emits(10) == 0);
    CHECK(scene.simulator.write_draw_list().strips.vertices.empty());
    REQUIRE(scene.effects.set_beam_points(scene.effect, {}, Vector3{0, 0, -30}));
    CHECK(scene.emits(10) == 10);
    CHECK_FALSE(scene.simulator.write_draw_list().strips.vertices.empty());
  }
}

TEST_CASE("with no radius, an effect is measured for a cycle and a life before it may pause") {
  Scene scene("");
  scene.look_from({0, 0, -10});
  CHECK(scene.emits(115) == 115);
  scene.emits(10);
  CHECK(scene.emits(30) == 0);
  scene.look_from({0, 10.5, 10});  // The emitter is below the view, but its particles rise into it.
  CHECK(scene.emits(30) == 30);
  scene.look_from({0, 0, -10});
  REQUIRE(scene.effects.set_viewpoint(std::nullopt).code() == ErrorCode::none);
  CHECK(scene.emits(30) == 30);
}

TEST_CASE("what must end, or is told to, plays on out of view") {
  for (const auto& [culling, system] :
       {std::pair("Radius: 1", "Loop: false"), {"Radius: 1, Mode: AlwaysSimulate", ""}}) {
    Scene scene(culling, system);
    scene.look_from({0, 0, -10});
    CHECK(scene.emits(30) == 30);
  }
  Scene scene("Radius: 1, Mode: Pause");
  scene.emits(30);
  scene.look_from({0, 0, -10});
  REQUIRE(scene.effects.stop(scene.effect).code() == ErrorCode::none);
  scene.emits(62);
  CHECK_FALSE(scene.effects.is_playing(scene.effect));
}

TEST_CASE("catching up gives the state of never having paused") {
  const std::string hits =
      "Collision: {Planes: [{Position: [0, 0.3, 0], Normal: [0, -1, 0]}], "
      "SendCollisionMessages: true}";
  Scene paused("Radius: 1, Mode: PauseAndCatchup", hits);
  Scene watched("Radius: 1, Mode: PauseAndCatchup", hits);
  paused.look_from({0, 0, -10});
  CHECK(paused.emits(99) == 0);
  paused.look_from({0, 0, 10});
  CHECK(paused.emits(1) == watched.emits(100));
  CHECK(paused.effects.state_hash() == watched.effects.state_hash());
}

TEST_CASE("emission thins out with distance, and beyond the greatest nothing is drawn") {
  Scene scene("ThinDistance: 10, MaxDistance: 30, Mode: AlwaysSimulate");
  CHECK(scene.emits(40) == 40);
  scene.look_from({0, 0, 25});
  CHECK(scene.emits(40) == 10);
  CHECK(scene.drawn() > 0);
  scene.look_from({0, 0, 31});
  CHECK(scene.emits(5) == 0);
  CHECK(scene.drawn() == 0);
}

TEST_CASE("over the budget, the lowest priority stops emitting first") {
  Scene scene("");
  const Effect minor = *scene.effects.create("Minor");
  scene.effects.set_particle_budget(80);
  CHECK(scene.emits(58) == 58);
  CHECK(scene.effects.system(minor, 0).emitted == 40);
  scene.effects.set_particle_budget(0);
  CHECK(scene.emits(10) == 0);
  scene.effects.set_particle_budget(std::nullopt);
  CHECK(scene.emits(10) == 10);
}

}  // namespace
}  // namespace kiln::test
