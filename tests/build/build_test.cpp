#include <doctest/doctest.h>

#include "source/system.h"
#include "support/findings.h"

namespace kiln::test {
namespace {

using Names = std::vector<std::string>;

struct Starter : Sandbox {
  Starter() { copy_from_source("samples/starter"); }
  std::string pack() const { return read("baked/starter.kpak"); }
};

TEST_CASE("equal input gives equal bytes, whatever the folder, the threads and the files' names") {
  const Starter one;
  const Starter other;
  other.write("content/zzz.yaml", other.read("content/hero.yaml"));
  system::remove_file(other.path("content/hero.yaml"));
  REQUIRE(one.run("build", {"-j", "1"}).status == 0);
  REQUIRE(other.run("build", {"-j", "7"}).status == 0);
  CHECK(one.pack() == other.pack());
}

TEST_CASE("a build that fails leaves the last pack, and a check writes none") {
  const Starter project;
  CHECK(project.run("check").status == 0);
  CHECK(system::kind_of(project.path("baked")) == system::FileKind::missing);
  project.build();
  const std::string good = project.pack();
  project.write("content/new.yaml", "New: {Type: Nothing}");
  CHECK(project.run("build").status == 1);
  CHECK(project.pack() == good);
  CHECK(system::kind_of(project.path("baked/starter.kiln-manifest.json")) ==
        system::FileKind::file);
  CHECK(system::list_folder(project.path("baked")).size() == 2);
}

TEST_CASE("a pack holds its roots and their links, but not what another pack includes") {
  const Sandbox project(
      "Level: {Type: GameDataUnit, ActorArray: [Own, Shared]}\n"
      "Own: {Type: GameDataActorSite}\n");
  project.write("shared/a.yaml", "Shared: {Type: GameDataActorSite}");
  project.write("kiln.yaml",
                "Packs:\n  level: {Roots: [Level]}\n  common: {Include: ['shared/**']}\n");
  REQUIRE(project.run("build").status == 0);
  const std::string level = project.path("baked/level.kpak");
  const std::string common = project.path("baked/common.kpak");
  CHECK(run_kiln({"dump", level}).json().keys() == Names{"Level", "Own"});
  CHECK(run_kiln({"dump", common}).json().keys() == Names{"Shared"});
  CHECK(run_kiln({"simulate", level, "Level"}).status == 1);
  CHECK(run_kiln({"simulate", common, level, "Level"}).status == 0);
}

TEST_CASE("the starter's dump is as recorded") {
  const Starter project;
  check_golden("dump/starter.json", run_kiln({"dump", project.build()}).out);
}

}  // namespace
}  // namespace kiln::test
