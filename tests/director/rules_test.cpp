#include "director/show.h"
#include "support/findings.h"

namespace kiln::test {
namespace {

/// The messages of `kiln check`, with a sequence that waits and one that does not to link to.
std::string complaints(std::string_view steps, std::string_view on_cancel = "") {
  const Sandbox project(sequence_of(steps, on_cancel) + R"(
Slow: {Type: GameDataSequence, Steps: [{Sequence: Slower}]}
Slower: {Type: GameDataSequence, Steps: [{WaitFrames: 1}]}
Quick: {Type: GameDataSequence, Steps: [{Publish: Done}]}
Crate: {Type: GameDataPrefab, Root: {}}
Spot: {Type: GameDataActorSite}
)");
  std::string result;
  for (const Json& each : project.check().items()) {
    result += (result.empty() ? "" : "; ") + each["code"].text() + ": " + each["message"].text();
  }
  return result;
}

TEST_CASE("a sequence that nests itself is a cycle") {
  CHECK(complaints("{Sequence: S}").starts_with("cycle"));
  CHECK(complaints("{Wait: 1}", "{Sequence: S}").starts_with("cycle"));
  CHECK(findings("A: {Type: GameDataSequence, Steps: [{Parallel: [{Sequence: B}]}]}\n"
                 "B: {Type: GameDataSequence, Steps: [{Repeat: {Steps: [{Sequence: A}]}}]}")
            .starts_with("cycle"));
}

TEST_CASE("each kind of wait is an error in OnCancel, also behind links") {
  for (const std::string wait :
       {"Wait: 0", "WaitFrames: 1", "WaitUntil: ready", "DoBlocking: load",
        "PlayTransient: {Link: Spot, Wait: true}", "PlayAnimation: {Clip: Idle, Wait: true}",
        "Tween: {Scale: [1, 1, 1], Duration: 1}"}) {
    CHECK(complaints("{Wait: 1}", "{Parallel: [{" + wait + "}]}") ==
          "invalid-sequence: `OnCancel` of `S` must finish at once, but this `" +
              wait.substr(0, wait.find(':')) + "` waits");
  }
  CHECK(complaints("{Wait: 1}", "{Sequence: Slow}") ==
        "invalid-sequence: `OnCancel` of `S` must finish at once, but `Slow` waits");
  CHECK(complaints("{Wait: 1}", "{Sequence: Quick}, {Tween: {Scale: [1, 1, 1], Duration: 0}}")
            .empty());
}

TEST_CASE("an endless repeat must wait, if only behind links") {
  const auto looping = [](std::string_view step) {
    return complaints(fmt::format("{{Repeat: {{Steps: [{{{}}}]}}}}", step));
  };
  for (const char* step : {"Publish: Again", "Wait: 0", "WaitFrames: 0",
                           "WaitUntil: {Condition: ready, Timeout: 0}", "Sequence: Quick"}) {
    CHECK(looping(step) == "invalid-sequence: this `Repeat` of `S` never ends and never waits");
  }
  for (const char* step : {"Wait: 1ms", "WaitUntil: ready", "DoBlocking: load", "Sequence: Slow"}) {
    CHECK(looping(step).empty());
  }
  CHECK(looping("Sequence: Missing").find("invalid-sequence") == std::string::npos);
}

TEST_CASE("a step behind an endless repeat is one warning, but not a step beside it") {
  const std::string endless = "{Repeat: {Steps: [{Wait: 1}]}}";
  const std::string expected = "no-effect: `S` never comes to this `Publish`";
  CHECK(complaints(endless + ", {Publish: Done}, {Wait: 1}") == expected);
  CHECK(complaints("{Parallel: [" + endless + ", {Wait: 1}]}, {Publish: Done}") == expected);
  CHECK(
      complaints("{Wait: 1}, {Parallel: [" + endless + ", {Wait: 1}]}", "{Publish: Done}").empty());
}

TEST_CASE("a group needs steps, and a step its subject") {
  const std::pair<const char*, const char*> cases[] = {
      {"", "`S` has no steps"},
      {"{Parallel: []}", "this `Parallel` has no steps"},
      {"{Sequence: []}", "this `Sequence` has no steps"},
      {"{Repeat: {Steps: []}}", "this `Repeat` has no steps"},
      {"{Do: ''}", "`Action` may not be empty"},
      {"{Free: ''}", "`Free` may not be empty"},
      {"{Free: /}", "the root entity cannot be freed"},
      {"{Tween: {Duration: 1}}", "this `Tween` changes nothing"},
      {"{PlayAnimation: {Wait: true}}", "`PlayAnimation` takes either a `Clip` or a `Link`"},
      {"{Spawn: Crate}, {Free: Crat}", "`S` spawns nothing named `Crat`"},
      {"{ClearSlot: {Slot: mood, Entity: Lid/Hinge}}", "`S` spawns nothing named `Lid`"},
      {"{Spawn: {Prefab: Crate, Name: a/b}}",
       "`a/b` would be read as a path, so it cannot name a `Spawn`"}};
  for (const auto& [steps, message] : cases) {
    CHECK(complaints(steps) == std::string("invalid-sequence: ") + message);
  }
  CHECK(complaints("{PlaySound: Spot}").starts_with("wrong-link-type"));
  CHECK(complaints("{ClearSlot: " + std::string(65, 'x') + "}") ==
        "invalid-sequence: a slot's name has at most 64 bytes");
}

TEST_CASE("the compiler and the runtime agree on the limit of steps") {
  const auto with_rounds = [](int count) {
    return sequence_of(
        "{Wait: 1}", fmt::format("{{Repeat: {{Count: {}, Steps: [{{Publish: Again}}]}}}}", count));
  };
  CHECK(Show(with_rounds(65534)).sequences.get("S"));
  CHECK(findings(with_rounds(65535)) == "limit-exceeded 1:1");

  std::string doubling = "D0: {Type: GameDataSequence, Steps: [{Wait: 1}]}\n";
  for (int level = 1; level <= 20; ++level) {
    doubling += fmt::format(
        "D{0}: {{Type: GameDataSequence, Steps: [{{Sequence: D{1}}}, {{Sequence: D{1}}}]}}\n",
        level, level - 1);
  }
  CHECK(findings(doubling) == "limit-exceeded 16:1");
}

TEST_CASE("arguments that the game's schema declares are checked, and defaults are filled in") {
  const auto project_with = [](const Sandbox& project, std::string_view arguments) {
    project.write("content.yaml", sequence_of(fmt::format(
                                      "{{Do: {{Action: give, Arguments: {{{}}}}}}}", arguments)));
    declare_types(project,
                  "  give: {Extends: ActionArguments, Fields: {Item: {Type: Text, Required: true}, "
                  "Count: {Type: Int, Default: 3, Min: 1}}}\n");
  };
  const Sandbox project;
  for (const auto& [arguments, code] : {std::pair{"Item: key, Cuont: 1", "unknown-field"},
                                        {"Item: key, Count: 0", "out-of-range"},
                                        {"Count: 1", "missing-field"}}) {
    project_with(project, arguments);
    CHECK(findings(project).find(code) != std::string::npos);
  }
  project_with(project, "Item: key");
  World world = granted(World::create());
  REQUIRE(world.content().mount(project.build().c_str()));
  std::int64_t count = 0;
  REQUIRE(world.sequences().register_action("give", [&](const Property& arguments) {
    count = arguments.field("Count").value_or(count);
  }));
  REQUIRE(world.sequences().play("S"));
  world.step(0.1);
  CHECK(count == 3);
}

}  // namespace
}  // namespace kiln::test
