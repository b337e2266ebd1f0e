// `kiln simulate` on prefabs, levels and sequences, and its tree of actors.
#include <doctest/doctest.h>
#include <fmt/core.h>

#include "support/scenario.h"

namespace kiln::test {
namespace {

struct SimulatedScenes : ScenarioProject {
  SimulatedScenes()
      : ScenarioProject(R"(
Body: {Extends: Figure, Radius: 2}
Spray: {Extends: Drip, Radius: 0.5, AssetLayerScale: 3}
Trail: {Type: GameDataActorParticle, Particle: Spray, Socket: hand, Scale: 2, Offset: [0, 1, 0]}
Leak: {Type: GameDataActorParticle, Particle: Drip, ForceOneShot: true}
Hero: {Type: GameDataUnit, Model: Body, ActorArray: [Trail], ScaleVector: [1, 5, 1]}
Camp:
  Type: GameDataPrefab
  Root: {Position: [10, 0, 0], Children: {Guard: {Position: [1, 2, 3], Unit: Hero}}}
Valley: {Type: GameDataLevel, Root: {Kind: Entity, Children: {Home: {Prefab: Camp}, Well: {Scope: Leak}}}}
March: {Type: GameDataSequence, Steps: [{PlayAnimation: Wave}, {Tween: {Position: [4, 0, 0], Relative: true, Duration: 0.5}}]}
Open:
  Type: GameDataSequence
  Steps: [{PlayTransient: Leak}, {Do: creak}, {WaitUntil: clicked}, {Publish: Opened}]
  OnCancel: [{Publish: Reset}])") {}

  Json play(std::vector<std::string> arguments) const {
    arguments.insert(arguments.end(), {"--format", "json"});
    const Outcome outcome = run("simulate", arguments);
    REQUIRE_MESSAGE(outcome.status == 0, outcome.out, outcome.err);
    return outcome.json();
  }

  /// The events of these kinds, as "enter:Camp@0 exit:Camp@0.5".
  static std::string events(const Json& report, std::string_view kinds) {
    std::string text;
    for (const Json& event : report["events"].items()) {
      if (kinds.find(event["kind"].text()) != std::string_view::npos) {
        text += fmt::format("{}{}:{}@{:.2g}", text.empty() ? "" : " ", event["kind"].text(),
                            event["name"].text(), event["time"].number());
      }
    }
    return text;
  }
};

TEST_CASE_FIXTURE(SimulatedScenes, "a prefab enters, is ready, and exits when it is stopped") {
  const Json whole = play({"Camp"});
  CHECK(whole["entities"].keys() == std::vector<std::string>{"Camp", "Camp/Guard"});
  CHECK(whole["entities"]["Camp/Guard"]["position"].compact() == "[11,2,3]");
  CHECK(whole["systems"]["drops"]["alive"].number() > 20);
  const Json stopped = play({"Camp", "--stop-at", "0.5"});
  CHECK(events(stopped, "enter ready exit") ==
        "enter:Camp@0 enter:Guard@0 ready:Guard@0 ready:Camp@0 exit:Guard@0.5 exit:Camp@0.5");
  CHECK(events(stopped, "destroyed").find("destroyed:Trail") != std::string::npos);
  CHECK(stopped["entities"].size() == 0);
}

TEST_CASE_FIXTURE(SimulatedScenes,
                  "a level is placed, moved and multiplied, whatever the frame time") {
  const Json report =
      play({"Valley", "--position", "0,1,0", "--velocity", "2,0,0", "--instances", "2"});
  CHECK(report["entities"]["Valley#2/Home/Guard"]["position"].compact() == "[13,3,3]");
  CHECK(report["systems"].keys() == std::vector<std::string>{"Drip/drops", "Spray/drops"});
  CHECK(play({"Valley", "--velocity", "2,0,0", "--dt", "0.007"})["hash"].text() ==
        play({"Valley", "--velocity", "2,0,0", "--dt", "0.25"})["hash"].text());
}

TEST_CASE_FIXTURE(SimulatedScenes, "a sequence's condition is false until the flag makes it true") {
  const Json waiting = play({"Open", "--stop-at", "0.75"});
  CHECK(events(waiting, "publish completed cancelled") == "publish:Reset@0.75 cancelled:Open@0.75");
  CHECK(events(waiting, "warning").find("creak") != std::string::npos);
  CHECK(waiting["systems"]["drops"]["emitted"].number() > 20);
  CHECK(events(play({"Open", "--condition", "clicked=500ms"}), "publish completed cancelled") ==
        "publish:Opened@0.5 completed:Open@0.5");
  CHECK(events(play({"--condition", "clicked", "Open"}), "completed") == "completed:Open@0.017");
  CHECK(run("simulate", {"Open", "--condition", "clicked=soon"}).status == 2);
  CHECK(run("simulate", {"Open", "--condition", "=1"}).status == 2);
}

TEST_CASE_FIXTURE(SimulatedScenes,
                  "a sequence plays for a unit, or for an entity within a prefab") {
  const Json guard = play({"March", "--source", "Camp/Guard"});
  CHECK(events(guard, "warning completed") == "completed:March@0.5");
  CHECK(guard["entities"]["Camp/Guard"]["position"].compact() == "[15,2,3]");
  CHECK(events(play({"March", "--source", "Hero", "--instances", "2"}), "warning completed") ==
        "completed:March@0.5 completed:March@0.5");
  CHECK(
      run("simulate", {"March", "--source", "Camp/Cook"}).err.find("`Camp` has no entity `Cook`") !=
      std::string::npos);
  CHECK(run("simulate", {"March", "--source", "Cmap/Guard"}).err.find("`Camp`") !=
        std::string::npos);
  CHECK(run("simulate", {"Hero", "--source", "Camp"}).status == 2);
}

TEST_CASE_FIXTURE(SimulatedScenes, "the tree of actors explains each scale, factor by factor") {
  const Json trail = play({"Hero", "--actors"})["actors"][2];
  CHECK(trail["depth"].number() == 2);
  CHECK(trail["attachment"]["socket"].text() == "hand");
  CHECK(trail["scale"]["fit"].compact() == "[4,4,4]");
  CHECK(trail["scale"]["final"].compact() == "[24,120,24]");
  CHECK(run("simulate", {"Hero", "--actors"})
            .out.find("      Trail (GameDataActorParticle) at (1.000, 5.000, 0.000), on socket "
                      "hand, offset by (0.000, 1.000, 0.000), "
                      "scale (24, 120, 24) = Scale 2 x fit by radius 4 x the scope's (1, 5, 1) x "
                      "AssetLayerScale 3\n") != std::string::npos);
  CHECK_FALSE(play({"Hero"}).has("actors"));
}

}  // namespace
}  // namespace kiln::test
