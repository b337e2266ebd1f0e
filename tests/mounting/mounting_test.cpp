// Priorities, unmounting, and what a change of mounts costs and tells.

#include <doctest/doctest.h>

#include <atomic>
#include <thread>

#include "kiln/content/textures.h"
#include "pack/mount.h"
#include "support/pack_files.h"
#include "support/rationed_allocator.h"
#include "world/deep_checks.h"

namespace kiln::test {
namespace {

using PackBytes = std::vector<std::byte>;

#ifdef KILN_WITHOUT_ZSTD
constexpr std::string_view compression = "Compression: None\n";
#else
constexpr std::string_view compression = "Compression: Zstd\n";
#endif

PackBytes pack_of(std::string_view content) {
  const Sandbox project(content);
  project.build();
  return file_bytes(project, "baked/content.kpak");
}

TEST_CASE("the highest priority wins, and of equals the last mounted") {
  const PackBytes packs[] = {pack_of(marker("A", 1)), pack_of(marker("A", 2)),
                             pack_of(marker("A", 3)), pack_of(marker("A", 4))};
  World world = std::move(*World::create());
  Content content = world.content();
  REQUIRE(error_of(content.mount(packs[0], {.priority = 5})) == "");
  REQUIRE(error_of(content.mount(packs[1])) == "");
  CHECK(marker_scale(world, "A") == 1);
  REQUIRE(error_of(content.mount(packs[2], {.priority = 5})) == "");
  CHECK(marker_scale(world, "A") == 3);
  REQUIRE(error_of(content.replace(packs[0], packs[3])) == "");
  CHECK(marker_scale(world, "A") == 3);
  REQUIRE(error_of(content.unmount(packs[2])) == "");
  CHECK(marker_scale(world, "A") == 4);
  REQUIRE(error_of(content.unmount(packs[3])) == "");
  CHECK(marker_scale(world, "A") == 2);
  CHECK(error_of(content.unmount(packs[3])) == "no mounted pack has these bytes");
  CHECK(error_of(content.unmount("none.kpak")) == "`none.kpak` is not mounted");
  CHECK(content.unmount(nullptr).code() == ErrorCode::invalid_argument);
}

TEST_CASE("a mod that would break a prepared definition is refused") {
  const PackBytes game = pack_of(marker("A", 1) + "S: {Type: GameDataActorScope, ActorArray: [A]}");
  const PackBytes mod = pack_of("A: {Type: GameDataActorScope}");
  World world = std::move(*World::create());
  REQUIRE(error_of(world.content().mount(game)) == "");
  REQUIRE(error_of(world.content().prepare("S")) == "");
  CHECK(error_of(world.content().mount(mod)) ==
        "`S` links to `A`, which is a GameDataActorScope and not a GameDataActor");
  CHECK(marker_scale(world, "A") == 1);
}

TEST_CASE("the catalog tells how each definition changed") {
  const TwoLevels project;
  build_packs(project);
  Catalog catalog(system_allocator(), deep_checks());
  for (const std::string& pack : two_level_packs) {
    REQUIRE(error_of(catalog.mount(std::move(*Pack::open_file(project.path(pack).c_str())))) == "");
  }
  const std::vector<Id> ids{"One", "OnlyOne", "Two", "Both", "SkinOne"};
  const auto changes_after = [&](std::size_t index, bool is_replaced) {
    const std::string path = project.path(two_level_packs[index]);
    Remount step{catalog.mounts()[index].get()};
    if (is_replaced) {
      step.fresh = std::move(*Mount::open_file(system_allocator(), path.c_str(), false));
    }
    REQUIRE(error_of(catalog.remount({&step, 1})) == "");
    std::string marks;
    for (const Id id : ids) {
      marks += "-LEG"[static_cast<int>(catalog.change_of(id))];
    }
    return marks;
  };
  for (const Id id : ids) {
    REQUIRE(error_of(catalog.prepare(id)) == "");
  }
  CHECK(changes_after(0, true) == "-----");
  project.set_scales(7, 2, 8);
  build_packs(project);
  CHECK(changes_after(0, true) == "LE---");
  CHECK(changes_after(2, true) == "L-LE-");
  CHECK(changes_after(2, false) == "G-GGG");
}

TEST_CASE("mounting takes the same memory whatever the size of the blobs, and reads none") {
  std::vector<std::size_t> held;
  for (const int side : {16, 256}) {
    const Sandbox project(plain_texture("Skin", "skin.tga"));
    project.write("skin.tga", grey_image('a', side));
    project.build();
    PackBytes pack = file_bytes(project, "baked/content.kpak");
    pack.back() ^= std::byte{1};
    RationedAllocator allocator;
    World world = std::move(*World::create({.allocator = &allocator}));
    CHECK(error_of(world.content().mount(pack)) == "");
    held.push_back(allocator.bytes_held);
    CHECK(world.content().prepare("Skin").code() == ErrorCode::damaged);
  }
  CHECK(held[0] == held[1]);
}

TEST_CASE("a change of mounts that is refused memory changes nothing, and leaks nothing") {
  const TwoLevels project(compression);
  build_packs(project);
  RationedAllocator allocator;
  {
    World world = world_with(project, two_level_packs, {.allocator = &allocator});
    Content content = world.content();
    const auto refusals_of = [&](const auto& call, float scale_before) {
      for (std::size_t granted = 0;; ++granted) {
        allocator.allowed = allocator.allocations + granted;
        const ErrorCode code = call().code();
        allocator.allowed = SIZE_MAX;
        if (code == ErrorCode::none) {
          return granted;
        }
        REQUIRE(code == ErrorCode::out_of_memory);
        REQUIRE(marker_scale(world, "Both") == scale_before);
      }
    };
    CHECK(refusals_of([&] { return content.prepare("One"); }, 3) > 3);
    CHECK(refusals_of([&] { return content.prepare("SkinOne"); }, 3) > 3);
    project.set_scales(4, 5, 6);
    build_packs(project);
    CHECK(refusals_of([&] { return content.reload(); }, 3) > 10);
    const std::string shared = project.path("baked/shared.kpak");
    CHECK(refusals_of([&] { return content.unmount(shared.c_str()); }, 6) > 3);
    CHECK(marker_scale(world, "Both") == 0);
  }
  CHECK(allocator.bytes_held == 0);
}

TEST_CASE("other threads prepare while the world spawns, steps and changes its packs") {
  constexpr int count = 120;
  const Sandbox project;
  std::string content = plain_texture("Skin", "skin.tga") + marker("Leaf", 2);
  for (int index = 0; index < count; ++index) {
    content += fmt::format(
        "M{0}: {{Type: GameDataActorSite}}\n"
        "S{0}: {{Type: GameDataActorScope, ActorArray: [M{0}, M{1}, Leaf]}}\n",
        index, (index + 1) % count);
  }
  project.write("content.yaml", content);
  project.write("skin.tga", grey_image('a', 64));
  project.write("kiln.yaml", compression);
  const std::string pack = project.build();
  for (int round = 0; round < 5; ++round) {
    World world = world_with(project, {"baked/content.kpak"});
    std::atomic<int> failures = 0;
    const auto load = [&, loader = world.content()](int stride) mutable {
      for (int index = 0; index < count; ++index) {
        failures += loader.prepare(fmt::format("S{}", index * stride % count)) ? 0 : 1;
        failures += loader.prepare("Skin") ? 0 : 1;
      }
    };
    std::thread forwards(load, 1);
    std::thread backwards(load, count - 1);
    for (int index = 0; index < count; ++index) {
      const Result<Scope> scope = world.actors().spawn(fmt::format("S{}", index * 7 % count));
      failures += scope && world.actors().find(*scope, "Leaf") ? 0 : 1;
      world.step(1.0 / 60);
      failures += index % 40 != 0 || world.content().mount(pack.c_str()) ? 0 : 1;
      failures += scope && world.actors().destroy(*scope) ? 0 : 1;
    }
    forwards.join();
    backwards.join();
    CHECK(failures == 0);
  }
}

}  // namespace
}  // namespace kiln::test
