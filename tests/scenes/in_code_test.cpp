#include <vector>

#include "scenes.h"
#include "script.h"
#include "sequence/stage.h"

namespace kiln::test {
namespace {

struct Cast {
  scenes::Script game;
  scenes::Player player;
};

struct Theatre : Cast, SequenceStage {
  Theatre() {
    REQUIRE(runner.provide<scenes::Presentation>(&game));
    REQUIRE(runner.provide<scenes::Cutscenes>(&game));
  }
  /// What the game is asked in that time.
  std::string pass(double seconds) {
    for (int count = 0; count < seconds * 40 - 0.5; ++count) {
      game.pass(1.0 / 40);
      runner.tick(1.0 / 40);
    }
    return game.take();
  }
};

TEST_CASE_FIXTURE(Theatre, "the chest waits for a fresh click, and its event opens the door") {
  TriggerSource zone;
  const Subscription entering = granted(runner.bind(zone, granted(scenes::open_chest())));
  const Subscription opening = granted(runner.bind<scenes::ChestOpened>(
      runner.events(), granted(scenes::open_door()),
      [](const scenes::ChestOpened& event) { return event.opener; }));
  player.clicked = true;
  zone.fire(&player);
  zone.fire(&player);
  CHECK(pass(5) == "sound chime, show chest");
  SUBCASE("clicked") {
    player.clicked = true;
    CHECK(pass(1) == "sound creak, sound rumble");
    CHECK(pass(0.1) == "hide door");
  }
  SUBCASE("the player leaves the game") {
    runner.source_gone(&player);
    CHECK(pass(5) == "hide chest");
  }
  CHECK(runner.count() == 0);
}

TEST_CASE_FIXTURE(Theatre,
                  "a fruit rewards on arrival, and one that is replaced is only recycled") {
  const Sequence gather = granted(scenes::gather_fruit());
  std::vector<int> gathered;
  const Subscription token = granted(runner.events().subscribe<scenes::FruitGathered>(
      [&](const scenes::FruitGathered& event) { gathered.push_back(event.id); }));
  scenes::Player other;
  runner.state<scenes::Fruit>(play(gather, &player))->id = 3;
  runner.state<scenes::Fruit>(play(gather, &other))->id = 4;
  CHECK(pass(0.1) == "sound pluck, sound fizz, sound pluck, sound fizz");
  runner.state<scenes::Fruit>(play(gather, &player))->id = 5;
  CHECK(pass(0.25) == "hide fruit, sound pluck, sound fizz, land fruit, hide fruit");
  CHECK(pass(0.1) == "land fruit, hide fruit");
  CHECK(gathered == std::vector<int>{4, 5});
  CHECK(player.fruit == 1);
  CHECK(game.highest == doctest::Approx(3));
}

TEST_CASE_FIXTURE(Theatre, "the gift box's panel stays open for a player who grazes the edge") {
  const Sequence enter = granted(scenes::enter_gift_box());
  const Sequence leave = granted(scenes::leave_gift_box());
  const auto cross = [&](bool inwards, double seconds) {
    player.at_gift_box = inwards;
    play(inwards ? enter : leave, &player);
    return pass(seconds);
  };
  CHECK(cross(true, 1) == "show panel");
  CHECK(cross(false, 0.1).empty());
  CHECK(cross(true, 1) == "show panel");
  CHECK(cross(false, 0.175).empty());
  CHECK(pass(0.025) == "hide panel");
}

TEST_CASE_FIXTURE(Theatre, "the close-up restores the view on a click, a timeout or a cancel") {
  const SequenceRun run = play(granted(scenes::close_up()), &player);
  CHECK(pass(0.35) == "hide HUD, show dialogue");
  CHECK(game.zoomed == 1);
  std::string warnings;
  SUBCASE("a click") {
    player.clicked = true;
  }
  SUBCASE("a timeout") {
    warnings = "[sequence `CloseUp`, step `click`: timed out after 15 s]";
  }
  SUBCASE("a cancel") {
    runner.stop(run);
  }
  CHECK(pass(15) == "hide dialogue, show HUD");
  CHECK(game.zoomed == 0);
  CHECK(heard() == warnings);
}

TEST_CASE_FIXTURE(Theatre, "the rocket's cutscene is unloaded however it ends") {
  const SequenceRun run = play(granted(scenes::launch_rocket(false)), &player);
  SUBCASE("played through") {
    CHECK(pass(4) == "load rocket, sound fanfare, start, unload");
  }
  SUBCASE("cancelled while it loads") {
    pass(0.25);
    runner.stop(run);
    CHECK(pass(4) == "unload");
  }
  SUBCASE("cancelled while it plays") {
    pass(1);
    runner.stop(run);
    CHECK(pass(4) == "stop, unload");
  }
  SUBCASE("never loaded") {
    game.load_seconds = 60;
    CHECK(pass(6) == "load rocket, sound fanfare, unload");
    CHECK(heard().ends_with("step `cutscene`: the cutscene is not loaded]"));
  }
  CHECK(runner.count() == 0);
}

TEST_CASE_FIXTURE(Theatre, "a weak device loads no cutscene") {
  play(granted(scenes::launch_rocket(true)), &player);
  CHECK(pass(1) == "show picture, hide picture");
}

}  // namespace
}  // namespace kiln::test
