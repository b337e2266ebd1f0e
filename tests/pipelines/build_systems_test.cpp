// `--depfile`, `--stamp` and `kiln_add_content`, under the real tools and on paths with spaces.
#include <doctest/doctest.h>

#include <fmt/core.h>

#include <filesystem>
#include <fstream>
#include <thread>

#include "build/pipeline/depfile.h"
#include "source/system/process.h"
#include "support/sandbox.h"

namespace kiln::test {
namespace {

/// A game's tree, whose content is in `my game` and whose packs go to `pack`.
class GameTree : public Sandbox {
 public:
  explicit GameTree(std::string pack) : pack_(std::move(pack)) {
    write("a tree/my game/kiln.yaml", "Name: game");
    write("a tree/my game/the art/clang (1).wav",
          *system::read_file(source_path("samples/starter/assets/clang.wav")).bytes);
    write("a tree/my game/the units/a 1.yaml",
          "A: {Type: GameDataSound, Asset: /the art/clang (1).wav}");
  }

  system::Exit run_tool(const std::vector<std::string>& command) const {
    // File times step by a few milliseconds, and the tools take equal ones for up to date.
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    system::Exit exit = system::run({command, path("a tree"), {{"MAKEFLAGS", std::nullopt}}});
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    return exit;
  }

  /// Makes each kind of change, and sees that `command` then bakes, and otherwise does not.
  void check_rebuilds(const std::vector<std::string>& command) const {
    const auto bakes = [&] {
      const system::Exit exit = run_tool(command);
      REQUIRE_MESSAGE(exit.status == 0, exit.out, exit.err);
      return exit.out.find(" errors, ") != std::string::npos;
    };
    const auto has = [&](const std::string& id) {
      return run_kiln({"dump", path("a tree/" + pack_), id}).status == 0;
    };
    CHECK(bakes());
    CHECK(!bakes());
    write("a tree/my game/the units/new folder/b.yaml", "B: {Type: GameDataUnit}");
    CHECK((bakes() && has("B")));
    append("a tree/my game/the units/a 1.yaml", "\nC: {Type: GameDataUnit}");
    CHECK((bakes() && has("C")));
    std::filesystem::last_write_time(path("a tree/my game/the art/clang (1).wav"),
                                     std::chrono::file_clock::now());
    CHECK(bakes());
    CHECK(!bakes());
    std::filesystem::remove(path("a tree/" + pack_));
    CHECK((bakes() && has("C")));
    append("a tree/my game/the units/new folder/b.yaml", "\nD: [");
    CHECK(run_tool(command).status != 0);
    CHECK(run_tool(command).status != 0);
    std::filesystem::remove_all(path("a tree/my game/the units/new folder"));
    CHECK((bakes() && !has("B")));
    CHECK(!bakes());
  }

 private:
  /// In place, so that the folder's time stays.
  void append(const std::string& file, const char* text) const {
    std::ofstream(path(file), std::ios::app) << text;
  }

  std::string pack_;
};

TEST_CASE("Make bakes again after each kind of change, and only then") {
  const GameTree tree("the packs/game.kpak");
  tree.write("a tree/Makefile", fmt::format(R"(content.stamp:
	"{}" build "my game" -o "the packs" --stamp $@ --depfile content.d
.PHONY: my\ game
my\ game: content.stamp
-include content.d
)",
                                            KILN_PROGRAM));
  tree.write("a tree/my game/#1 for $2.yaml", "");
  tree.check_rebuilds({"make"});

  // Names that Make would misread must not stop it.
  for (const std::string name : {"a=b", "a;b", "50%", "a:b", "a*", "a\\ b", "R&", "a (b)"}) {
    tree.write("a tree/my game/" + name + "/x.yaml", "");
  }
  for (int run = 0; run < 2; ++run) {
    const system::Exit exit = tree.run_tool({"make"});
    CHECK(exit.err == "");
    CHECK(exit.out.find("0 errors") != std::string::npos);
  }
}

TEST_CASE("Ninja does, with the pack as its output") {
  const GameTree tree("the packs/game.kpak");
  tree.write("a tree/build.ninja", fmt::format(R"(rule kiln
  command = "{}" build "my game" -o "the packs" --depfile content.d
  depfile = content.d
  restat = 1
build the$ packs/game.kpak: kiln
)",
                                               KILN_PROGRAM));
  tree.write("a tree/my game/#1 for $2.yaml", "");
  tree.check_rebuilds({"ninja"});
}

TEST_CASE("kiln_add_content does, under both generators") {
  for (const std::string generator : {"Ninja", "Unix Makefiles"}) {
    CAPTURE(generator);
    const GameTree tree("the build/the packs/game.kpak");
    tree.write("a tree/CMakeLists.txt", fmt::format(R"(cmake_minimum_required(VERSION 3.25)
project(game NONE)
include("{}")
kiln_add_content(content PROJECT "my game" OUTPUT_DIRECTORY "the packs" OPTIONS --strict)
)",
                                                    source_path("cmake/kiln_add_content.cmake")));
    const system::Exit configured = tree.run_tool(
        {KILN_CMAKE, "-G", generator, "-B", "the build", ("-DKILN_EXECUTABLE=" KILN_PROGRAM)});
    REQUIRE_MESSAGE(configured.status == 0, configured.err);
    tree.check_rebuilds({KILN_CMAKE, "--build", "the build"});
  }
}

TEST_CASE("a build says which packs it wrote, kept and removed") {
  const Sandbox project("A: {Type: GameDataUnit}");
  const auto says = [&](const char* settings, std::string_view verb, std::string_view pack) {
    project.write("kiln.yaml", settings);
    const std::string line = fmt::format("{} {}/{}.kpak", verb, project.path("baked"), pack);
    return project.run("build").out.find(line) != std::string::npos;
  };
  CHECK(says("{Name: game, Packs: {old: {Roots: [A]}}}", "wrote", "old"));
  CHECK(says("{Name: game, Packs: {old: {Roots: [A]}}}", "kept", "old"));
  CHECK(says("{Name: game, Packs: {new: {Roots: [A]}}}", "removed", "old"));
}

TEST_CASE("no stamp is left if a file changed during the build") {
  const Sandbox project("A: {Type: GameDataUnit}");
  const Sandbox state;
  BuildReport report = run_build({.location = {project.path()}});
  invalidate_stamp(state.path("stamp"));
  project.write("content.yaml", "B: {Type: GameDataUnit}");
  renew_stamp(state.path("stamp"), report, 1);
  CHECK(system::kind_of(state.path("stamp")) == system::FileKind::missing);
}

}  // namespace
}  // namespace kiln::test
