// `kiln inspect`, `kiln diff` and the progress bar.

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <semaphore>

#include "cli/progress_bar.h"
#include "support/findings.h"

namespace kiln::test {
namespace {

using namespace std::chrono_literals;

/// A grey TGA of 16 by 16 pixels.
std::string image(char grey) {
  return std::string("\0\0\3\0\0\0\0\0\0\0\0\0\x10\0\x10\0\x08\0", 18) + std::string(256, grey);
}

struct Gallery : Sandbox {
  explicit Gallery(char grey = 'a')
      : Sandbox(R"(
A: {Type: GameDataTexture, Asset: a.tga, Format: RGBA8, GenerateMips: false}
B: {Extends: A, Wrap: Clamp}
Site: {Type: GameDataActorSite}
Own: {Type: Thing})") {
    declare_types(*this, "  Thing: {Definition: true, Fields: {Size: {Type: Int}}}\n");
    write("a.tga", image(grey));
  }
};

double sum_of(const Json& rows) {
  double sum = 0;
  for (const Json& row : rows.items()) {
    sum += row["bytes"].number();
  }
  return sum;
}

Outcome diff(const Sandbox& before, const Sandbox& after, const std::string& format = "text") {
  return before.run("diff", {after.path(), "--format", format});
}

TEST_CASE("inspect counts every byte once") {
  const Gallery project;
  const Outcome outcome = run_kiln({"inspect", project.build(), "--format", "json"});
  const Json pack = outcome.json()["packs"][0];
  const auto size = static_cast<double>(project.read("baked/content.kpak").size());
  const Json overhead = pack["overhead"];
  const double rest =
      overhead["index"].number() + overhead["other"].number() + overhead["padding"].number();
  CHECK(pack["bytes"].number() == size);
  CHECK(sum_of(pack["types"]) + rest == size);
  CHECK(sum_of(pack["definitions"]) + rest == size);
  CHECK(overhead["other"].number() > 0);
  CHECK(pack["types"][0]["type"].text() == "GameDataTexture");
  CHECK(pack["definitions"][0]["asset"].text() == "a.tga");
  CHECK(pack["definitions"][0]["blob_bytes"].number() == 16 * 16 * 4);
  for (const Json& each : pack["definitions"].items()) {
    CHECK(each["shared_bytes"].number() == (each["id"].text() == "B" ? 16 * 16 * 4 : 0));
  }
  CHECK(project.run("inspect", {"--format", "json"}).out == outcome.out);
  CHECK(run_kiln({"inspect", project.path("baked"), "--format", "json"}).out == outcome.out);
}

TEST_CASE("inspect lists the largest, or all") {
  std::string content;
  for (int index = 10; index < 35; ++index) {
    content += fmt::format("Site{}: {{Type: GameDataActorSite}}\n", index);
  }
  const Sandbox project(content);
  const std::string text = project.run("inspect").out;
  CHECK(text.find("%  GameDataActorSite (25)\n") != std::string::npos);
  CHECK(text.ends_with("%  5 more; `--all` lists them\n"));
  CHECK(project.run("inspect", {"--all"}).out.ends_with("%  Site34 (GameDataActorSite)\n"));
}

TEST_CASE("inspect and diff refuse a damaged pack and a wrong project") {
  const Gallery project;
  const std::string pack = project.build();
  std::string bytes = project.read("baked/content.kpak");
  bytes[bytes.find("aaa\xff")] = 'b';
  project.write("bad.kpak", bytes);
  CHECK(run_kiln({"inspect", project.path("bad.kpak")}).status == 1);
  CHECK(run_kiln({"diff", pack, project.path("bad.kpak")}).err.starts_with("error: "));
  const Sandbox wrong("A: {Type: Nothing}");
  CHECK(wrong.run("inspect").status == 1);
  CHECK(diff(project, wrong, "json").json()["diagnostics"].size() == 1);
  CHECK(run_kiln({"diff", pack}).status == 2);
}

TEST_CASE("a project does not differ from its packs") {
  const Gallery project;
  for (const std::string& packs : {project.build(), project.path("baked")}) {
    const Outcome outcome = project.run("diff", {packs});
    CHECK(outcome.status == 0);
    CHECK(outcome.out == "no differences\n");
  }
}

TEST_CASE("diff sees a change to baked data alone") {
  const Outcome outcome = diff(Gallery('a'), Gallery('b'), "json");
  CHECK(outcome.status == 1);
  CHECK(outcome.json()["changed"][0]["fields"].compact() ==
        R"([{"path":"Baked.Pixels","kind":"data"}])");
}

TEST_CASE("diff goes field by field, through maps, lists and changes of schema") {
  const Sandbox before(R"(
Gone: {Type: GameDataActorSite}
It: {Type: Thing, Size: 1, Tags: [a], Prices: {x: 1, y: 2, a.b: 3}, Parts: [{Size: 1}, {Size: 2}]}
Walk: {Type: GameDataSequence, Steps: [{Wait: 1}, {Publish: Done}]})");
  const Sandbox after(R"(
It: {Type: Thing, Size: 2, Tags: [a, b], Prices: {y: 2, x: 1}, Parts: [{Size: 0}, {Size: 1}, {Size: 2}]}
New: {Type: GameDataActorSite}
Walk: {Type: GameDataSequence, Steps: [{Wait: 2}, {Wait: 3}]})");
  const std::string types = R"(  Part: {Fields: {Size: {Type: Int}}}
  Thing:
    Definition: true
    Fields:
      Size: {Type: Optional<Int>}
      Tags: {Type: List<Text>}
      Prices: {Type: Map<Int>}
      Parts: {Type: List<Part>}
)";
  declare_types(before, types);
  declare_types(after, types + "      Rare: {Type: Bool}\n");
  CHECK(diff(before, after).out == R"(- Gone (GameDataActorSite)
~ It (Thing)
    ~ Size: 1 -> 2
    ~ Tags: ["a"] -> ["a", "b"]
    - Prices["a.b"]: 3
    ~ Prices: its keys are in another order
    + Parts[0]: {"Size": 0}
    + Rare: false
+ New (GameDataActorSite)
~ Walk (GameDataSequence)
    ~ Steps[0].Wait: 1 -> 2
    ~ Steps[1]: {"Publish": {"Event": "Done"}} -> {"Wait": 3}
1 added, 1 removed, 2 changed
)");
  const Json json = diff(before, after, "json").json();
  CHECK(json["added"].compact() == R"([{"id":"New","type":"GameDataActorSite"}])");
  CHECK(json["changed"][0]["fields"][0].compact() ==
        R"({"path":"Size","kind":"changed","before":1,"after":2})");
}

TEST_CASE("a compilation reports each bake from files") {
  const Gallery project;
  std::string reports;
  CompileOptions options{.threads = 1};
  options.on_progress = [&](const BakeProgress& progress) {
    reports += fmt::format("{}/{}{} ", progress.done, progress.total, progress.id);
  };
  const Compilation compilation(locate_projects({project.path()}).front(), options);
  CHECK(reports == "0/2A 1/2 1/2B 2/2 ");
}

TEST_CASE("the progress bar waits, then draws unasked, and erases itself") {
  std::string shown;
  std::counting_semaphore<> written(0);
  const auto write = [&](std::string_view text) {
    shown += text;
    written.release();
  };
  ProgressBar patient(write, 1h);
  patient.update({0, 2, "Knight"});
  patient.update({2, 2});
  CHECK(shown == "");
  ProgressBar eager(write, 0ms);
  eager.update({1, 2, "Knight"});
  written.acquire();
  eager.update({2, 2});
  CHECK(shown.find("baking [============            ] 1/2 ") != std::string::npos);
  CHECK(shown.find("s Knight") != std::string::npos);
  CHECK(shown.ends_with("\r\x1b[K"));
}

}  // namespace
}  // namespace kiln::test
