// What a snapshot holds, and what it does not depend on.
#include "kiln/instruction_set.h"
#include "snapshot/studio.h"

namespace kiln::test {
namespace {

TEST_CASE("a snapshot has the fields that are set, the baked figures, counts, bounds and events") {
  const Studio project;
  project.copy_from_source("samples/starter");
  project.update();
  const std::string model = project.read("snapshots/Squire.snap");
  CHECK(has(model, "\n  Sockets.sword_tip.Offset: [0, 0, 0.9]\n"));
  CHECK(has(model, "\nBaked:\n  Triangles: 108\n"));
  CHECK_FALSE(has(model, "AnimationTolerance"));
  const std::string hit = project.read("snapshots/Hit.snap");
  CHECK(has(hit, "\n  voices: 1\n"));
  CHECK(has(hit, "\nEvents:\n  created SwordClang: at 0 s\n"));
  CHECK(project.verdicts() == "");
}

TEST_CASE("bounds are those of what is drawn") {
  const Studio project;
  project.copy_from_source("samples/starter");
  project.write("content/statue.yaml",
                "Stone: {Type: GameDataModel, Asset: /assets/squire.glb}\n"
                "Statue: {Type: GameDataActorModel, Model: Stone, Scale: 2, Offset: [0, 0, 0]}\n");
  project.update();
  // Twice the rest pose, which is 0.84 m wide and 1.8 m high.
  CHECK(
      has(project.read("snapshots/Statue.snap"), "bounds: [-0.84, 0, -0.38] to [0.84, 3.6, 1.8]"));
}

TEST_CASE("each moment has the hash that `kiln simulate` gives for its time") {
  const Studio project;
  project.copy_from_source("samples/starter");
  project.write("kiln.yaml",
                "Snapshots: {Rules: [{Times: [2, 0.7, 0], Seed: 5, StopAt: 1.3, "
                "Velocity: [1, 0, 0]}]}");
  project.update();
  for (const std::string time : {"0", "0.7", "2"}) {
    const Json played = project
                            .run("simulate", {"Hero", "--time", time, "--seed", "5", "--stop-at",
                                              "1.3", "--velocity", "1,0,0", "--format", "json"})
                            .json();
    CHECK(has(project.read("snapshots/Hero.snap"),
              "At " + time + " s:\n  state: " + played["hash"].text()));
  }
}

TEST_CASE("an edit touches its own snapshot and those of its users") {
  const Studio project;
  project.copy_from_source("samples/starter");
  project.update();
  const Studio::Files before = project.files();
  std::string touched;
  SUBCASE("an effect") {
    project.edit("content/sparks.yaml", "RateOverTime: 60", "RateOverTime: 90");
    touched = "BigSwordSparks.snap Hero.snap Sparks.snap SwordSparks.snap";
  }
  SUBCASE("a texture's pixels") {
    const Sandbox gallery;
    gallery.copy_from_source("samples/gallery/assets");
    project.write("assets/spark.png", gallery.read("ring.png"));
    touched = "SparkSprite.snap";
  }
  SUBCASE("new definitions, before and after the rest") {
    project.write("content/a.yaml", "Early: {Extends: Sparks}\nAlly: {Extends: Hero}");
    project.write("content/z.yaml", shot);
    touched = "Ally.snap Early.snap Shot.snap";
  }
  SUBCASE("files that move, another name, and other packs") {
    std::filesystem::rename(project.path("content/sparks.yaml"), project.path("content/a.yaml"));
    project.write("kiln.yaml",
                  "Name: other\nCompression: Zstd\nPacks: {a: {Roots: [Hit]}, b: {Roots: [Hero]}}");
  }
  project.update();
  CHECK(project.touched_since(before) == touched);
}

TEST_CASE("a text changes neither its font's snapshot nor those of the font's other texts") {
  const Studio project(
      "Face: {Type: GameDataFont, Characters: xyz}\n"
      "Hello: {Type: GameDataActorText, Text: Hello, Font: Face}\n"
      "Other: {Type: GameDataActorText, Text: abc, Font: Face}\n"
      "Plain: {Type: GameDataActorText, Text: Plain}\n");
  project.update({"--pictures"});
  const Studio::Files before = project.files();
  project.edit("content.yaml", "Text: abc", "Text: ÆØÅ Ωψξ");
  project.write("more.yaml", "Third: {Type: GameDataActorText, Text: Ñandú Ж}");
  project.update();
  CHECK(project.touched_since(before) == "Other.png Other.snap Third.snap");
  project.edit("content.yaml", "xyz", "xyzé");
  CHECK(project.verdicts() == "changed Face");
}

TEST_CASE("snapshots do not depend on threads, the instruction set or the rest of the project") {
  const Studio project;
  project.copy_from_source("samples/gallery");
  project.write("kiln.yaml", "Sources: [content]\nSnapshots: {Rules: [{Times: [0.3, 1]}]}");
  project.update({"-j", "1", "--isa", "scalar"});
  for (const InstructionSet set : instruction_sets) {
    if (is_available(set)) {
      CHECK(project.verdicts({"-j", "3", "--isa", std::string(name_of(set))}) == "");
    }
  }
  // With so many others, each plays from a pack of its own.
  std::string others;
  for (int index = 0; index < 2000; ++index) {
    others += "Other" + std::to_string(index) + ": {Type: GameDataMaterial}\n";
  }
  project.write("content/others.yaml", others);
  project.edit("kiln.yaml", "1]}", "1]}, {Ids: [Other*], Skip: true}");
  CHECK(project.verdicts() == "");
}

TEST_CASE("rules give a sequence its source and its conditions") {
  const Studio project;
  project.copy_from_source("samples/scenes");
  project.write("kiln.yaml", R"(Sources: [content]
Schemas: [types/actions.yaml]
Snapshots:
  Folder: tests/golden
  Rules:
    - {Times: [], Seed: 3}
    - {Ids: [Open*], Times: [3], Source: Vault, SourceEntity: Chest, Conditions: {clicked: 0.7s}}
    - {Ids: [Launch], Skip: true}
)");
  project.update();
  const Studio::Files files = project.files("tests/golden");
  CHECK(has(files.at("OpenChest.snap"), "Played:\n  seed: 3\n  condition clicked: from 0.7 s\n"));
  CHECK(has(files.at("OpenChest.snap"), "publish ChestOpened: at 1.3 s\n"));
  CHECK(has(files.at("OpenChest.snap"), "entity Vault/Door: at [4, 3, 0]\n"));
  CHECK_FALSE(has(files.at("CloseUp.snap"), "state"));
  CHECK_FALSE(files.contains("Launch.snap"));

  CHECK(run_kiln({"rename", "Vault", "Crypt", project.path()}).status == 0);
  CHECK(has(project.read("kiln.yaml"), "Source: Crypt"));
  project.edit("kiln.yaml", "SourceEntity: Chest", "SourceEntity: Nowhere");
  project.update();
  CHECK(has(project.read("tests/golden/OpenChest.snap"),
            "refused: \"`Crypt` has no entity `Nowhere`\""));
}

TEST_CASE("a rule that names nothing is an error at its place") {
  const Studio project(shot);
  const std::pair<std::string, std::string> cases[] = {
      {"Ids: [Shto]", "unknown-id"},          {"Ids: [X*]", "unknown-id"},
      {"Source: Nobody", "unknown-id"},       {"Source: Shot", "wrong-link-type"},
      {"SourceEntity: Lid", "missing-field"}, {"Times: [601]", "out-of-range"},
      {"Conditions: {a: -1}", "out-of-range"}};
  for (const auto& [rule, code] : cases) {
    project.write("kiln.yaml", "Snapshots:\n  Rules:\n    - {" + rule + "}\n");
    const Json error = project.report({"--update"})["diagnostics"][0];
    CHECK(error["code"].text() == code);
    CHECK(error["line"].number() == 3);
  }
  CHECK(project.files().empty());
}

TEST_CASE("a large definition has a small snapshot, which still sees every edit") {
  std::string level = "Town:\n  Type: GameDataLevel\n  Root:\n    Children:\n";
  for (int index = 0; index < 1500; ++index) {
    const std::string number = std::to_string(index);
    level += "      House" + number + ": {Position: [" + number + ", 0, 1]}\n";
  }
  const Studio project(level);
  project.update();
  CHECK(project.read("snapshots/Town.snap").size() < 25'000);
  project.edit("content.yaml", "[1499, 0, 1]", "[1499, 0, 2]");
  CHECK(project.verdicts() == "changed Town");
}

}  // namespace
}  // namespace kiln::test
