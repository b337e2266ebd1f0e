#include <doctest/doctest.h>

#include <locale>

#include "support/findings.h"

namespace kiln::test {
namespace {

TEST_CASE("every command's help has an example") {
  for (const std::string name : {"init", "check", "build", "dump", "verify", "simulate", "schema",
                                 "explain", "deps", "rename"}) {
    const Outcome help = run_kiln({name, "--help"});
    CHECK(help.status == 0);
    CHECK(help.out.find("Example:\n  kiln " + name) != std::string::npos);
    CHECK(run_kiln({"--help"}).out.find("  " + name + ' ') != std::string::npos);
  }
  CHECK(run_kiln({"--version"}).out.starts_with("kiln 0."));
}

TEST_CASE("the exit status says whose fault it is, and JSON is printed all the same") {
  const Sandbox project("A: {Type: GameDataActorSite}");
  project.write("bad.kpak", "not a pack, but long enough to have had the header of one");
  const std::pair<std::vector<std::string>, int> rows[] = {
      {{"verify", project.path("bad.kpak")}, 1},
      {{"dump", project.path("bad.kpak")}, 1},
      {{"dump", project.path(), "B"}, 1},
      {{"biuld"}, 2},
      {{"check", project.path("nowhere")}, 2},
      {{"check", project.path(), "--no-such-flag"}, 2},
      {{"build", project.path(), "-j", "0"}, 2},
      {{"simulate", project.path(), "A", "--time", "nan"}, 2},
      {{"simulate", project.path(), "A", "--position", "1,2"}, 2},
      {{"build", project.path(), "-o", project.path("bad.kpak/below")}, 3}};
  for (auto [arguments, status] : rows) {
    arguments.insert(arguments.end(), {"--format", "json"});
    const Outcome outcome = run_kiln(arguments);
    INFO(outcome.err);
    CHECK(outcome.status == status);
    CHECK(outcome.json()["diagnostics"][0]["severity"].text() == "error");
  }
}

TEST_CASE("a new project builds cleanly, verifies and plays, and is never overwritten") {
  const Sandbox project;
  REQUIRE(project.run("init").status == 0);
  CHECK(project.run("check", {"--strict"}).status == 0);
  const std::string pack = project.build();
  CHECK(run_kiln({"verify", pack}).status == 0);
  const Outcome played =
      run_kiln({"simulate", pack, "Hero", "--velocity", "-1,0,0", "--format", "json"});
  CHECK(played.json()["systems"]["sparks"]["alive"].number() > 0);

  project.write("kiln.yaml", "Name: mine");
  CHECK(project.run("init").status == 2);
  CHECK(project.read("kiln.yaml") == "Name: mine");
}

TEST_CASE("a name that may be another thing is suggested, but never fixed") {
  for (const auto& [defined, written, certain] : {std::tuple("Sword_L", "Sword_R", false),
                                                  {"Small", "Smell", false},
                                                  {"Spark", "SparkB", false},
                                                  {"Spark_l", "Spark", false},
                                                  {"Spark", "Sprak", true},
                                                  {"Spark", "Sparkk", true}}) {
    const Json found = Sandbox(std::string(defined) + ": {Type: GameDataActorSite}\n" +
                               "U: {Type: GameDataUnit, ActorArray: [" + written + "]}")
                           .check()[0];
    CHECK(found["help"].text() == "did you mean `" + std::string(defined) + "`?");
    CHECK(found["fix"].is_null() == !certain);
  }
}

TEST_CASE("no path is passed over in silence") {
  const Sandbox project("A: {Type: GameDataActorSite}");
  project.build();
  CHECK(run_kiln({"dump", project.path("baked")}).json().has("A"));
  CHECK(run_kiln({"check", project.path("baked")}).status == 2);
  project.write("kiln.yml", "Name: arena\nSources: [.]");
  CHECK(project.check()[0]["help"].text() == "rename it to `kiln.yaml`");
  CHECK(project.run("init").err.starts_with("note: `content.yaml` is no longer content"));
  CHECK(run_kiln({"check", project.path("content.yaml")}).err.find("was not checked") !=
        std::string::npos);
  CHECK(run_kiln({"check", project.path("content/hero.yaml")}).err.empty());
}

TEST_CASE("the locale changes nothing") {
  struct German : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
  };
  const Sandbox project("A: {Type: GameDataActorSite, Scale: 1.250, Offset: [1250.5, 0, 0]}");
  const std::locale before = std::locale::global({std::locale::classic(), new German});
  const Outcome outcome = project.run("dump");
  std::locale::global(before);
  CHECK(outcome.json()["A"]["Scale"].number() == 1.25);
  CHECK(outcome.json()["A"]["Offset"].compact() == "[1250.5,0,0]");
}

TEST_CASE("an id is renamed in JSON and in tables too, whatever its new name needs") {
  for (const std::string name : {"Anchor", "a, \"b\": c"}) {
    const Sandbox project;
    project.write("kiln.yaml", "Sources: [content]");
    project.write("content/a.json", R"({"Mark": {"Type": "GameDataActorSite", "Socket": "Mark"}})");
    project.write("content/b.csv",
                  "Id,Type,Extends,ActorArray\r\nBig,,Mark,\r\n"
                  "Gem,GameDataUnit,,\"[Big, Mark]\"\r\n");
    const Outcome outcome = run_kiln({"rename", "Mark", name, project.path()});
    REQUIRE_MESSAGE(outcome.status == 0, outcome.out, outcome.err);
    const Json dump = project.dump();
    CHECK(dump["Gem"]["ActorArray"][1].text() == name);
    CHECK(dump[name]["Socket"].text() == "Mark");
  }
}

TEST_CASE("a user's text cannot command the terminal") {
  const Outcome outcome = Sandbox("A: {Type: \"\\e[2J\"}").run("check");
  CHECK(outcome.out.find('\x1b') == std::string::npos);
  CHECK(outcome.out.find("\\u001b[2J") != std::string::npos);
}

}  // namespace
}  // namespace kiln::test
