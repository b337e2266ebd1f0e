// How much work each kind of edit costs, and what `--explain` says of it.

#include <doctest/doctest.h>

#include <cstdlib>
#include <filesystem>

#include "font/font_file.h"
#include "incremental/workshop.h"
#include "source/system.h"
#include "source/system/process.h"
#include "support/gltf.h"

namespace kiln::test {
namespace {

TEST_CASE_FIXTURE(SmallProject, "the second build does nothing, and nor does one after a touch") {
  CHECK(make().work() == "3 baked, 0 reused, 2 compiled");
  CHECK(make().work() == "0 baked, 5 reused, 0 compiled");
  const auto written = std::filesystem::last_write_time(path("baked/content.kpak"));
  write("art/dark.tga", read("art/dark.tga"));
  write("looks.yaml", read("looks.yaml"));
  const Run touched = make();
  CHECK(touched.work() == "0 baked, 5 reused, 0 compiled");
  CHECK(touched.how() == "compiled nothing: no input changed");
  CHECK(touched.json["packs"][0]["file"].text() == "content.kpak");
  CHECK((written == std::filesystem::last_write_time(path("baked/content.kpak"))));
}

TEST_CASE_FIXTURE(SmallProject, "an edit of values compiles only the files that it bears on") {
  write("more.yaml", "Big: {Extends: Site}\n");
  for (const std::string command : {"build", "check"}) {
    write("site.yaml", "Site: {Type: GameDataActorSite, Scale: 1}\n");
    make(command);
    write("site.yaml", "Site: {Type: GameDataActorSite, Scale: 2}\n");
    const Run run = make_and_compare(command);
    CHECK(run.how() == "compiled 2 of 4 files: `site.yaml` changed");
    CHECK(run.work() == "0 baked, 4 reused, 2 compiled");
  }
}

TEST_CASE_FIXTURE(SmallProject, "each bake is explained, and counted once") {
  CHECK(make().why_baked().starts_with("Hum: the cache has no bake of it for these settings"));
  write("art/dark.tga", grey_image(11));
  CHECK(make_and_compare().why_baked() == "Dark: `art/dark.tga` changed");
  write("hum.yaml", "Hum: {Type: GameDataSound, Asset: art/hum.wav, FadeTime: 1s}\n");
  CHECK(make_and_compare().why_baked() == "Hum: its fields changed");
  write("site.yaml", "Buzz: {Type: GameDataSound, Asset: art/hum.wav, FadeTime: 2s}\n");
  const Run added = make_and_compare();
  CHECK(added.why_baked() == "Buzz: it is new");
  CHECK(added.work() == "1 baked, 4 reused, 0 compiled");
  write("kiln.yaml", "Platforms: {desktop: {MaxTextureSize: 2}}");
  CHECK(make_and_compare().why_baked().ends_with(
      "Buzz: the platform's settings, or the tools that bake it, changed"));
  system::remove_file(path("art/light.tga"));
  CHECK(make_and_compare().why_baked() == "Light: `art/light.tga` is gone");
  write("art/light.tga", grey_image(7));
  CHECK(run("build", {"--explain"}).out.find("\nbaked `Light`: `art/light.tga` appeared\n") !=
        std::string::npos);
}

TEST_CASE_FIXTURE(SmallProject, "switching back to a branch bakes nothing") {
  make();
  write("art/dark.tga", grey_image(11));
  CHECK(make().baked() == 1);
  write("art/dark.tga", grey_image(10));
  CHECK(make_and_compare().baked() == 0);
}

TEST_CASE_FIXTURE(SmallProject, "warnings and errors come again from a warm cache") {
  write("ring.yaml", "Ring: {Type: GameDataActorSound, Sound: [Hum], Scale: 2}\n");
  const std::string text = run("check").out;
  CHECK(text.find("Scale: 2}") != std::string::npos);
  CHECK(run("check").out == text);
  CHECK(make("check").how() == "compiled nothing: no input changed");
  CHECK(make_and_compare("check", {"--strict"}).status == 1);

  write("art/dark.tga", "no image");
  CHECK(make().codes() == "invalid-asset no-effect");
  CHECK(make_and_compare().why_baked() == "");
}

TEST_CASE("a warning that `Allow` hid at one user of a scope shows at the next") {
  const Workshop project;
  const auto first = [&](const std::string& flag) {
    project.write("a.yaml", "First: {Extends: Ring, IsTransient: " + flag +
                                ", Allow: [endless-transient]}\n");
  };
  first("true");
  project.write("art/hum.wav", level_sound(1));
  project.write("b.yaml",
                "Hum: {Type: GameDataSound, Asset: art/hum.wav}\n"
                "Ring: {Type: GameDataActorSound, Sound: [Hum]}\n");
  project.write("c.yaml", "Hit: {Type: GameDataActorScope, ImpactActors: [First]}\n");
  CHECK(project.make_and_compare().codes() == "");
  first("false");
  CHECK(project.make_and_compare().codes() == "endless-transient");
}

TEST_CASE_FIXTURE(SmallProject, "packs that were deleted or changed are written again") {
  make();
  system::remove_file(path("baked/content.kpak"));
  CHECK(make_and_compare().work() == "0 baked, 3 reused, 2 compiled");
  let_files_settle();
  make();
  std::string pack = read("baked/content.kpak");
  pack.back() ^= 1;
  overwrite_unnoticed("baked/content.kpak", pack);
  CHECK(make_and_compare().baked() == 0);
}

TEST_CASE_FIXTURE(SmallProject, "builds with other options into one folder do not mislead") {
  for (int round = 0; round < 2; ++round) {
    for (const Words& options : {Words{}, {"--server"}, {"--platform", "mobile"}}) {
      make_and_compare("build", options);
    }
  }
}

TEST_CASE("the default font follows its texts, its files and KILN_FONT_PATH") {
  const Workshop project;
  const Sandbox fonts;
  for (const std::string name : {"DejaVuSans.ttf", "DroidSansFallbackFull.ttf"}) {
    fonts.write("b/" + name, font_file(truetype_tables()));
    fonts.write("c/" + name, font_file(circle_tables()));
  }
  project.write("kiln.yaml", "Name: content\n");
  project.write("one.yaml", "One: {Type: GameDataActorText, Text: A}");
  project.write("two.yaml", "Two: {Type: GameDataActorText, Text: B}");
  const char* setting = std::getenv("KILN_FONT_PATH");
  const std::string usual = setting != nullptr ? setting : "";
  const auto pack_with = [&](const std::string& folders) {
    setenv("KILN_FONT_PATH", folders.c_str(), 1);
    project.make_and_compare();
    return project.read("baked/content.kpak");
  };
  const std::string both = fonts.path("a") + ':' + fonts.path("b");
  const std::string first = pack_with(both);
  CHECK((pack_with(fonts.path("c")) != first));
  CHECK((pack_with(both) == first));
  fonts.write("a/DejaVuSans.ttf", font_file(circle_tables()));
  CHECK((pack_with(both) != first));
  project.write("two.yaml", "Two: {Type: GameDataActorText, Text: C}");
  pack_with(both);
  setenv("KILN_FONT_PATH", usual.c_str(), 1);
}

TEST_CASE("another kiln-import bakes models again, and the locale changes nothing") {
  const SmallProject project;
  project.write("arm.glb", skinned_arm().glb());
  project.write("arm.yaml", "Arm: {Type: GameDataModel, Asset: arm.glb}");
  const Sandbox tools;
  for (const std::string name : {"kiln", "kiln-import"}) {
    std::filesystem::copy_file(KILN_PROGRAM_FOLDER "/" + name, tools.path(name));
  }
  const auto build = [&] {
    const system::Exit exit =
        system::run({.arguments = {tools.path("kiln"), "build", project.path(), "--explain",
                                   "--format", "json"},
                     .environment = {{"LC_ALL", "tr_TR.UTF-8"}}});
    return Run{exit.status, Json::parse(exit.out)};
  };
  CHECK(build().baked() == 4);
  const FolderBytes packs = project.files_in("baked");
  // This program has the same libraries, and an equal kiln-import in another folder.
  CHECK(project.make_and_compare().baked() == 0);
  CHECK((project.files_in("baked") == packs));
  CHECK(build().baked() == 0);
  tools.write("kiln-import", tools.read("kiln-import") + '!');
  CHECK(build().why_baked() == "Arm: the platform's settings, or the tools that bake it, changed");
}

TEST_CASE_FIXTURE(SmallProject,
                  "a check of the git index reuses the last, and sees only the index") {
  const auto git = [&](Words arguments) {
    arguments.insert(arguments.begin(), "git");
    REQUIRE(system::run({arguments, path()}).status == 0);
  };
  git({"init", "-q"});
  git({"add", "."});
  let_files_settle();
  make("check", {"--staged"});
  write("site.yaml", "Site: {Type: GameDataActorSite, Scale: 2}\n");
  CHECK(make("check", {"--staged"}).how() == "compiled nothing: no input changed");
  git({"add", "site.yaml"});
  CHECK(make("check", {"--staged"}).how() == "compiled 1 of 3 files: `site.yaml` changed");
  const std::string good = read("hum.yaml");
  write("hum.yaml", "Hum: {Type: Nothing}\n");
  git({"add", "hum.yaml"});
  write("hum.yaml", good);
  CHECK(make_and_compare("check", {"--staged"}).codes() == "unknown-type");
}

}  // namespace
}  // namespace kiln::test
