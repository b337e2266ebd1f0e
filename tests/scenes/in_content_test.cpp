#include "kiln/prefabs.h"
#include "kiln/sequences.h"
#include "script.h"
#include "sequence/stage.h"
#include "support/scenario.h"

namespace kiln::test {
namespace {

struct SampleGame {
  SampleGame() {
    project.copy_from_source("samples/scenes");
    REQUIRE(world.content().mount(project.build().c_str()));
    REQUIRE(world.prefabs().spawn({.prefab = "Vault"}));
    const auto widget = [](const Property& arguments) {
      return arguments.field("Widget").value_or(std::string_view());
    };
    REQUIRE(sequences.register_action(
        "show", [this, widget](const Property& given) { game.show(widget(given)); }));
    REQUIRE(sequences.register_action(
        "hide", [this, widget](const Property& given) { game.hide(widget(given)); }));
    REQUIRE(sequences.register_condition("clicked", [this] { return player.clicked; }));
    REQUIRE(sequences.register_condition("away", [this] { return !player.at_gift_box; }));
  }
  SequenceRun play(Id id, std::string_view source = "Vault") {
    return granted(sequences.play(id, world.entities().find(source)));
  }
  std::string pass(int steps) {
    for (; steps > 0; --steps) {
      world.step(1.0 / 60);
    }
    return game.take();
  }
  Matrix place(std::string_view path) {
    return granted(world.entities().global_transform(world.entities().find(path)));
  }

  scenes::Script game;
  scenes::Player player;
  Sandbox project;
  World world = granted(World::create());
  Sequences sequences = world.sequences();
};

TEST_CASE_FIXTURE(SampleGame, "in YAML, the chest and its door open, and shut again on a cancel") {
  CHECK(project.check().items().empty());
  const SequenceRun run = play("OpenChest", "Vault/Chest");
  pass(29);
  player.clicked = true;
  pass(1 + 36 + 30);
  check_near(place("Vault/Chest/Lid").y, {0, 0, -1});
  check_near(place("Vault/Door").origin, {4, 1.5F, 0});
  sequences.runner().stop(run);
  check_near(place("Vault/Chest/Lid").y, {0, 1, 0});
  check_near(place("Vault/Door").origin, {4, 0, 0});
}

TEST_CASE_FIXTURE(SampleGame,
                  "in YAML, the gift box's panel closes a moment after the player has left") {
  play("EnterGiftBox");
  play("LeaveGiftBox");
  CHECK(pass(11) == "show panel");
  CHECK(pass(1) == "hide panel");
}

TEST_CASE_FIXTURE(SampleGame, "in YAML, a cancelled close-up restores the view") {
  const SequenceRun run = play("CloseUp", "Vault/Camera");
  CHECK(pass(21) == "hide HUD, show dialogue");
  check_near(place("Vault/Camera").origin, {0, 1.6F, 1});
  sequences.runner().stop(run);
  CHECK(pass(0) == "hide dialogue, show HUD");
  check_near(place("Vault/Camera").origin, {0, 2, 8});
}

TEST_CASE_FIXTURE(SampleGame, "in YAML, the rocket climbs as it spins, and is freed") {
  play("Launch");
  pass(3 * 60 + 60);
  check_near(place("Rocket").origin, {0, 2 + 100.0F / 16, -20});
  check_near(place("Rocket").x, {-1, 0, 0});
  pass(3 * 60 + 1);
  CHECK_FALSE(world.entities().find("Rocket"));
}

}  // namespace
}  // namespace kiln::test
