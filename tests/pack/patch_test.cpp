#include <doctest/doctest.h>

#include "inspect/pack_set.h"
#include "kiln/content/textures.h"
#include "source/system.h"
#include "support/findings.h"
#include "support/pack_files.h"
#include "support/random.h"

namespace kiln::test {
namespace {

/// Builds go to hidden folders such as `.1`, and patches to files such as `.1-2.kpak`.
struct Releases : Sandbox {
  std::string release(int number, std::string_view content) const {
    write("content.yaml", content);
    build_packs(*this, {"-o", path(fmt::format(".{}", number))});
    return path(fmt::format(".{}/content.kpak", number));
  }
  std::string patch(int from, int to) const {
    std::string output = path(fmt::format(".{}-{}.kpak", from, to));
    const Outcome outcome = run_kiln(
        {"patch", path(fmt::format(".{}", from)), path(fmt::format(".{}", to)), "-o", output});
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    return output;
  }
};

std::uint64_t fingerprint_of_packs(const std::vector<std::string>& paths) {
  PackSet packs;
  for (const std::string& path : paths) {
    packs.add_file(path);
  }
  return packs.catalog().fingerprint();
}

struct TwoReleases : Releases {
  TwoReleases() {
    write("skin.tga", grey_image('a', 64));
    const std::string skin = plain_texture("Skin", "skin.tga");
    before = release(1, marker("Same", 1) + marker("Edited", 1) + marker("Gone", 1) + skin);
    after = release(2, marker("Same", 1) + marker("Edited", 2) + marker("New", 2) + skin +
                           "Tiled: {Extends: Skin, Wrap: Clamp}");
    change = patch(1, 2);
  }

  std::string before;
  std::string after;
  std::string change;
};

TEST_CASE("a patch holds only what changed, and makes its base the newer build") {
  const TwoReleases project;
  CHECK(project.read(".1-2.kpak").size() < 2000);
  World world = world_with(project, {".1/content.kpak", ".1-2.kpak"});
  CHECK(marker_scale(world, "Same") == 1);
  CHECK(marker_scale(world, "Edited") == 2);
  CHECK(marker_scale(world, "New") == 2);
  CHECK(error_of(world.content().prepare("Gone")) == "no mounted pack has `Gone`");
  const auto tiled = world.content().get<content::GameDataTexture>("Tiled");
  CHECK(world.content().blob(tiled->baked()->pixels()).size() == 64 * 64 * 4);

  CHECK(world.content().unmount(project.before.c_str()).code() == ErrorCode::invalid_state);
  REQUIRE(error_of(world.content().unmount(project.change.c_str())) == "");
  CHECK(marker_scale(world, "Gone") == 1);
  CHECK(marker_scale(world, "Edited") == 1);
}

TEST_CASE("a patch refuses the wrong base, in the runtime and in the tools") {
  const TwoReleases project;
  const std::string refusal =
      "the patch `.1-2.kpak` is for one build of `content`, which must be mounted first and stay: "
      "no other build will do";
  World world = world_with(project, {});
  CHECK(error_of(world.content().mount(project.change.c_str())) == refusal);
  REQUIRE(error_of(world.content().mount(project.after.c_str())) == "");
  CHECK(error_of(world.content().mount(project.change.c_str())) == refusal);
  for (const std::string command : {"verify", "diff"}) {
    const Outcome outcome = run_kiln({command, project.after, project.change});
    CHECK(outcome.status == 1);
    CHECK(outcome.err.find(refusal) != std::string::npos);
  }
  World patched = world_with(project, {".1/content.kpak", ".1-2.kpak"});
  CHECK(error_of(patched.content().mount(project.patch(1, 1).c_str()))
            .ends_with("which has another patch already"));
}

TEST_CASE("the tools read a patch, alone and on its base") {
  const TwoReleases project;
  const Json dump = run_kiln({"dump", project.change}).json();
  CHECK(dump.keys() == std::vector<std::string>{"Edited", "New", "Tiled", "Gone"});
  CHECK(dump["Gone"].is_null());
  CHECK(run_kiln({"verify", project.change}).out.ends_with("not given: `content`\n"));
  CHECK(run_kiln({"verify", project.before, project.change}).out.starts_with("sound: 5 def"));
  CHECK(run_kiln({"inspect", project.change})
            .out.find("  a patch for `content`\n  removes `Gone`\n") != std::string::npos);
  CHECK(run_kiln({"diff", project.before, project.change}).out ==
        run_kiln({"diff", project.before, project.after}).out);
  CHECK(run_kiln({"deps", project.before, project.change, "--id", "Gone"}).status == 1);
}

TEST_CASE("patch refuses what it cannot use, and writes nothing then") {
  const TwoReleases project;
  const std::string output = project.path(".out/p.kpak");
  const auto status_of = [&](const std::string& before, const std::string& after) {
    return run_kiln({"patch", before, after, "-o", output}).status;
  };
  std::string damaged = project.read(".2/content.kpak");
  const auto edited = Pack::open_file(project.after.c_str());
  damaged[edited->find(Id("Edited").hash)->offset] ^= 1;
  project.write(".bad.kpak", damaged);
  build_packs(project, {"--server", "-o", project.path(".server")});
  CHECK(status_of(project.before, project.path(".bad.kpak")) == 1);
  CHECK(status_of(project.change, project.after) == 1);
  CHECK(status_of(project.before, project.path(".server")) == 1);
  CHECK(status_of(project.before, project.path("nothing")) == 2);
  CHECK(run_kiln({"patch", project.before, project.after, "-o", project.before}).status == 2);
  CHECK(system::list_folder(project.path(".out")).empty());
}

TEST_CASE("a patch brings the newer schema of a game's own types") {
  const Releases project;
  declare_types(project, "  Thing: {Definition: true, Fields: {A: {Type: Int}}}");
  REQUIRE(project.run("schema", {"--lock"}).status == 0);
  const std::string before = project.release(1, "It: {Type: Thing, A: 1}");
  declare_types(project, "  Thing: {Definition: true, Fields: {A: {Type: Int}, B: {Type: Int}}}");
  project.release(2, "It: {Type: Thing, A: 1, B: 7}");
  CHECK(run_kiln({"diff", before, project.patch(1, 2)}).out.find("+ B: 7") != std::string::npos);
}

TEST_CASE("folders are patched pack by pack, also where a definition moves between packs") {
  const TwoLevels project;
  build_packs(project, {"-o", project.path(".old")});
  project.write(
      "kiln.yaml",
      "Packs:\n  one: {Roots: [One, SkinOne, SkinTwo, Both]}\n  three: {Roots: [OnlyTwo]}\n"
      "  two: {Roots: [Two]}\n");
  build_packs(project, {"-o", project.path(".new")});
  const Json result = run_kiln({"patch", project.path(".old"), project.path(".new"), "-o",
                                project.path(".out"), "--format", "json"})
                          .json();
  std::string outcomes;
  for (const Json& pack : result["packs"].items()) {
    outcomes += pack["name"].text() + ' ' + pack["outcome"].text() + ", ";
  }
  CHECK(outcomes == "one patched, shared dropped, three added, two patched, ");
  CHECK(project.read(".out/three.kpak") == project.read(".new/three.kpak"));
  World world = world_with(
      project, {".old/one.kpak", ".old/two.kpak", ".out/one.patch.kpak", ".out/two.patch.kpak"});
  CHECK(world.content().missing_pack() == "three");
  REQUIRE(error_of(world.content().mount(project.path(".out/three.kpak").c_str())) == "");
  for (const char* id : {"One", "Two", "SkinOne", "SkinTwo"}) {
    CHECK(error_of(world.content().prepare(id)) == "");
  }
}

TEST_CASE("a chain of patches over random edits always equals the full build") {
  const Releases project;
  Random random(2);
  std::vector<std::string> chain;
  std::uint64_t last_fingerprint = 0;
  for (int number = 0; number < 8; ++number) {
    project.write("kiln.yaml", random.chance() ? "Compression: Zstd" : "Compression: None");
    project.write("skin.tga", grey_image(static_cast<char>('a' + random.below(2))));
    std::string content = marker("Version", number + 1) + plain_texture("Skin", "skin.tga");
    for (int index = 0; index < 6; ++index) {
      const int scale = static_cast<int>(random.below(3));
      content += scale > 0 ? marker(fmt::format("M{}", index), scale) : "";
    }
    const std::string full = project.release(number, content);
    chain.push_back(number == 0 ? full : project.patch(number - 1, number));
    const std::string patched = fmt::format(".patched/{}.kpak", number);
    project.write(patched, system::read_file(chain.back()).bytes.value_or(""));
    CHECK(run_kiln({"diff", full, project.path(".patched")}).out == "no differences\n");
    CHECK(fingerprint_of_packs(chain) == fingerprint_of_packs({full}));
    CHECK(std::exchange(last_fingerprint, fingerprint_of_packs(chain)) !=
          fingerprint_of_packs(chain));
  }
}

}  // namespace
}  // namespace kiln::test
