// What `kiln snapshot` says, in each of its formats.
#include "snapshot/studio.h"

namespace kiln::test {
namespace {

/// The starter, recorded, and then with an edit, a new definition and one less.
void make_edited_starter(const Studio& project) {
  project.copy_from_source("samples/starter");
  project.write("content/old.yaml", "Old: {Type: GameDataActorScope}");
  project.update();
  project.edit("content/sparks.yaml", "RateOverTime: 60", "RateOverTime: 90");
  project.write("content/old.yaml", "Fresh: {Type: GameDataActorScope}");
}

std::string without(std::string text, const std::string& part) {
  for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at)) {
    text.erase(at, part.size());
  }
  return text;
}

TEST_CASE("a check says what changed and why, exits 1 and writes no snapshot") {
  const Studio project;
  make_edited_starter(project);
  const Studio::Files before = project.files();
  const Outcome outcome = project.run("snapshot", {"--junit", project.path("results.xml")});
  CHECK(outcome.status == 1);
  CHECK(project.touched_since(before) == "");
  const std::string root = project.path() + '/';
  check_golden("snapshot/changes.txt", without(outcome.out, root));
  check_golden("snapshot/changes.xml", without(project.read("results.xml"), root));
  const std::string github = without(project.run("snapshot", {"--format", "github"}).out, root);
  CHECK(has(github, "::error file=snapshots/Old.snap,title=Snapshot of Old is removed::"));
  CHECK(has(github, "::error file=content/old.yaml,line=1,"));

  project.update();
  CHECK(project.run("snapshot").out == "11 snapshots: 11 unchanged\n");
  CHECK(project.run("snapshot").status == 0);
}

TEST_CASE("JSON has each changed fact, and what caused it") {
  const Studio project;
  make_edited_starter(project);
  const Json report = project.report();
  CHECK(report["stats"].compact() ==
        R"({"unchanged":6,"changed":4,"new":1,"removed":1,"invalid":0})");
  const Json hero = report["snapshots"][2];
  CHECK(hero["id"].text() == "Hero");
  CHECK(hero["causes"].compact() == R"(["Sparks"])");
  CHECK(report["snapshots"][4]["changes"][0].compact() ==
        R"({"section":"Fields","key":"Systems.sparks.Emission.RateOverTime",)"
        R"("before":"60","after":"90"})");
}

TEST_CASE("a change that only a hash shows is put in words") {
  const Studio project(std::string(shot) + "Gun: {Type: GameDataActorParticle, Particle: Shot}");
  project.update();
  project.edit("content.yaml", "Loop: false",
               "Loop: false\n      ColorOverLifetime: {Color: \"#ff0000\"}");
  CHECK(project.report()["snapshots"][0]["explanation"].compact() ==
        R"(["it uses `Shot`, which changed",)"
        R"("at 0.25 s and 1 s, it looks or sounds different, though its state is the same"])");
  project.update();
  project.write("kiln.yaml", "Snapshots: {Rules: [{Ids: [Shot], Times: [0.25, 1, 2.5]}]}");
  CHECK(has(project.run("snapshot").out,
            "  - it is now recorded at 2.5 s\n  - it is no longer recorded at 3 s\n"));
}

TEST_CASE("--id checks and updates only what it names") {
  const Studio project;
  make_edited_starter(project);
  const Studio::Files before = project.files();
  CHECK(project.verdicts({"--id", "Hit"}) == "");
  CHECK(project.verdicts({"--id", "*wordSparks", "--id", "Old"}) ==
        "changed BigSwordSparks, removed Old, changed SwordSparks");
  const Outcome misspelt = project.run("snapshot", {"--update", "--id", "Hero", "--id", "Spraks"});
  CHECK(misspelt.status == 1);
  CHECK(has(misspelt.out, "did you mean `Sparks`?"));
  project.update({"--id", "Sparks"});
  CHECK(project.touched_since(before) == "Sparks.snap");
}

TEST_CASE("content with errors is an error in the JUnit file too, and removes no snapshot") {
  const Studio project(shot);
  project.update();
  project.edit("content.yaml", "Loop", "Lop");
  CHECK(project.run("snapshot", {"--update", "--junit", project.path("out/a.xml")}).status == 1);
  CHECK(has(project.read("out/a.xml"), R"(tests="1" failures="0" errors="1")"));
  CHECK(has(project.read("out/a.xml"), "content.yaml:5: "));
  CHECK(project.files().contains("Shot.snap"));
}

TEST_CASE("an id stays text in every format") {
  const Studio project(R"("<a & \"b\">\uffff: ##[x]": {Type: GameDataActorScope})");
  const Outcome text = project.run("snapshot", {"--junit", project.path("a.xml")});
  CHECK_FALSE(has(text.out, "##["));
  CHECK(has(project.read("a.xml"), R"( name="&lt;a &amp; &quot;b&quot;&gt;\uffff: )"));
  project.update();
  CHECK(project.verdicts() == "");
  project.write("content.yaml", "");
  CHECK(project.verdicts() == "removed <a & \"b\">\uffff: ##[x]");
}

TEST_CASE("long lists are cut short unless --all is given") {
  std::string content;
  for (int index = 0; index < 50; ++index) {
    content += "Look" + std::to_string(index) + ": {Type: GameDataMaterial}\n";
  }
  const Studio project(content);
  CHECK(has(project.run("snapshot").out, "\nand 10 more; `--all` lists them\n"));
  CHECK(has(project.run("snapshot", {"--all"}).out, "`Look9`"));
}

TEST_CASE("flags that make no sense are bad usage") {
  const Studio project(shot);
  CHECK(project.run("snapshot", {"--pictures", "--no-pictures"}).status == 2);
  for (const char* folder : {"../outside", "/tmp", "."}) {
    CHECK(project.run("snapshot", {"--update", "--folder", folder}).status == 2);
  }
  CHECK(run_kiln({"snapshot", project.build()}).status == 2);
}

}  // namespace
}  // namespace kiln::test
