#include <doctest/doctest.h>
#include <unistd.h>

#include "support/findings.h"

namespace kiln::test {
namespace {

using Names = std::vector<std::string>;

std::string site(const std::string& id) {
  return id + ": {Type: GameDataActorSite}\n";
}

TEST_CASE("without settings, all YAML below a folder is content but what is hidden or output") {
  const Sandbox project(site("A"));
  project.write("deep/er/b.yml", site("B"));
  project.write(".hidden/c.yaml", site("C"));
  project.write("baked/d.yaml", site("D"));
  project.write("other/kiln.yaml", "");
  project.write("other/e.yaml", site("E"));
  REQUIRE(symlink("..", project.path("deep/loop").c_str()) == 0);
  CHECK(project.dump().keys() == Names{"A", "B"});
}

TEST_CASE("a file stands for its project, or alone for itself") {
  const Sandbox project(site("A"));
  project.write("fx/b.yaml", site("B"));
  CHECK(run_kiln({"dump", project.path("fx/b.yaml")}).json().keys() == Names{"B"});
  project.write("kiln.yaml", "Name: arena");
  CHECK(run_kiln({"dump", project.path("fx/b.yaml")}).json().keys() == Names{"A", "B"});
  CHECK(project.build() == project.path("baked/arena.kpak"));
}

TEST_CASE("the settings are checked like content") {
  const Sandbox project;
  project.write("kiln.yaml", "Source: [content]");
  CHECK(findings(project) == "unknown-field kiln.yaml:1:1");
  project.write("kiln.yaml", "Sources: [content]");
  CHECK(findings(project) == "invalid-project kiln.yaml:1:11");
  project.write("kiln.yaml", "Name: ../../escape");
  CHECK(findings(project) == "invalid-project kiln.yaml:1:7");
}

TEST_CASE("one run reports every mistake in every file") {
  const Sandbox project(
      "Hero:\n"
      "  Type: GameDataUnit\n"
      "  Model: Mark\n"
      "  ActorArray: [Mrak]\n"
      "Mark:\n"
      "  Type: GameDataActorSite\n"
      "  Scal: 2\n"
      "火花: {Type: GameDataActorSite, Socket: 左手, Offset: [1, 2]}\n");
  project.write("more.yaml",
                "Hero: {Type: GameDataUnit}\nBoom: {Type: GameDataSound, Asset: boom.wav}\n");
  const Outcome outcome = project.run("check");
  CHECK(outcome.status == 1);
  std::string text = outcome.out;
  for (std::size_t at = 0; (at = text.find(project.path() + '/')) != std::string::npos;) {
    text.erase(at, project.path().size() + 1);
  }
  check_golden("check/many_mistakes.txt", text);
  check_golden("check/many_mistakes.json", project.run("check", {"--format", "json"}).out);
}

}  // namespace
}  // namespace kiln::test
