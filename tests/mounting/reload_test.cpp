// Swapping in packs that were built again.

#include <doctest/doctest.h>

#include <cstdio>
#include <fstream>

#include "pack/pack.h"
#include "source/system.h"
#include "support/pack_files.h"
#include "support/rationed_allocator.h"

namespace kiln::test {
namespace {

TEST_CASE("a game sees that its files changed, and swaps them in together") {
  const TwoLevels project;
  build_packs(project);
  RationedAllocator allocator;
  World world = world_with(project, two_level_packs, {.allocator = &allocator});
  Content content = world.content();
  const Scope scope = *world.actors().spawn("One");
  const Actor both = world.actors().find(scope, "Both");
  build_packs(project);
  const std::size_t allocations = allocator.allocations;
  CHECK(!content.files_changed());
  CHECK(error_of(content.reload()) == "");
  CHECK(allocator.allocations == allocations);

  project.set_scales(4, 2, 6);
  build_packs(project);
  CHECK(content.files_changed());
  CHECK(marker_scale(world, "Both") == 3);
  REQUIRE(error_of(content.reload()) == "");
  CHECK(!content.files_changed());
  CHECK(marker_scale(world, "OnlyOne") == 4);
  world.step(0.1);
  REQUIRE(world.actors().alive(both));
  CHECK(world.actors().transform(both)->x.x == doctest::Approx(6));
}

TEST_CASE("a bad pack leaves the old ones playing, and is reported once") {
  const TwoLevels project;
  build_packs(project);
  World world = world_with(project, two_level_packs);
  Content content = world.content();
  const Scope scope = *world.actors().spawn("One");
  project.set_scales(4, 5, 6);
  build_packs(project);
  const std::string path = project.path("baked/shared.kpak");
  const std::string good = project.read("baked/shared.kpak");
  std::string flipped = good;
  flipped[Pack::open_file(path.c_str())->find(Id("Both").hash)->offset] ^= 1;
  for (const std::string& bad : {std::string(), good.substr(0, 100), flipped}) {
    system::write_file(path, bad);
    REQUIRE(content.files_changed());
    CHECK(content.reload().code() == ErrorCode::damaged);
    CHECK(!content.files_changed());
    world.step(0.1);
    CHECK(world.actors().alive(scope));
    CHECK(marker_scale(world, "OnlyOne") == 1);
  }
  system::write_file(path, good);
  REQUIRE(content.files_changed());
  CHECK(error_of(content.reload()) == "");
  CHECK(marker_scale(world, "OnlyOne") == 4);
  std::remove(path.c_str());
  CHECK(!content.files_changed());
  CHECK(marker_scale(world, "Both") == 6);
}

TEST_CASE("a reload that needs another pack names it, and is tried again once that is mounted") {
  const Sandbox project("S: {Type: GameDataActorScope, ActorArray: [A]}\n" + marker("A", 1));
  project.write("kiln.yaml", "Packs: {x: {Roots: [S]}}");
  build_packs(project);
  World world = world_with(project, {"baked/x.kpak"});
  Content content = world.content();
  REQUIRE(error_of(content.prepare("S")) == "");
  project.write("kiln.yaml", "Packs: {x: {Roots: [S]}, y: {Roots: [A]}}");
  build_packs(project);
  CHECK(error_of(content.reload()).ends_with("mount the pack `y`"));
  REQUIRE(error_of(content.mount(project.path("baked/y.kpak").c_str())) == "");
  CHECK(content.files_changed());
  CHECK(error_of(content.reload()) == "");
}

TEST_CASE("a pack that was copied may be overwritten in place") {
  const Sandbox project(marker("A", 1));
  const std::string path = project.path("live.kpak");
  const auto overwrite = [&](const std::string& bytes) {
    std::ofstream(path, std::ios::binary) << bytes;
  };
  project.build();
  overwrite(project.read("baked/content.kpak"));
  World world = world_with(project, {});
  REQUIRE(error_of(world.content().mount(path.c_str(), {.copy = true})) == "");
  overwrite("");
  CHECK(world.content().reload().code() == ErrorCode::damaged);
  CHECK(marker_scale(world, "A") == 1);
  project.write("content.yaml", marker("A", 2) + marker("B", 2));
  project.build();
  overwrite(project.read("baked/content.kpak"));
  CHECK(error_of(world.content().reload()) == "");
  overwrite("");
  CHECK(marker_scale(world, "A") == 2);
}

}  // namespace
}  // namespace kiln::test
