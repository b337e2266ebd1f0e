// The paths that a pack is mounted from, which mean the same on every system.

#include <doctest/doctest.h>

#include "support/pack_files.h"

namespace kiln::test {
namespace {

TEST_CASE("a path is UTF-8, and may be longer than 260 characters") {
  const std::string long_folder = std::string(200, 'a') + '/' + std::string(200, 'b');
  for (const std::string& folder : {std::string("宝石 é 🔥"), long_folder}) {
    const Sandbox project(marker("A", 1));
    build_packs(project, {"-o", project.path(folder)});
    World world = world_with(project, {folder + "/content.kpak"});
    CHECK(marker_scale(world, "A") == 1);
    CHECK_FALSE(world.content().files_changed());

    project.write("content.yaml", marker("A", 2));
    build_packs(project, {"-o", project.path(folder)});
    CHECK(world.content().files_changed());
    CHECK(error_of(world.content().reload()) == "");
    CHECK(marker_scale(world, "A") == 2);
  }
}

TEST_CASE("a path that leads to no pack is refused with the cause") {
  const Sandbox project;
  project.write("empty.kpak", "");
  World world = world_with(project, {});
  const auto refusal = [&](const std::string& name) {
    return error_of(world.content().mount(project.path(name).c_str()));
  };
  CHECK(refusal("none.kpak").ends_with(": No such file or directory"));
  CHECK(refusal("no/none.kpak").ends_with(": No such file or directory"));
  CHECK(refusal("").ends_with(": it is not a regular file"));
  CHECK(refusal("empty.kpak").ends_with("it has only 0 bytes"));
  CHECK(refusal(std::string(5000, 'a')).ends_with("name too long"));
  CHECK(world.content().mount(project.path("\xff.kpak").c_str()).code() == ErrorCode::io);
}

}  // namespace
}  // namespace kiln::test
