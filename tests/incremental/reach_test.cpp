// Which files an edit of a project's structure compiles.

#include <doctest/doctest.h>

#include <filesystem>

#include "incremental/workshop.h"
#include "source/system.h"

namespace kiln::test {
namespace {

/// A level that reaches everything, with a definition a file. It has been built.
struct LinkedProject : Workshop {
  LinkedProject() {
    write("art/dark.tga", grey_image(10));
    write("sprite.yaml", "Sprite: {Type: GameDataTexture, Asset: art/dark.tga}\n");
    write("look.yaml", "Look: {Type: GameDataMaterial, Texture: Sprite}\n");
    write_fire("false");
    write("glow.yaml", "Glow: {Type: GameDataActorParticle, Particle: Fire, IsTransient: true}\n");
    write("hero.yaml", "Hero: {Type: GameDataUnit, ActorArray: [Glow]}\n");
    write("camp.yaml", "Camp: {Type: GameDataPrefab, Root: {Unit: Hero}}\n");
    write("world.yaml", "World: {Type: GameDataLevel, Root: {Prefab: Camp}}\n");
    make();
  }

  void write_fire(const std::string& loops) const {
    write("fire.yaml", "Fire: {Type: GameDataParticle, Systems: {main: {Loop: " + loops +
                           ", Emission: {RateOverTime: 5}, Renderer: {Material: Look}}}}\n");
  }
  /// "2 of 7 files", or "every file"; and then the codes, if there are any.
  std::string compiled() const {
    const Run run = make_and_compare();
    const std::string how = run.how().substr(0, run.how().find(':'));
    return how.substr(how.find(' ') + 1) + (run.codes().empty() ? "" : ", " + run.codes());
  }
};

TEST_CASE_FIXTURE(LinkedProject, "an edit stops at the links that no rule looks through") {
  write("look.yaml", "Look: {Type: GameDataMaterial, Texture: Sprite, Blend: Additive}\n");
  CHECK(compiled() == "1 of 7 files");
  write("art/dark.tga", grey_image(11));
  CHECK(compiled() == "1 of 7 files");
  write("hero.yaml", "Hero: {Type: GameDataUnit, ActorArray: [Glow, Glow]}\n");
  CHECK(compiled() == "3 of 7 files");
  write("camp.yaml", "Camp: {Type: GameDataPrefab, Root: {Unit: Hero, Position: [1, 2, 3]}}\n");
  CHECK(compiled() == "2 of 7 files");
}

TEST_CASE_FIXTURE(LinkedProject, "files, ids and links come and go without compiling the rest") {
  write("more/site.yaml", "Site: {Type: GameDataActorSite}\n");
  CHECK(compiled() == "1 of 8 files");
  write("more/site.yaml", "Site: {Type: GameDataActorSite}\nBig: {Extends: Glow, Scale: 2}\n");
  CHECK(compiled() == "3 of 8 files");
  std::filesystem::rename(path("look.yaml"), path("more/look.yaml"));
  CHECK(compiled() == "1 of 8 files");
  system::remove_file(path("more/site.yaml"));
  CHECK(compiled() == "2 of 7 files");
  write(".hero.yaml.swp", "an editor's");
  CHECK(compiled() == "0 of 7 files");
}

TEST_CASE_FIXTURE(LinkedProject, "warnings come, stay and go without compiling the rest") {
  write_fire("true");
  CHECK(compiled() == "3 of 7 files, endless-transient");
  write("art/spare.tga", grey_image(1));
  CHECK(compiled() == "0 of 7 files, unreached-asset endless-transient");
  write("twin.yaml", "hero: {Type: GameDataTexture, Asset: art/spare.tga}\n");
  CHECK(compiled() == "1 of 8 files, endless-transient similar-id");
  write_fire("false");
  CHECK(compiled() == "3 of 8 files, similar-id");
}

TEST_CASE_FIXTURE(LinkedProject, "a mistake in a field is found without compiling the rest") {
  write("look.yaml", "Look: {Type: GameDataMaterial, Texture: Sprite, Blnd: Additive}\n");
  CHECK(compiled() == "1 of 7 files, unknown-field");
}

TEST_CASE_FIXTURE(LinkedProject, "what breaks a link that no rule looks through is still found") {
  write("look.yaml", "Luck: {Type: GameDataMaterial}\n");
  CHECK(compiled() == "every file, unknown-id");
  write("look.yaml", "Look: {Type: GameDataActorSite}\n");
  CHECK(compiled() == "every file, wrong-link-type");
  write("look.yaml", "Look: {Type: GameDataMaterial, Abstract: true}\n");
  CHECK(compiled() == "every file, wrong-link-type");
  write("look.yaml", "Look: {Type: GameDataMaterial}\nWorld: {Type: GameDataMaterial}\n");
  CHECK(compiled() == "every file, duplicate-id");
}

TEST_CASE("containment that grows too deep across files that are not compiled is found") {
  const Workshop project;
  // The unit lies 64 deep, which is the limit.
  std::string prefabs = "P1: {Type: GameDataPrefab, Root: {Unit: Hero}}\n";
  for (int depth = 2; depth < 64; ++depth) {
    prefabs += "P" + std::to_string(depth) + ": {Type: GameDataPrefab, Root: {Prefab: P" +
               std::to_string(depth - 1) + "}}\n";
  }
  project.write("prefabs.yaml", prefabs);
  project.write("site.yaml", "Site: {Type: GameDataActorSite}\n");
  project.write("hero.yaml", "Hero: {Type: GameDataUnit}\n");
  CHECK(project.make().codes() == "");
  project.write("hero.yaml", "Hero: {Type: GameDataUnit, ActorArray: [Site]}\n");
  CHECK(project.make_and_compare().codes() == "limit-exceeded");
}

TEST_CASE_FIXTURE(LinkedProject, "an asset that is renamed only in case is noticed") {
  std::filesystem::rename(path("art"), path("Art"));
  CHECK(compiled() == "1 of 7 files, path-case");
}

TEST_CASE_FIXTURE(LinkedProject, "what an edit moves to another pack is taken from the last one") {
  write("kiln.yaml",
        "Packs: {world: {Roots: [World], Compression: Zstd}, menu: {Include: [menu.yaml]}}\n");
  write("menu.yaml", "Menu: {Type: GameDataPrefab, Root: {}}\n");
  make();
  write("menu.yaml", "Menu: {Type: GameDataPrefab, Root: {Unit: Hero}}\n");
  CHECK(compiled() == "1 of 8 files");
  CHECK(files_in("baked").contains("shared.kpak"));
}

TEST_CASE_FIXTURE(LinkedProject, "a depfile forgets the files that an edit has made needless") {
  write("notes/.hidden.tga", grey_image(3));
  write("note.yaml", "Note: {Type: GameDataTexture, Asset: notes/.hidden.tga}\n");
  make();
  system::remove_file(path("note.yaml"));
  const Sandbox outside;
  CHECK(make("build", {"--depfile", outside.path("warm.d")}).how().starts_with("compiled 0 of 7"));
  make("build", {"--depfile", outside.path("clean.d"), "--cache-dir", outside.path("cache")});
  CHECK(outside.read("warm.d") == outside.read("clean.d"));
}

TEST_CASE_FIXTURE(SmallProject, "what a build writes among the sources is no change to them") {
  for (const Words& options : {Words{"-o", path("out")},
                               {"-o", path()},
                               {"-o", path("a/out"), "--cache-dir", path("a/cache")}}) {
    make("build", options);
    CHECK(make("build", options).how() == "compiled nothing: no input changed");
  }
}

TEST_CASE_FIXTURE(SmallProject, "content in the output folder is left out, with a warning") {
  write("more/site.yaml", "Other: {Type: GameDataActorSite}\n");
  for (int round = 0; round < 2; ++round) {
    const Run run = make("build", {"-o", path("more")});
    CHECK(run.json["stats"]["definitions"].number() == 5);
    CHECK(run.json["diagnostics"][0]["message"].text() ==
          "`more/site.yaml` is left out, because `more` is the output folder");
  }
  CHECK(make("build", {"-o", path()}).json["stats"]["definitions"].number() == 6);
}

TEST_CASE("a source that is named is read, even if packs are written there") {
  const Workshop project;
  project.write("kiln.yaml", "Sources: [baked, more]");
  project.write("baked/site.yaml", "Site: {Type: GameDataActorSite}\n");
  project.write("more/site.yaml", "Other: {Type: GameDataActorSite}\n");
  for (const Words& options : {Words{}, {"-o", project.path("more")}}) {
    const Run run = project.make("build", options);
    CHECK(run.json["stats"]["definitions"].number() == 2);
    CHECK(run.codes() == "");
  }
}

}  // namespace
}  // namespace kiln::test
