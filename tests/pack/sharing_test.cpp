// What goes into which pack, and how the tools and the runtime tell of it.

#include <doctest/doctest.h>

#include <map>

#include "kiln/content/textures.h"
#include "pack/hash.h"
#include "pack/pack.h"
#include "support/findings.h"
#include "support/pack_files.h"
#include "support/random.h"

namespace kiln::test {
namespace {

Json manifest_of(const Sandbox& project) {
  return Json::parse(project.read("baked/content.kiln-manifest.json"));
}

/// "one: A B <- shared; ..." for each pack of the manifest, with the packs that it needs.
std::string layout_of(const Sandbox& project) {
  build_packs(project);
  std::string text;
  for (const Json& pack : manifest_of(project)["packs"].items()) {
    text += (text.empty() ? "" : "; ") + pack["name"].text() + ':';
    const std::string path = project.path("baked/" + pack["file"].text());
    for (const std::string& id : run_kiln({"dump", path}).json().keys()) {
      text += ' ' + id;
    }
    for (const Json& need : pack["needs"].items()) {
      text += " <- " + need.text();
    }
  }
  return text;
}

double blob_count(const Sandbox& project, const std::string& pack) {
  return run_kiln({"verify", project.path(pack), "--format", "json"})
      .json()["stats"]["blobs"]
      .number();
}

TEST_CASE("what two packs reach is stored once, in the shared pack") {
  const TwoLevels project;
  CHECK(layout_of(project) ==
        "one: One OnlyOne SkinOne <- shared; two: OnlyTwo SkinTwo Two <- shared; shared: Both");
  CHECK(blob_count(project, "baked/shared.kpak") == 1);
  CHECK(blob_count(project, "baked") == 1);
}

TEST_CASE("what a needed pack reaches too goes there, and no shared pack is made") {
  const Sandbox project(
      "Level: {Type: GameDataPrefab, Root: {Scope: Both}}\n"
      "Next: {Type: GameDataActorScope, ActorArray: [Part]}\n" +
      marker("Part", 1));
  project.write("base/a.yaml", "Both: {Type: GameDataActorScope, ActorArray: [Part]}");
  project.write("kiln.yaml",
                "Packs:\n  level: {Roots: [Level, Next]}\n  base: {Include: [base/*]}\n");
  CHECK(layout_of(project) == "level: Level Next <- base; base: Both Part");
}

TEST_CASE("the shared pack can be named, and can be one of the project's") {
  CHECK(layout_of(TwoLevels("SharedPack: rest\n")).ends_with("<- rest; rest: Both"));
  CHECK(layout_of(TwoLevels("SharedPack: one\n")) ==
        "one: Both One OnlyOne SkinOne; two: OnlyTwo SkinTwo Two <- one");
  CHECK(findings(TwoLevels("SharedPack: a/b\n")) == "invalid-project kiln.yaml:4:13");
}

TEST_CASE("a root that two packs name is shared, and both say where it is") {
  const Sandbox project(marker("A", 1));
  project.write("kiln.yaml", "Packs: {x: {Roots: [A]}, y: {Roots: [A, A]}}\n");
  CHECK(layout_of(project) == "x: <- shared; y: <- shared; shared: A");
  World world = world_with(project, {"baked/x.kpak"});
  CHECK(error_of(world.content().prepare("A")) ==
        "no mounted pack has `A`: mount the pack `shared`");
}

TEST_CASE("the runtime names the pack that is missing") {
  const TwoLevels project;
  build_packs(project);
  World world = world_with(project, {"baked/one.kpak"});
  Content content = world.content();
  CHECK(content.missing_pack() == "shared");
  CHECK(error_of(content.prepare("One")) ==
        "`One` links to `Both`, which no mounted pack has: mount the pack `shared`");
  CHECK(error_of(content.prepare("SkinOne")).ends_with(": mount the pack `shared`"));
  REQUIRE(error_of(content.mount(project.path("baked/shared.kpak").c_str())) == "");
  CHECK(content.missing_pack() == "");
  CHECK(error_of(content.prepare("One")) == "");
  const auto skin = content.get<content::GameDataTexture>("SkinOne");
  CHECK(content.blob(skin->baked()->pixels()).size() == 16 * 16 * 4);
}

TEST_CASE("a pack that is mounted is not missing, even if it lacks what is needed") {
  const TwoLevels project;
  build_packs(project);
  project.write("baked/shared.kpak", project.read("baked/two.kpak"));
  World world = world_with(project, two_level_packs);
  CHECK(world.content().missing_pack() == "");
  CHECK(world.content().prepare("One").code() == ErrorCode::not_found);
}

TEST_CASE("the tools tell what a pack needs") {
  const TwoLevels project;
  build_packs(project);
  const std::string one = project.path("baked/one.kpak");
  CHECK(run_kiln({"verify", one})
            .out.ends_with("; 2 cannot be used without other packs; not given: `shared`\n"));
  CHECK(run_kiln({"verify", project.path("baked")}).out.find(';') == std::string::npos);
  CHECK(run_kiln({"inspect", one}).out.find("\n  needs `shared`\n") != std::string::npos);
  CHECK(run_kiln({"deps", one, "--id", "One"}).out.find("Both (in `shared`)") != std::string::npos);
  CHECK(project.run("deps", {"--id", "Both", "--why"}).out ==
        "pack one\n  One (GameDataActorScope): `Roots` names it\n  → ActorArray: Both "
        "(GameDataActorSite)\n"
        "pack two\n  Two (GameDataActorScope): `Roots` names it\n  → ActorArray: Both "
        "(GameDataActorSite)\n"
        "pack shared\n  Both (GameDataActorSite): it is shared, and needed by `one` and `two`\n");
  CHECK(run_kiln({"deps", project.path("baked"), "--id", "Both", "--reverse"}).out.find("Two") !=
        std::string::npos);
  CHECK(project.run("diff", {project.path("baked")}).out == "no differences\n");
}

TEST_CASE("the manifest has each pack's size and hash") {
  const TwoLevels project;
  build_packs(project);
  const std::vector<Json> packs = manifest_of(project)["packs"].items();
  REQUIRE(packs.size() == 3);
  for (const Json& pack : packs) {
    const std::vector<std::byte> bytes = file_bytes(project, "baked/" + pack["file"].text());
    CHECK(pack["bytes"].number() == static_cast<double>(bytes.size()));
    CHECK(pack["xxh3"].text() == fmt::format("{:016x}", hash_bytes(bytes)));
  }
}

TEST_CASE("in random projects everything is stored once, and each pack's needs suffice") {
  Random random(9);
  for (int round = 0; round < 8; ++round) {
    constexpr int count = 24;
    const Sandbox project;
    for (int index = 0; index < count; ++index) {
      std::string parts;
      for (int part = index + 1; part < count; ++part) {
        parts += random.chance(8) ? fmt::format("c{0}: {{Prefab: D{0}}},", part) : "";
      }
      project.write(
          fmt::format("f{}/{}.yaml", index % 6, index),
          fmt::format("D{}: {{Type: GameDataPrefab, Root: {{Children: {{{}}}}}}}", index, parts));
    }
    std::map<std::string, std::string> roots;
    std::string settings = "Packs:\n  kept: {Include: [f0/*]}\n";
    for (const std::string name : {"a", "b", "c"}) {
      roots[name] = fmt::format("D{}", random.below(count / 2));
      settings += fmt::format("  {}: {{Roots: [{}]}}\n", name, roots[name]);
    }
    project.write("kiln.yaml", settings);
    build_packs(project);

    std::map<std::uint64_t, int> copies;
    for (const Json& listed : manifest_of(project)["packs"].items()) {
      const auto pack = Pack::open_file(project.path("baked/" + listed["file"].text()).c_str());
      for (const PackEntry& entry : pack->entries()) {
        CHECK((copies[entry.key] += entry.is_definition() ? 1 : 0) <= 1);
      }
    }
    for (const auto& [name, root] : roots) {
      World world = world_with(project, {"baked/" + name + ".kpak"});
      for (Content content = world.content(); !content.missing_pack().empty();) {
        const std::string path = project.path(fmt::format("baked/{}.kpak", content.missing_pack()));
        REQUIRE(error_of(content.mount(path.c_str())) == "");
      }
      CHECK(error_of(world.content().prepare(root)) == "");
    }
  }
}

}  // namespace
}  // namespace kiln::test
