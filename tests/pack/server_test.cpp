// Packs for a server, the fingerprint that they share with clients', and saved subtrees.

#include <doctest/doctest.h>

#include "inspect/pack_set.h"
#include "kiln/content/models.h"
#include "kiln/content/textures.h"
#include "kiln/prefabs.h"
#include "support/pack_files.h"
#include "support/scenario.h"

namespace kiln::test {
namespace {

struct MediaProject : ScenarioProject {
  MediaProject()
      : ScenarioProject(plain_texture("Plain", "skin.tga") + R"(
Skin: {Type: GameDataTexture, Asset: skin.tga}
Hero: {Type: GameDataUnit, Model: Figure}
Sparks: {Type: GameDataParticle, Systems: {a: {Shape: {Type: Mesh, Mesh: Figure}}}}
)") {
    write("skin.tga", grey_image('a'));
  }

  std::uint64_t fingerprint(const std::vector<std::string>& options = {}) const {
    build_packs(*this, options);
    PackSet packs;
    packs.add_file(path("baked/content.kpak"));
    return packs.catalog().fingerprint();
  }
};

TEST_CASE("a server's pack has every definition but no meshes, textures or audio") {
  const MediaProject project;
  build_packs(project, {"--server"});
  const std::string pack = project.path("baked/content.kpak");
  const std::string bytes = project.read("baked/content.kpak");
  CHECK(bytes.find("aaa\xff") == std::string::npos);
  CHECK(bytes.find(std::string(8000, '\0')) == std::string::npos);
  CHECK(run_kiln({"verify", pack}).status == 0);
  CHECK(run_kiln({"inspect", pack}).out.find("  for a server") != std::string::npos);
  CHECK(run_kiln({"dump", pack}).out == project.run("dump").out);

  World server = world_with(project, {"baked/content.kpak"}, {.server = true});
  Content content = server.content();
  for (const char* id : {"Hero", "Beep", "Skin", "Drip", "Sparks"}) {
    CHECK(error_of(content.prepare(id)) == "");
  }
  const content::ModelMesh mesh =
      content.get<content::GameDataModel>("Figure")->baked()->meshes()[0];
  CHECK(content.blob(mesh.vertices().bytes()).empty());
  CHECK(content.blob(mesh.indices()).empty());
  CHECK(error_of(server.actors().spawn("Hero")) == "");
  CHECK(error_of(server.effects().create("Sparks")).find("`Figure`") != std::string::npos);

  CHECK(error_of(World::create()->content().mount(pack.c_str())) ==
        "the pack `content.kpak` was built with --server, so it has no meshes, textures or audio: "
        "only a world with `WorldOptions::server` can mount it");
}

TEST_CASE("the fingerprint follows the content, and nothing else") {
  const MediaProject project;
  const std::uint64_t first = project.fingerprint();
  const std::string desktop = project.read("baked/content.kpak");
  CHECK(project.fingerprint({"--server"}) == first);
  CHECK(project.fingerprint({"--platform", "mobile"}) == first);
  CHECK(project.read("baked/content.kpak") != desktop);
  project.write("kiln.yaml", "Compression: Zstd");
  CHECK(project.fingerprint() == first);
  project.write("skin.tga", grey_image('b'));
  const std::uint64_t repainted = project.fingerprint({"--server"});
  CHECK(repainted != first);
  project.write("more.yaml", marker("A", 1));
  const std::uint64_t grown = project.fingerprint();
  CHECK(grown != repainted);
  project.write("more.yaml", marker("A", 2));
  CHECK(project.fingerprint() != grown);
}

TEST_CASE("dump and verify read a subtree that the runtime saved") {
  Scenario scenario(R"(
Hero: {Type: GameDataUnit, Model: Figure}
Camp: {Type: GameDataPrefab, Root: {Name: Camp, Children: {Guard: {Unit: Hero}}}}
)");
  const Result<Entity> camp = scenario.world.prefabs().instantiate("Camp");
  scenario.project.write(".saved.kpak", *scenario.world.prefabs().pack(*camp));
  const std::string saved = scenario.project.path(".saved.kpak");
  const Json dump = run_kiln({"dump", saved}).json();
  REQUIRE(dump.size() == 1);
  CHECK(dump[dump.keys()[0]]["Root"]["Children"]["Guard"]["Unit"].text() == "Hero");
  CHECK(run_kiln({"verify", saved}).out.ends_with("; 1 cannot be used without other packs\n"));
  CHECK(run_kiln({"verify", scenario.project.path("baked"), saved}).out.find(';') ==
        std::string::npos);
}

}  // namespace
}  // namespace kiln::test
