// Edits reach a running game through a real `kiln build --watch`.
#include <doctest/doctest.h>

#include <algorithm>
#include <filesystem>

#include "arena/session.h"

namespace kiln::test {
namespace {

struct WatchedArena : Sandbox {
  WatchedArena() {
    copy_from_source("samples/arena");
    watch.emplace(system::Launch{{KILN_PROGRAM, "build", path(), "--watch", "--format", "json"}});
    REQUIRE(wait_for_build());
  }

  /// Returns whether it succeeded.
  bool wait_for_build() {
    const std::optional<std::string> report = watch->read_until("\n}\n");
    REQUIRE(report);
    return Json::parse(*report + '}')["diagnostics"].size() == 0;
  }

  /// Saves as an editor does, in one step. Returns whether the build succeeded.
  bool edit(const std::string& file, const std::string& from, const std::string& to) {
    std::string text = read(file);
    write(".saving", text.replace(text.find(from), from.size(), to));
    std::filesystem::rename(path(".saving"), path(file));
    return wait_for_build();
  }

  std::optional<system::Process> watch;
  std::string pack = path("baked/arena.kpak");
};

auto magenta_pixels(const Image& image) {
  return std::ranges::count_if(
      image.pixels, [](Pixel pixel) { return pixel[0] > 200 && pixel[1] < 100 && pixel[2] > 200; });
}

TEST_CASE_FIXTURE(WatchedArena, "an edit shows in the running game, which keeps its state") {
  Session game({pack});
  game.press("D", 0.5);
  const Image before = game.screenshot();
  CHECK(magenta_pixels(before) == 0);

  REQUIRE(
      edit("content/looks.yaml", "Blend: Multiply, Color: Black", "Blend: Cutout, Color: Magenta"));
  CHECK(count_of(game.run("wait 0.1"), "reloaded") == 1);
  CHECK(magenta_pixels(game.screenshot()) > 100);

  CHECK_FALSE(edit("content/rules.yaml", "Text: Here they come!", "Txet: Again"));
  CHECK(count_of(game.run("wait 0.1"), "reloaded") == 0);
  CHECK(count_of(game.run("report"), "text Here they come!") == 1);

  REQUIRE(edit("content/rules.yaml", "Txet", "Text"));
  CHECK(count_of(game.run("wait 0.1"), "reloaded") == 1);
  const std::string report = game.run("report");
  CHECK(count_of(report, "text Again") == 1);
  CHECK(count_of(report, "entity /Arena/Knight 2.25 0 0") == 1);
  CHECK(count_of(report, "voice ThemeSound") == 1);
}

TEST_CASE_FIXTURE(WatchedArena, "a model's new vertices reach the GPU") {
  const std::vector<std::string> view{"Hero", "--camera", "0,2,4", "--look-at", "0,1,0"};
  std::vector<std::string> arguments{pack};
  arguments.insert(arguments.end(), view.begin(), view.end());
  Session running(arguments);
  const Image knight = running.screenshot();
  REQUIRE(edit("content/knight.yaml", "Model: KnightModel", "Model: ChestModel"));
  running.run("wait 0.1");
  Session fresh(arguments);
  fresh.run("wait 0.1");
  const Image chest = running.screenshot();
  CHECK(chest.pixels != knight.pixels);
  CHECK(chest.pixels == fresh.screenshot().pixels);
}

TEST_CASE_FIXTURE(WatchedArena, "in real time too the game reloads, and leaves when it is asked") {
  system::Process game(until_input_ends(arena_launch({pack, "--size", "64x36"})));
  REQUIRE(game.read_until("playing\n"));
  REQUIRE(edit("content/rules.yaml", "Here they come!", "Again"));
  CHECK(game.read_until("reloaded\n"));
  const system::Exit exit = game.finish();
  CHECK_MESSAGE(exit.status == 0, exit.err);
}

}  // namespace
}  // namespace kiln::test
